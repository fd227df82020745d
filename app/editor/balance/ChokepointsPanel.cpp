#include "editor/balance/ChokepointsPanel.h"

#include "core/Text.h"
#include "editor/controls/PlainTable.h"
#include "editor/controls/TextTableModel.h"
#include "editor/routes/DriveBox.h"
#include "editor/routes/LiveRoute.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "model/FieldValues.h"
#include "review/BalanceCsv.h"
#include "view/tools/ToolMarks.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QTableView>

namespace starwright {

using namespace Qt::StringLiterals;

namespace {

/// More marks would hide the galaxy.
constexpr std::size_t listedStars = 40;
constexpr QRgb cutColor = 0xffff7b6b;
constexpr QRgb busyColor = 0xfffde725;

} // namespace

ChokepointsPanel::ChokepointsPanel(Workspace& workspace, const LiveRoute& route)
    : TravelAnalysisPanel(workspace, route, u"chokepoints"_s)
    , m_isFiltered(new QCheckBox(tr("Only the filter's matches")))
    , m_cutLines(new TextTableModel({tr("◆ Splits the Network"), tr("Stars Cut Off")}, this))
    , m_busyLines(new TextTableModel({tr("○ Carries Most Traffic"), tr("Share of Trips")}, this))
{
    m_isFiltered->setToolTip(tr("Leave the stars that the filter dims out of the network"));
    auto* form = new QHBoxLayout;
    form->setSpacing(8);
    form->addWidget(makeLabel(LabelRole::Plain, tr("Drive")));
    form->addWidget(driveBox());
    form->addWidget(m_isFiltered, 1);
    auto* lists = new QHBoxLayout;
    lists->addWidget(makeList(m_cutLines, "cutStars", tr("Stars that split the network"),
                              [this](int line) { return m_answer.cutStars[line].star; }));
    lists->addWidget(makeList(m_busyLines, "busyStars", tr("Stars that carry most traffic"),
                              [this](int line) { return m_answer.busyStars[line].star; }));
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(8, 6, 8, 2);
    rows->setSpacing(4);
    rows->addLayout(form);
    rows->addLayout(lists, 1);
    rows->addLayout(statusRow());
    setFocusProxy(m_isFiltered);

    connect(m_isFiltered, &QCheckBox::toggled, this, &ChokepointsPanel::invalidate);
    connect(&workspace.filter(), &Filter::changed, this, [this] {
        if (m_isFiltered->isChecked())
            invalidate();
    });
    connect(&workspace.document(), &Document::changed, this, [this](const GalaxyChange& change) {
        if (affectsTravel(change))
            invalidate();
        else
            update();
    });
}

void ChokepointsPanel::addMarks(ToolFrame& frame) const
{
    if (!isActive())
        return;
    // The gravest have the largest marks.
    for (const BusyStar& busy : m_answer.busyStars) {
        const double radiusPx = 4 + 7 * busy.share / m_answer.busyStars.front().share;
        addEdged(frame, Overlay::ring({frame.galaxy.position(busy.star)}, radiusPx, busyColor, 1.4));
    }
    for (const CutStar& cut : m_answer.cutStars) {
        const double radiusPx = 4 + 4 * double(cut.cutOffCount) / double(m_answer.cutStars.front().cutOffCount);
        frame.overlays.push_back(dotsAt(std::array{frame.galaxy.position(cut.star)}, radiusPx, cutColor));
    }
}

Worker::Job ChokepointsPanel::makeJob()
{
    const Query query = m_isFiltered->isChecked() ? workspace().filter().query().value() : Query();
    return [this, query, galaxy = workspace().galaxy(), drive = driveBox()->drive()](Progress& progress) {
        const ChokepointRequest request{drive, galaxy.stars() - query.matches(galaxy, progress).value(), listedStars};
        return [this, answer = findChokepoints(galaxy, request, progress).value()] { showAnswer(answer); };
    };
}

void ChokepointsPanel::clearAnswer()
{
    showAnswer({});
}

std::string ChokepointsPanel::csv() const
{
    return chokepointsCsv(workspace().galaxy(), m_answer);
}

QWidget* ChokepointsPanel::makeList(TextTableModel* lines, const char* id, const QString& name,
                                    const std::function<Row(int)>& starAt)
{
    QTableView* table = makePlainTable(lines);
    table->setObjectName(id);
    table->setAccessibleName(name);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated})
        connect(table, signal, this,
                [this, starAt](const QModelIndex& cell) { workspace().goToStar(starAt(cell.row())); });
    return table;
}

void ChokepointsPanel::showAnswer(Chokepoints answer)
{
    m_answer = std::move(answer);
    m_cutLines->show(int(m_answer.cutStars.size()), [this](int line) {
        const CutStar& cut = m_answer.cutStars[line];
        return QStringList{displayName(workspace().galaxy(), cut.star), displayCount(cut.cutOffCount)};
    });
    m_busyLines->show(int(m_answer.busyStars.size()), [this](int line) {
        const BusyStar& busy = m_answer.busyStars[line];
        return QStringList{displayName(workspace().galaxy(), busy.star), shareText(busy.share)};
    });
    setStatus(m_answer.summary());
}

QString ChokepointsPanel::shareText(double share) const
{
    return m_answer.sampledDestinations == 0 ? tr("%L1%").arg(100 * share, 0, 'g', 3)
                                             : tr("about %L1%").arg(100 * share, 0, 'f', share < 0.1 ? 1 : 0);
}

} // namespace starwright
