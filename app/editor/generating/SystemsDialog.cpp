#include "editor/generating/SystemsDialog.h"

#include "editor/controls/NumberBox.h"
#include "editor/controls/ScopeBox.h"
#include "editor/controls/SeedBox.h"
#include "editor/dialogs/Operations.h"
#include "editor/shell/Theme.h"
#include "ops/systems/GenerateSystems.h"

#include <QDoubleSpinBox>
#include <QLabel>

namespace starwright {

SystemsDialog::SystemsDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Generate Systems"), tr("Generate"), parent)
    , m_workspace(workspace)
    , m_scope(new ScopeBox(workspace))
    , m_seed(new SeedBox)
    , m_stations(new NumberBox)
{
    m_stations->setObjectName("stations");
    m_stations->setRange(0, 100);
    m_stations->setDecimals(1);
    m_stations->setSuffix(tr("%"));
    m_stations->setToolTip(tr("The share of the new systems that get a station."));
    form().addRow(tr("Stars"), m_scope);
    form().addRow(tr("Seed"), m_seed);
    form().addRow(tr("With a station"), m_stations);
    form().addRow(makeLabel(LabelRole::Hint, tr("Only stars without planets get a system, such as those that you "
                                                "imported or added. To replace systems, use Regenerate.")));
}

bool SystemsDialog::run()
{
    const GenerateSystems request{m_scope->scope()->stars, m_seed->seed(), m_stations->value() / 100};
    tryOperation(m_workspace, this, tr("Generating systems"), [&](const Galaxy& galaxy, Progress&) {
        return generateSystems(galaxy, request);
    }).value();
    return true;
}

} // namespace starwright
