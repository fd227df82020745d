#include "editor/actions/ActionRegistry.h"
#include "editor/actions/Actions.h"
#include "editor/map/MapView.h"
#include "editor/problems/EvidenceMarks.h"
#include "editor/problems/FindingDetail.h"
#include "editor/problems/LiveReview.h"
#include "editor/problems/ProblemsPanel.h"
#include "editor/shell/Docks.h"
#include "editor/shell/Theme.h"

#include <QDockWidget>
#include <QMenu>
#include <QStatusBar>
#include <QToolButton>

namespace starwright {
namespace {

/// Tells of broken rules, and is hidden while there are none.
QWidget* makeIndicator(ProblemsPanel& panel, QDockWidget* dock)
{
    auto* button = new QToolButton;
    button->setObjectName("brokenRules");
    button->setIcon(themeIcon("rule-broken"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setToolTip(Tr::tr("Show the broken rules in the Problems panel"));
    button->hide();
    QObject::connect(&panel.review(), &LiveReview::findingsChanged, button, [button, &review = panel.review()] {
        const int count = review.brokenRuleCount();
        button->setText(Tr::tr("%Ln broken rule(s)", nullptr, count));
        button->setVisible(count > 0);
    });
    QObject::connect(button, &QToolButton::clicked, &panel, [&panel, dock] {
        Docks::reveal(dock);
        panel.setActive(true);
        panel.visitFirst();
    });
    return button;
}

void addFindingActions(ActionRegistry& actions, QMenu* menu, ProblemsPanel& panel)
{
    QAction* edit = actions.add(menu, {"edit-rule", Tr::tr("&Edit Rule…"), Tr::tr("Change the chosen rule")},
                                [&panel] { panel.editRule(); });
    QAction* remove = actions.add(menu, {"remove-rule", Tr::tr("&Remove Rule"), Tr::tr("Remove the chosen rule")},
                                  [&panel] { panel.removeRule(); });
    menu->addSeparator();
    QAction* next = actions.add(
        menu, {"next-spot", Tr::tr("&Next Spot"), Tr::tr("Go to the next spot of the chosen problem"), {Qt::Key_F8}},
        [&panel] { panel.detail().step(1); });
    QAction* previous = actions.add(menu,
                                    {"previous-spot",
                                     Tr::tr("&Previous Spot"),
                                     Tr::tr("Go to the previous spot of the chosen problem"),
                                     {Qt::SHIFT | Qt::Key_F8}},
                                    [&panel] { panel.detail().step(-1); });
    QAction* fix = actions.add(menu, {"fix-problem", Tr::tr("&Fix Problem"), Tr::tr("Fix the chosen problem")},
                               [&panel] { panel.detail().fix(); });
    const auto follow = [&panel, edit, remove, next, previous, fix] {
        const std::shared_ptr<const Finding> finding = panel.shown();
        for (QAction* action : {edit, remove})
            action->setEnabled(finding && finding->rule);
        for (QAction* action : {next, previous})
            action->setEnabled(finding && !finding->spots().empty());
        fix->setEnabled(finding && finding->problem && !finding->problem->fixLabel.isEmpty());
    };
    QObject::connect(&panel, &ProblemsPanel::shownChanged, &panel, follow);
    follow();
}

} // namespace

void addProblemActions(ActionRegistry& actions, QDockWidget* dock, MapView& map, QStatusBar* statusBar)
{
    ProblemsPanel& panel = *dock->findChild<ProblemsPanel*>();
    QMenu* menu = actions.menu(Menu::Design)->addMenu(Tr::tr("R&ules and Problems"));
    menu->setToolTipsVisible(true);
    actions.add(menu, {"show-problems", Tr::tr("&Show Rules and Problems"), Tr::tr("Open the Problems panel")},
                [&panel, dock] {
                    Docks::reveal(dock);
                    panel.setFocus();
                });
    actions.add(menu, {"add-rule", Tr::tr("&Add Rule…"), Tr::tr("State something that must stay true of the galaxy")},
                [&panel, dock] {
                    if (panel.addRule())
                        Docks::reveal(dock);
                });
    addFindingActions(actions, menu, panel);
    statusBar->insertPermanentWidget(1, makeIndicator(panel, dock));

    QObject::connect(dock, &QDockWidget::visibilityChanged, &panel, &ProblemsPanel::setActive);
    const auto drawn = std::make_shared<std::shared_ptr<const Finding>>();
    QObject::connect(&panel, &ProblemsPanel::shownChanged, &map, [&panel, &map, drawn] {
        if (std::exchange(*drawn, panel.shown()) != panel.shown())
            map.update();
    });
    map.addAnnotator([drawn](ToolFrame& frame) {
        if (*drawn)
            addEvidenceMarks(frame, **drawn);
    });
}

} // namespace starwright
