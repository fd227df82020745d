#include "editor/panels/FactionsPanel.h"

#include "core/Text.h"
#include "editor/access/KeyOverride.h"
#include "editor/controls/ColorButton.h"
#include "editor/controls/NumberBox.h"
#include "editor/dialogs/Operations.h"
#include "editor/panels/FactionForm.h"
#include "editor/shell/FollowGalaxy.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "model/Factions.h"
#include "model/FieldValues.h"
#include "ops/chart/Factions.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

namespace starwright {
namespace {

constexpr int nameColumn = 0;
constexpr int capitalColumn = 1;
constexpr int starsColumn = 2;

} // namespace

FactionsPanel::FactionsPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_empty(makeLabel(LabelRole::Hint, tr("There are no factions yet. Right-click a star and choose Found Faction "
                                            "Here, once for each capital. Then grow their territories.")))
    , m_list(new QTreeWidget)
    , m_form(new FactionForm)
{
    m_empty->setAlignment(Qt::AlignCenter);
    m_list->setObjectName("factionList");
    m_list->setHeaderLabels({tr("Faction"), tr("Capital"), tr("Stars")});
    m_list->headerItem()->setTextAlignment(starsColumn, Qt::AlignRight | Qt::AlignVCenter);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(starsColumn, QHeaderView::Fixed);
    m_form->setFixedWidth(290);

    auto* buttons = new QHBoxLayout;
    buttons->setAlignment(Qt::AlignLeft);
    buttons->setSpacing(2);
    m_buttons = buttons;
    auto* body = new QHBoxLayout;
    body->setSpacing(12);
    body->addWidget(m_empty);
    body->addWidget(m_list);
    body->addWidget(m_form);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 6);
    layout->setSpacing(4);
    layout->addLayout(buttons);
    layout->addLayout(body, 1);
    setFocusProxy(m_list);

    connect(m_list, &QTreeWidget::currentItemChanged, this, &FactionsPanel::showCurrent);
    connect(m_list, &QTreeWidget::itemActivated, this, &FactionsPanel::activated);
    new KeyOverride(m_list, {Qt::Key_Delete}, [this] { Q_EMIT removalWanted(); });
    for (const NumberBox* box : m_form->findChildren<NumberBox*>())
        connect(box, &NumberBox::refused, &workspace, &Workspace::warn);
    connect(m_form, &FactionForm::edited, this, &FactionsPanel::change);
    connect(&workspace, &Workspace::aboutToAct, m_form, &FactionForm::finishTyping);
    const auto changesList = [](const GalaxyChange& change) {
        return change.chart || change.fields.intersects({Field::Faction, Field::Name});
    };
    followGalaxy(workspace.document(), changesList, this, &FactionsPanel::refill);
    refill();
}

void FactionsPanel::setActions(const QList<QAction*>& actions)
{
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_buttons->addWidget(button);
    }
}

std::optional<std::size_t> FactionsPanel::currentFaction() const
{
    const auto place = std::size_t(m_list->currentIndex().row());
    return place < m_workspace.galaxy().chart().factions.size() ? std::optional(place) : std::nullopt;
}

void FactionsPanel::add(std::optional<StarId> capital)
{
    if (!m_workspace.perform(addFaction(m_workspace.galaxy(), {.name = {}, .capital = capital})))
        return;
    m_list->setCurrentItem(m_list->topLevelItem(m_list->topLevelItemCount() - 1));
    if (!capital)
        m_form->editName();
}

void FactionsPanel::change(const std::string& name, const Faction& faction)
{
    // A new name is written to every star that the faction holds, which can take a while.
    if (faction.name == name) {
        m_workspace.perform(changeFaction(m_workspace.galaxy(), name, faction));
    } else {
        performOperation(m_workspace, this, tr("Rename Faction"),
                         [&](const Galaxy& galaxy, Progress&) { return changeFaction(galaxy, name, faction); });
    }
    showCurrent();
}

void FactionsPanel::showEvent(QShowEvent* /*event*/)
{
    recount();
}

void FactionsPanel::refill()
{
    const Galaxy& galaxy = m_workspace.galaxy();
    const std::vector<Faction>& factions = galaxy.chart().factions;
    {
        const QSignalBlocker blocker(m_list);
        const int count = int(factions.size());
        const int current = std::min(std::max(m_list->currentIndex().row(), 0), count - 1);
        while (m_list->topLevelItemCount() > count)
            delete m_list->topLevelItem(count);
        for (int place = 0; place < count; ++place) {
            if (place == m_list->topLevelItemCount())
                m_list->addTopLevelItem(new QTreeWidgetItem);
            const Faction& faction = factions[std::size_t(place)];
            const std::optional<Row> capital = faction.capital ? galaxy.rowOf(*faction.capital) : std::nullopt;
            QTreeWidgetItem* item = m_list->topLevelItem(place);
            item->setIcon(nameColumn, colorSwatch(faction.color));
            item->setText(nameColumn, toQString(faction.name));
            item->setTextAlignment(starsColumn, Qt::AlignRight | Qt::AlignVCenter);
            item->setText(capitalColumn, capital ? displayName(galaxy, *capital).simplified() : tr("None yet"));
        }
        m_list->setCurrentItem(m_list->topLevelItem(current));
    }
    m_empty->setVisible(factions.empty());
    m_list->setVisible(!factions.empty());
    m_form->setVisible(!factions.empty());
    showCurrent();
    recount();
}

void FactionsPanel::showCurrent()
{
    const Chart& chart = m_workspace.galaxy().chart();
    if (const std::optional<std::size_t> place = currentFaction())
        m_form->showFaction(chart.factions[*place], chart);
    Q_EMIT currentFactionChanged();
}

void FactionsPanel::recount()
{
    m_counter.abandon();
    if (!isVisible() || !currentFaction())
        return;
    m_counter.start([this, galaxy = m_workspace.galaxy()](Progress&) {
        return [this, counts = attempt([&] { return countHoldings(galaxy); })] {
            for (int place = 0; counts && place < m_list->topLevelItemCount(); ++place)
                m_list->topLevelItem(place)->setText(starsColumn, displayCount(counts.value()[std::size_t(place) + 1]));
        };
    });
}

} // namespace starwright
