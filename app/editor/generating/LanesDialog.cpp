#include "editor/generating/LanesDialog.h"

#include "editor/controls/NumberBox.h"
#include "editor/controls/ScopeBox.h"
#include "editor/controls/SeedBox.h"
#include "editor/dialogs/Operations.h"
#include "editor/shell/Theme.h"
#include "ops/lanes/LaneNetwork.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QSlider>

namespace starwright {

LanesDialog::LanesDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Generate Lanes"), tr("Generate"), parent)
    , m_workspace(workspace)
    , m_scope(new ScopeBox(workspace))
    , m_density(new QSlider(Qt::Horizontal))
    , m_maxLength(makeLengthBox())
    , m_crossings(new QComboBox)
    , m_seed(new SeedBox)
    , m_connected(new QCheckBox(tr("Always &connected")))
{
    m_density->setObjectName("density");
    m_density->setAccessibleName(tr("Density"));
    m_density->setRange(0, 100);
    m_density->setValue(qRound(NetworkShape().density * 100));
    m_density->setToolTip(tr("From the fewest lanes that join the stars, to a lane to every neighbour"));
    m_maxLength->setObjectName("maxLength");
    m_maxLength->setRange(0, 1e9);
    m_maxLength->setSpecialValueText(tr("No limit"));
    m_maxLength->setToolTip(tr("No lane is longer, unless it is needed to connect the stars"));
    m_crossings->addItem(tr("None if the map is flat"));
    m_crossings->addItem(tr("None, seen from above"), true);
    m_crossings->addItem(tr("Allowed"), false);
    m_crossings->setToolTip(tr("Whether lanes may cross when the map is seen from above"));
    m_connected->setObjectName("connected");
    m_connected->setChecked(true);
    m_connected->setToolTip(tr("Every star can reach every other, even if that takes longer lanes"));

    auto* density = new QHBoxLayout;
    density->setSpacing(8);
    density->addWidget(makeLabel(LabelRole::Plain, tr("Sparse")));
    density->addWidget(m_density, 1);
    density->addWidget(makeLabel(LabelRole::Plain, tr("Dense")));
    form().addRow(tr("&Stars"), m_scope);
    form().addRow(tr("Density"), density);
    form().addRow(tr("Greatest &length"), m_maxLength);
    form().addRow(tr("C&rossings"), m_crossings);
    form().addRow(tr("S&eed"), m_seed);
    form().addRow(QString(), m_connected);
    form().addRow(makeLabel(LabelRole::Hint, tr("This replaces the generated lanes between these stars. Lanes that you "
                                                "drew stay, and those that you cut do not come back.")));
}

bool LanesDialog::run()
{
    GenerateLanes request{.scope = m_scope->scope().value(),
                          .shape = {.density = m_density->value() / 100.0,
                                    .isConnected = m_connected->isChecked(),
                                    .seed = m_seed->seed()}};
    if (m_maxLength->value() > 0)
        request.shape.maxLengthLy = m_maxLength->value();
    if (const QVariant isFlat = m_crossings->currentData(); isFlat.isValid())
        request.shape.isFlat = isFlat.toBool();
    tryOperation(m_workspace, this, tr("Generating lanes"), [&](const Galaxy& galaxy, Progress& progress) {
        return generateLanes(galaxy, request, progress);
    }).value();
    return true;
}

} // namespace starwright
