#include "editor/routes/JourneyForm.h"

#include "core/Text.h"
#include "editor/controls/ChoiceList.h"
#include "editor/controls/WholeNumberBox.h"
#include "editor/filters/QueryEdit.h"
#include "editor/routes/DriveBox.h"
#include "editor/routes/LiveRoute.h"
#include "editor/routes/StopEdit.h"
#include "editor/shell/Workspace.h"

#include <QFormLayout>

namespace starwright {

JourneyForm::JourneyForm(Workspace& workspace, LiveRoute& route)
    : m_workspace(workspace)
    , m_route(route)
    , m_start(new StopEdit(workspace, "routeStart", tr("A star's name")))
    , m_end(new StopEdit(workspace, "routeEnd", tr("A star's name")))
    , m_waypointColumn(new QVBoxLayout)
    , m_drive(new DriveBox(workspace))
    , m_objective(new ChoiceList)
    , m_avoid(new QueryEdit(workspace))
    , m_refuelAt(new QueryEdit(workspace))
    , m_refuelEvery(new WholeNumberBox)
{
    m_objective->setObjectName("routeObjective");
    m_end->setAccessibleName(tr("To"));
    m_objective->setAccessibleName(tr("Aim"));
    m_objective->addItems({tr("Fewest jumps"), tr("Shortest distance")});
    m_objective->setToolTip(tr("What the route keeps as low as can be"));
    m_avoid->setObjectName("routeAvoid");
    m_avoid->setPlaceholderText(tr("A query, such as tags = pirate"));
    m_avoid->setToolTip(tr("The route keeps away from the stars that match, apart from its stops"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins(8, 6, 4, 4);
    form->setVerticalSpacing(4);
    form->addRow(tr("From"), m_start);
    form->addRow(tr("Via"), m_waypointColumn);
    auto* goal = new QHBoxLayout;
    goal->addWidget(m_end, 1);
    goal->addWidget(m_objective);
    form->addRow(tr("To"), goal);
    form->addRow(tr("Drive"), m_drive);
    form->addRow(tr("Avoid"), m_avoid);
    form->addRow(tr("Refuel"), makeRefuelRow());
    setFocusProxy(m_start);

    connect(m_start, &StopEdit::chosen, &route, &LiveRoute::setStart);
    connect(m_end, &StopEdit::chosen, &route, &LiveRoute::setEnd);
    for (const StopEdit* end : {m_start, m_end})
        connect(end, &StopEdit::chosen, this, &JourneyForm::endTyped);
    connect(
        m_start, &QLineEdit::returnPressed, this,
        [this] {
            if (!m_start->text().isEmpty() && !m_start->isModified() && m_end->text().isEmpty())
                m_end->setFocus();
        },
        Qt::QueuedConnection);
    connect(m_drive, &DriveBox::edited, &route, &LiveRoute::setDrive);
    connect(m_objective, &QComboBox::activated, this, &JourneyForm::applyTerms);
    connect(m_avoid, &QLineEdit::textEdited, this, &JourneyForm::applyTerms);
    connect(m_refuelAt, &QLineEdit::textEdited, this, &JourneyForm::applyTerms);
    connect(m_refuelEvery, &QSpinBox::valueChanged, this, &JourneyForm::applyTerms);
    connect(&route, &LiveRoute::journeyChanged, this, &JourneyForm::showJourney);
    showJourney();
}

QLayout* JourneyForm::makeRefuelRow()
{
    m_refuelAt->setObjectName("routeRefuelAt");
    m_refuelAt->setPlaceholderText(tr("At, such as station"));
    m_refuelAt->setToolTip(tr("The stars at which the ship refuels, as a query. Blank if it never needs to."));
    m_refuelEvery->setRange(1, 1'000'000);
    m_refuelEvery->setValue(5);
    m_refuelEvery->setPrefix(tr("every "));
    m_refuelEvery->setToolTip(tr("The most jumps on one tank"));
    m_refuelEvery->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 12);
    auto* row = new QHBoxLayout;
    row->addWidget(m_refuelAt, 1);
    row->addWidget(m_refuelEvery);
    return row;
}

void JourneyForm::addWaypointEdit()
{
    auto* edit = new StopEdit(m_workspace, "routeWaypoint", tr("Add a waypoint"));
    m_waypointColumn->addWidget(edit);
    connect(edit, &StopEdit::chosen, this,
            [this, index = m_waypoints.size()](StarId star) { setWaypoint(index, star); });
    // Queued, so that a new waypoint has brought the box for the next one by then.
    connect(
        edit, &QLineEdit::returnPressed, this,
        [this, next = m_waypoints.size() + 1] {
            if (next + 2 == m_shownStops.size())
                m_waypoints[next]->setFocus();
        },
        Qt::QueuedConnection);
    m_waypoints.push_back(edit);
}

void JourneyForm::setWaypoint(std::size_t index, StarId star)
{
    Journey journey = m_route.journey();
    std::vector<StarId>& stops = journey.stops;
    auto place = stops.begin() + std::ptrdiff_t(std::min(index + 1, stops.size() - 1));
    if (place != stops.end() - 1)
        place = stops.erase(place);
    if (star != LiveRoute::noStop)
        stops.insert(place, star);
    m_route.setJourney(std::move(journey));
}

void JourneyForm::applyTerms()
{
    Journey journey = m_route.journey();
    journey.objective = Journey::Objective(m_objective->currentIndex());
    journey.avoid = m_avoid->text().toStdString();
    journey.refuelAt = m_refuelAt->text().toStdString();
    journey.refuelEvery = trimmed(journey.refuelAt).empty() ? 0 : m_refuelEvery->value();
    m_route.setJourney(std::move(journey));
}

void JourneyForm::showJourney()
{
    const Journey& journey = m_route.journey();
    if (std::exchange(m_shownStops, journey.stops) != journey.stops)
        showStops();
    m_drive->setDrive(journey.drive);
    m_objective->setCurrentIndex(int(journey.objective));
    for (const auto& [edit, query] : {std::pair(m_avoid, journey.avoid), std::pair(m_refuelAt, journey.refuelAt)}) {
        if (edit->text() != toQString(query))
            edit->setText(toQString(query));
    }
    const QSignalBlocker quiet(m_refuelEvery);
    m_refuelEvery->setEnabled(journey.refuelEvery > 0);
    if (journey.refuelEvery > 0 && journey.refuelEvery != m_refuelEvery->value())
        m_refuelEvery->setValue(journey.refuelEvery);
}

void JourneyForm::showStops()
{
    const std::size_t count = m_shownStops.size() - 2;
    m_start->setStar(m_shownStops.front());
    m_end->setStar(m_shownStops.back());
    while (m_waypoints.size() <= count)
        addWaypointEdit();
    for (std::size_t index = 0; index < m_waypoints.size(); ++index) {
        m_waypoints[index]->setStar(index < count ? m_shownStops[index + 1] : LiveRoute::noStop);
        m_waypoints[index]->setVisible(index <= count);
    }
}

} // namespace starwright
