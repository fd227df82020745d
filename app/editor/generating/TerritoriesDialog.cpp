#include "editor/generating/TerritoriesDialog.h"

#include "editor/controls/ScopeBox.h"
#include "editor/controls/SeedBox.h"
#include "editor/controls/WholeNumberBox.h"
#include "editor/dialogs/Operations.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "ops/chart/Territories.h"

#include <QCheckBox>
#include <QLabel>

namespace starwright {

TerritoriesDialog::TerritoriesDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Grow Territories"), tr("Grow"), parent)
    , m_workspace(workspace)
    , m_scope(new ScopeBox(workspace))
    , m_roughness(new WholeNumberBox)
    , m_seed(new SeedBox)
    , m_overwrite(new QCheckBox(tr("Also take stars whose faction was &painted, typed or imported")))
{
    const GrowTerritories last = lastGrowth(workspace.galaxy().chart());
    m_roughness->setRange(0, 100);
    m_roughness->setSingleStep(10);
    m_roughness->setSuffix(tr("%"));
    m_roughness->setValue(qRound(last.roughness * 100));
    m_roughness->setToolTip(tr("How far borders wander. At 0% they are straight lines and arcs."));
    m_seed->setSeed(last.seed);

    form().addRow(makeLabel(LabelRole::Hint, tr("Each star goes to the nearest capital that reaches it. A faction of "
                                                "twice the weight claims stars from twice as far.")));
    form().addRow(tr("&Stars"), m_scope);
    form().addRow(tr("&Roughness"), m_roughness);
    form().addRow(tr("S&eed"), m_seed);
    form().addRow(QString(), m_overwrite);
}

bool TerritoriesDialog::run()
{
    const GrowTerritories request{m_scope->scope().value(), m_seed->seed(), m_roughness->value() / 100.0,
                                  m_overwrite->isChecked()};
    tryOperation(m_workspace, this, windowTitle(), [&](const Galaxy& galaxy, Progress& progress) {
        return growTerritories(galaxy, request, progress);
    }).value();
    m_workspace.scene().setStyle(m_workspace.scene().style().with(Layer::Territories, true));
    return true;
}

} // namespace starwright
