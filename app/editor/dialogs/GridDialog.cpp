#include "editor/dialogs/GridDialog.h"

#include "editor/controls/WholeNumberBox.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "ops/chart/ChartEdits.h"

#include <QCheckBox>
#include <QLabel>

namespace starwright {
namespace {

QSpinBox* makeCount(int count, int max)
{
    auto* box = new WholeNumberBox;
    box->setRange(1, max);
    box->setValue(count);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    return box;
}

} // namespace

GridDialog::GridDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Grid Settings"), tr("Apply"), parent)
    , m_workspace(workspace)
    , m_quadrants(makeCount(workspace.galaxy().grid().quadrantsPerSide, Grid::maxQuadrantsPerSide))
    , m_sectors(makeCount(workspace.galaxy().grid().sectorsPerSide, Grid::maxSectorsPerSide))
    , m_fits(new QCheckBox(tr("Fit the grid round the stars as they are now")))
{
    form().addRow(tr("Quadrants along the grid's side"), m_quadrants);
    form().addRow(tr("Sectors along a quadrant's side"), m_sectors);
    form().addRow(m_fits);
    form().addRow(makeLabel(LabelRole::Hint, tr("A different grid gives the stars different addresses.")));
}

bool GridDialog::run()
{
    const EditChart request{.grid = {{m_quadrants->value(), m_sectors->value(), m_fits->isChecked()}}};
    return m_workspace.perform(editChart(m_workspace.galaxy(), request).value());
}

} // namespace starwright
