#include "editor/system/SystemPage.h"

#include "editor/map/LiveSky.h"
#include "editor/shell/Docks.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "editor/system/BodyEdits.h"
#include "editor/system/BodyForm.h"
#include "editor/system/BodyOutline.h"
#include "editor/system/Breadcrumb.h"
#include "editor/system/LockBar.h"
#include "editor/system/ReportRow.h"
#include "editor/system/SystemPortrait.h"
#include "editor/system/SystemVisit.h"
#include "editor/system/TimeBar.h"
#include "systemview/SystemView.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QToolBar>

namespace starwright {
namespace {

constexpr int outlineWidthPx = 220;
constexpr int formWidthPx = 290;
constexpr int barHeightPx = 34;

QToolBar* makeBar()
{
    auto* bar = new QToolBar;
    bar->setObjectName("systemBar");
    bar->setIconSize({20, 20});
    bar->setFixedHeight(barHeightPx);
    return bar;
}

QBoxLayout* addColumn(QSplitter* splitter)
{
    auto* widget = new QWidget;
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(0);
    splitter->addWidget(widget);
    return column;
}

} // namespace

SystemPage::SystemPage(SystemVisit& visit, BodyEdits& edits, QWidget* parent)
    : QWidget(parent)
    , m_visit(visit)
    , m_view(new SystemView)
    , m_outline(new BodyOutline(visit))
    , m_time(new TimeBar(*m_view))
    , m_sky(new LiveSky(visit.workspace(), this))
    , m_summary(makeLabel(LabelRole::Caption))
    , m_outlineBar(makeBar())
    , m_pictureBar(makeBar())
{
    m_view->setObjectName("systemPicture");
    m_summary->setWordWrap(true);
    m_summary->setMargin(8);
    setFocusProxy(m_view);
    auto* breadcrumb = new Breadcrumb(visit);
    auto* form = new BodyForm(visit, edits);
    layOut(breadcrumb, new LockBar(visit, edits), form);

    const auto focusOnBody = [this] { m_view->focusOn(m_visit.selectedId()); };
    connect(breadcrumb, &Breadcrumb::bodyClicked, this, focusOnBody);
    connect(breadcrumb, &Breadcrumb::starClicked, this, [this] { m_view->focusOn(std::nullopt); });
    connect(m_outline, &BodyOutline::focusWanted, this, focusOnBody);
    connect(m_outline, &BodyOutline::contextMenuWanted, this, &SystemPage::showContextMenu);
    connect(form, &BodyForm::finished, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_view, &SystemView::bodyClicked, &visit, &SystemVisit::select);
    connect(m_view, &SystemView::zoomedOut, &visit, &SystemVisit::leave);
    connect(m_view, &SystemView::contextMenuWanted, this, [this](std::optional<BodyId> body, QPoint position) {
        m_visit.select(body);
        showContextMenu(position);
    });
    connect(m_sky, &LiveSky::changed, m_view, &SystemView::setSky);
    connect(&visit, &SystemVisit::starChanged, this, &SystemPage::showStar);
    connect(&visit, &SystemVisit::systemChanged, this, &SystemPage::showSystem);
    connect(&visit, &SystemVisit::bodyChanged, this, &SystemPage::showBody);
    connectEdits(edits);
}

void SystemPage::setActions(const QList<QAction*>& forOutline, const QList<QAction*>& forPicture,
                            QList<QAction*> forBody)
{
    m_outlineBar->addActions(forOutline);
    m_pictureBar->addActions(forPicture);
    m_bodyActions = std::move(forBody);
}

void SystemPage::layOut(QWidget* breadcrumb, QWidget* lock, QWidget* form)
{
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(3);
    QBoxLayout* left = addColumn(splitter);
    left->addWidget(m_outlineBar);
    left->addWidget(m_outline, 1);
    left->addWidget(m_summary);

    auto* top = new QHBoxLayout;
    top->addWidget(breadcrumb, 1);
    top->addWidget(lock);
    top->addWidget(m_pictureBar);
    QBoxLayout* middle = addColumn(splitter);
    middle->addLayout(top);
    middle->addWidget(m_view, 1);
    middle->addWidget(new ReportRow(m_visit));
    middle->addWidget(m_time);

    splitter->addWidget(Docks::scrolling(form));
    splitter->setCollapsible(1, false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({outlineWidthPx, 2 * formWidthPx, formWidthPx});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
}

void SystemPage::connectEdits(BodyEdits& edits)
{
    connect(m_view, &SystemView::orbitDragged, &edits, &BodyEdits::resizeOrbit);
    connect(m_outline, &BodyOutline::bodyDropped, &edits, &BodyEdits::reparent);
    connect(m_outline, &BodyOutline::nameTyped, &edits, &BodyEdits::rename);
}

void SystemPage::showStar()
{
    m_view->setSky({});
    m_sky->setStar(m_visit.star());
    m_view->rewind();
}

void SystemPage::showSystem()
{
    if (!m_visit.isInside()) {
        m_view->clear({});
        return;
    }
    m_view->setEditable(!m_visit.isLocked());
    m_view->setScene(m_visit.scene());
    m_summary->setText(summaryOf(m_visit.system()));
}

void SystemPage::showBody()
{
    m_view->setSelectedBody(m_visit.selectedId());
    m_time->spanOrbitOf(m_visit.system(), m_visit.selectedBody());
}

void SystemPage::showContextMenu(QPoint globalPosition)
{
    QMenu::exec(m_bodyActions, globalPosition, nullptr, this);
}

} // namespace starwright
