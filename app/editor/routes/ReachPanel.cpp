#include "editor/routes/ReachPanel.h"

#include "core/Text.h"
#include "editor/controls/PlainTable.h"
#include "editor/controls/TextTableModel.h"
#include "editor/controls/WholeNumberBox.h"
#include "editor/routes/DriveBox.h"
#include "editor/routes/LiveReach.h"
#include "editor/routes/LiveRoute.h"
#include "editor/routes/StopEdit.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "model/ShownUnit.h"

#include <QFormLayout>
#include <QLabel>
#include <QSlider>
#include <QTableView>

#include <cmath>
#include <numeric>

namespace starwright {
namespace {

/// The slider goes from an eighth of the range to eight times it.
constexpr int stepsPerDoubling = 40;
constexpr int doublings = 3;

} // namespace

ReachPanel::ReachPanel(Workspace& workspace, const LiveRoute& route)
    : m_workspace(workspace)
    , m_reach(new LiveReach(workspace.document(), this))
    , m_startEdit(new StopEdit(workspace, "reachStart", tr("A star's name")))
    , m_drive(new DriveBox(workspace))
    , m_slider(new QSlider(Qt::Horizontal))
    , m_maxJumps(new WholeNumberBox)
    , m_status(makeLabel(LabelRole::Hint))
    , m_counts(new TextTableModel({tr("Jumps"), tr("Stars"), tr("So Far")}, this))
{
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(8, 6, 8, 6);
    columns->addWidget(makeForm(), 1);
    columns->addWidget(makePlainTable(m_counts), 1);
    setFocusProxy(m_startEdit);

    connect(&workspace.document(), &Document::replaced, this, [this] { setStart(LiveRoute::noStop); });
    connect(m_startEdit, &StopEdit::chosen, this, &ReachPanel::setStart);
    connect(m_drive, &DriveBox::edited, this, &ReachPanel::centerSliderOn);
    connect(m_slider, &QSlider::valueChanged, this, &ReachPanel::slide);
    connect(m_maxJumps, &QSpinBox::valueChanged, this, &ReachPanel::ask);
    connect(m_reach, &LiveReach::changed, this, &ReachPanel::showAnswer);
    m_drive->follow(route);
}

void ReachPanel::setStart(StarId star)
{
    m_start = star;
    m_startEdit->setStar(star);
    ask();
}

void ReachPanel::setActive(bool isActive)
{
    if (std::exchange(m_isActive, isActive) != isActive)
        ask();
}

QWidget* ReachPanel::makeForm()
{
    m_slider->setRange(-doublings * stepsPerDoubling, doublings * stepsPerDoubling);
    m_slider->setToolTip(tr("Drag to see how the reach grows with the range"));
    m_maxJumps->setRange(0, 100'000);
    m_maxJumps->setSpecialValueText(tr("No limit"));
    m_maxJumps->setToolTip(tr("Go no further than so many jumps"));
    m_status->setObjectName("reachStatus");
    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->setContentsMargins(0, 0, 6, 0);
    form->addRow(tr("From"), m_startEdit);
    form->addRow(tr("Drive"), m_drive);
    form->addRow(tr("Range"), m_slider);
    form->addRow(tr("Jumps"), m_maxJumps);
    form->addRow(m_status);
    return widget;
}

void ReachPanel::centerSliderOn(const Drive& drive)
{
    m_middleRangeLy = drive.rangeLy;
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(0);
    m_slider->setEnabled(drive.kind != Drive::Kind::Lanes);
    ask();
}

void ReachPanel::slide(int position)
{
    const double rangeLy = m_middleRangeLy * std::exp2(double(position) / stepsPerDoubling);
    const double roundedLy = QString::number(rangeLy / lyPerShownUnit(), 'g', 3).toDouble() * lyPerShownUnit();
    const Drive& old = m_drive->drive();
    m_drive->setDrive({{}, old.kind, roundedLy, old.usesWormholes});
    ask();
}

void ReachPanel::ask()
{
    std::optional<ReachRequest> request;
    if (const std::optional<Row> start = m_workspace.galaxy().rowOf(m_start); start && m_isActive) {
        request = {*start, m_drive->drive()};
        if (m_maxJumps->value() > 0)
            request->maxJumps = m_maxJumps->value();
    }
    m_reach->setRequest(std::move(request));
    if (m_reach->isBusy() && !m_reach->answer())
        m_status->setText(tr("Searching… Close this panel to stop."));
}

void ReachPanel::showAnswer()
{
    const std::optional<LiveReach::Answer>& answer = m_reach->answer();
    const std::vector<std::int64_t> counts = answer ? answer->counts : std::vector<std::int64_t>();
    std::vector<std::int64_t> totals(counts.size());
    std::partial_sum(counts.begin(), counts.end(), totals.begin());
    m_counts->show(int(counts.size()), [counts, totals](int jumps) {
        return QStringList{displayCount(jumps), displayCount(counts[jumps]), displayCount(totals[jumps])};
    });
    if (answer) {
        m_status->setText(tr("%1 of %Ln star(s) can be reached.", nullptr, int(m_workspace.galaxy().starCount()))
                              .arg(displayCount(totals.back())));
    } else if (m_reach->error().isEmpty()) {
        m_status->setText(tr("Type a star's name, or right-click a star on the map and choose Reach from Here."));
    } else {
        m_status->setText(m_reach->error());
    }
}

} // namespace starwright
