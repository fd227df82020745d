#include "editor/names/DuplicatesPanel.h"

#include "editor/controls/PlainTable.h"
#include "editor/dialogs/Operations.h"
#include "editor/names/DuplicateList.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "ops/names/Rename.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

#include <algorithm>

namespace starwright {

DuplicatesPanel::DuplicatesPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_list(new DuplicateList(this))
    , m_count(makeLabel(LabelRole::Hint))
    , m_selectAll(new QPushButton(tr("Select All")))
    , m_rename(new QPushButton(tr("Rename All but One")))
{
    m_count->setObjectName("duplicate-count");
    m_selectAll->setToolTip(tr("Select every star that shares its name"));
    m_rename->setToolTip(tr("Put a number after the name of all but one in each group. A locked star keeps its name, "
                            "or else one that was named by hand."));
    QTableView* table = makePlainTable(m_list);
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_count, 1);
    bar->addWidget(m_selectAll);
    bar->addWidget(m_rename);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 6);
    layout->addLayout(bar);
    layout->addWidget(table);

    const auto goTo = [this](const QModelIndex& index) { m_workspace.goToStar(m_list->lines()[index.row()].star); };
    connect(table, &QTableView::clicked, this, goTo);
    connect(table, &QTableView::activated, this, goTo);
    connect(m_selectAll, &QPushButton::clicked, this, &DuplicatesPanel::selectAll);
    connect(m_rename, &QPushButton::clicked, this,
            [this] { performOperation(m_workspace, this, tr("Rename Duplicates"), renameDuplicates); });
    connect(&workspace.document(), &Document::replaced, this, [this] {
        m_list->show({}, {});
        startSearch();
    });
    connect(&workspace.document(), &Document::changed, this, [this](const GalaxyChange& change) {
        if (change.chart
            || change.fields.intersects({Field::Name, Field::X, Field::Y, Field::Locked, Field::HandEdits}))
            startSearch();
    });
}

void DuplicatesPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    startSearch();
}

void DuplicatesPanel::startSearch()
{
    if (!isVisible()) {
        m_worker.abandon();
        m_list->show({}, {});
        return;
    }
    m_count->setText(tr("Comparing the names…"));
    m_worker.start([this, galaxy = m_workspace.galaxy()](Progress&) {
        return [this, galaxy, lines = attempt([&] { return DuplicateList::linesOf(galaxy); })] {
            m_list->show(galaxy, lines ? lines.value() : std::vector<DuplicateList::Line>());
            showCount();
            if (!lines)
                m_count->setText(lines.error().message());
        };
    });
}

void DuplicatesPanel::showCount()
{
    const auto names = int(std::ranges::count_if(m_list->lines(), [](const auto& line) { return line.groupSize > 0; }));
    m_count->setText(names == 0 ? tr("No two stars share a name.")
                                : tr("%Ln shared name(s). Click a star to go there.", nullptr, names));
    m_selectAll->setEnabled(names > 0);
    m_rename->setEnabled(names > 0);
}

void DuplicatesPanel::selectAll()
{
    StarSet stars;
    for (const DuplicateList::Line& line : m_list->lines())
        stars.insert(line.star);
    m_workspace.document().selectStars({stars});
}

} // namespace starwright
