#include "editor/controls/AmountBox.h"
#include "editor/dialogs/JobDialog.h"
#include "editor/shell/Workspace.h"
#include "editor/tools/ToolBox.h"
#include "editor/tools/Tools.h"
#include "query/QueryText.h"
#include "view/tools/RegionTools.h"

#include <QCheckBox>

namespace starwright {
namespace {

/// Selects what the region tools ask for. As their option, it says whether they take only the filter's matches.
class RegionSelector : public QCheckBox {
public:
    explicit RegionSelector(Workspace& workspace)
        : QCheckBox(Tr::tr("Matches only"))
        , m_workspace(workspace)
    {
        setObjectName("matchesOnly");
        setToolTip(Tr::tr("While a filter is on, pass over the stars that it dims"));
        setChecked(true);
        setEnabled(workspace.filter().isActive());
        connect(&workspace.filter(), &Filter::changed, this, [this] { setEnabled(m_workspace.filter().isActive()); });
        connect(&workspace.document(), &Document::selectionChanged, this, [this] { m_before.reset(); });
    }

    void select(const RegionChoice& choice)
    {
        const Filter& filter = m_workspace.filter();
        const std::string query =
            isChecked() && filter.isActive() ? bothOf(filter.text().toStdString(), choice.query) : choice.query;
        const Scope before = choice.revisesLast && m_before ? *m_before : m_workspace.document().selection();
        const Result<Scope> after =
            runJob(window(), Tr::tr("Selecting"), [&, galaxy = m_workspace.galaxy()](Progress& progress) {
                return attempt([&] {
                    Scope result = combined(galaxy, before, scopeOf(galaxy, query).value(), choice.mode);
                    progress.advance(0); // The last chance to cancel.
                    return result;
                });
            });
        if (after) {
            m_workspace.document().selectStars(after.value());
            m_before = before;
        } else {
            m_workspace.warn(after.error());
        }
    }

private:
    Workspace& m_workspace;
    std::optional<Scope> m_before; ///< The selection before the last choice, until something else is selected.
};

} // namespace

void addSelectTools(ToolBox& tools, Workspace& workspace)
{
    auto* selector = new RegionSelector(workspace);
    const auto select = [selector](const RegionChoice& choice) { selector->select(choice); };
    tools.add({"tool-box", Tr::tr("&Box Select"), Tr::tr("Select the stars in a box"), {Qt::Key_C}},
              std::make_unique<OutlineTool>(OutlineTool::Shape::Box, select), {selector});
    tools.add({"tool-lasso", Tr::tr("&Lasso Select"), Tr::tr("Select the stars that you draw round"), {Qt::Key_Q}},
              std::make_unique<OutlineTool>(OutlineTool::Shape::Lasso, select), {selector});

    auto* radius = new AmountBox(workspace, 1);
    radius->setObjectName("sphereRadius");
    radius->setToolTip(Tr::tr("Type a radius for the last sphere, and for the next click"));
    auto sphere = std::make_unique<SphereTool>(select, [radius](double radiusLy) {
        const QSignalBlocker blocker(radius);
        radius->setValue(radiusLy);
    });
    radius->setValue(sphere->radiusLy());
    QObject::connect(radius, &QDoubleSpinBox::valueChanged, &tools, [&tools, tool = sphere.get()](double radiusLy) {
        tool->setRadiusLy(radiusLy);
        tools.refresh();
    });
    QObject::connect(radius, &QDoubleSpinBox::editingFinished, &tools, [&tools, radius] {
        if (radius->hasFocus())
            tools.focusMap();
    });
    tools.add({"tool-sphere", Tr::tr("S&phere Select"), Tr::tr("Select the stars within a distance"), {Qt::Key_O}},
              std::move(sphere), {captioned(Tr::tr("Radius"), radius), selector});
}

} // namespace starwright
