#include "editor/system/SystemPanel.h"

#include "core/Text.h"
#include "editor/controls/ElidedLabel.h"
#include "editor/map/LiveSky.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "editor/system/SystemPortrait.h"
#include "editor/system/TimeBar.h"
#include "systemview/SystemView.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace starwright {

using namespace Qt::StringLiterals;

SystemPanel::SystemPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_document(workspace.document())
    , m_view(new SystemView)
    , m_sky(new LiveSky(workspace, this))
    , m_bar(new QWidget)
    , m_summary(new ElidedLabel)
    , m_day(new QLabel)
{
    m_summary->setObjectName(u"systemSummary"_s);
    m_day->setObjectName(u"systemDay"_s);
    m_day->setForegroundRole(QPalette::PlaceholderText);
    auto* enter = new QToolButton;
    enter->setObjectName(u"systemEnter"_s);
    enter->setIcon(themeIcon("enter-system"));
    enter->setText(tr("Enter"));
    enter->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    enter->setToolTip(tr("Go into this system, to see it large and edit it"));

    auto* barLayout = new QHBoxLayout(m_bar);
    barLayout->setContentsMargins(8, 2, 2, 2);
    barLayout->setSpacing(4);
    barLayout->addWidget(m_summary, 1);
    barLayout->addWidget(m_day);
    barLayout->addWidget(makePlayButton(*m_view));
    barLayout->addWidget(enter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_bar);

    connect(enter, &QToolButton::clicked, this, &SystemPanel::enterWanted);
    connect(m_sky, &LiveSky::changed, m_view, &SystemView::setSky);
    connect(m_view, &SystemView::dayChanged, this, &SystemPanel::showDay);
    connect(&m_document, &Document::selectionChanged, this, &SystemPanel::refresh);
    connect(&m_document, &Document::changed, this, &SystemPanel::refresh);
    connect(&m_document, &Document::replaced, this, [this] {
        m_shownStar.reset();
        refresh();
    });
}

const SystemScene* SystemPanel::scene() const
{
    return m_view->scene();
}

void SystemPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void SystemPanel::hideEvent(QHideEvent* /*event*/)
{
    m_sky->setStar(std::nullopt);
}

void SystemPanel::refresh()
{
    if (!isVisible())
        return;
    const std::optional<Row> star = m_document.selectedStar();
    if (std::exchange(m_shownStar, star) != star) {
        m_view->rewind();
        m_view->setSky({});
    }
    m_sky->setStar(star);
    m_bar->setVisible(star.has_value());
    if (!star) {
        m_view->clear(tr("Click a star on the map to see its planets, moons and stations."));
        return;
    }
    m_view->setScene(sceneOf(m_document.galaxy(), *star));
    m_summary->setText(summaryOf(scene()->system));
    m_summary->setToolTip(m_summary->text());
}

void SystemPanel::showDay(double day)
{
    m_day->setText(tr("Day %1").arg(displayCount(qint64(day))));
    m_day->setVisible(day != 0);
}

} // namespace starwright
