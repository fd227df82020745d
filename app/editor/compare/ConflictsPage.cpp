#include "editor/compare/ConflictsPage.h"

#include "editor/compare/ConflictList.h"
#include "editor/controls/PlainTable.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTableView>

namespace starwright {

ConflictsPage::ConflictsPage(ConflictList& list, QWidget* parent)
    : QWidget(parent)
    , m_list(list)
    , m_table(makePlainTable(&list))
{
    m_table->setObjectName("conflicts");
    // The accent colour would hide the ticks of the current line.
    QPalette colors = m_table->palette();
    colors.setBrush(QPalette::Highlight, colors.light());
    colors.setBrush(QPalette::HighlightedText, colors.text());
    m_table->setPalette(colors);
    auto* bar = new QHBoxLayout;
    const auto addButton = [&](const QString& text, const QString& help, auto choose) {
        auto* button = new QPushButton(text);
        button->setToolTip(help);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, choose);
        bar->addWidget(button);
    };
    addButton(tr("&Keep Mine"), tr("Keep your value, and go on to the next open conflict"),
              [this] { chooseAndGoOn(MergeSide::Ours); });
    addButton(tr("&Take Theirs"), tr("Take their value, and go on to the next open conflict"),
              [this] { chooseAndGoOn(MergeSide::Theirs); });
    bar->addStretch();
    addButton(tr("Keep All Mine"), tr("Keep your value in every conflict"),
              [this] { m_list.chooseForAll(MergeSide::Ours); });
    addButton(tr("Take All Theirs"), tr("Take their value in every conflict"),
              [this] { m_list.chooseForAll(MergeSide::Theirs); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table);
    layout->addLayout(bar);

    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() >= ConflictList::Mine)
            m_list.choose(index.row(), index.column() == ConflictList::Mine ? MergeSide::Ours : MergeSide::Theirs);
    });
    connect(&list, &ConflictList::modelReset, this, [this] { goToOpen(0); });
}

void ConflictsPage::setAncestorShown(bool isShown)
{
    m_table->setColumnHidden(ConflictList::Ancestor, !isShown);
}

void ConflictsPage::chooseAndGoOn(MergeSide side)
{
    if (const QModelIndex current = m_table->currentIndex(); current.isValid()) {
        m_list.choose(current.row(), side);
        goToOpen(current.row());
    }
}

void ConflictsPage::goToOpen(int fromLine)
{
    if (const std::optional<int> line = m_list.nextOpen(fromLine))
        m_table->setCurrentIndex(m_list.index(*line, 0));
}

} // namespace starwright
