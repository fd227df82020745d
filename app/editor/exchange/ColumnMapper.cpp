#include "editor/exchange/ColumnMapper.h"

#include "core/Text.h"
#include "editor/controls/ChoiceList.h"
#include "model/FieldRules.h"

#include <QAbstractItemView>
#include <QHeaderView>

#include <algorithm>

namespace starwright {
namespace {

constexpr int useRole = Qt::UserRole;
constexpr int typeRole = Qt::UserRole + 1;
constexpr int columnWidthPx = 124;

} // namespace

ColumnMapper::ColumnMapper(QWidget* parent)
    : QTableWidget(parent)
{
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setTextElideMode(Qt::ElideMiddle); // The end of a long number may hold its exponent.
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setDefaultSectionSize(columnWidthPx);
    horizontalHeader()->setSectionsClickable(false);
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setSectionsClickable(false);
}

void ColumnMapper::showTable(const TablePreview& table, bool byHeading)
{
    setRowCount(1); // The lists stay, so that the one in use keeps the keyboard.
    setRowCount(1 + int(table.firstRows.size()));
    setColumnCount(int(table.columns.size()));
    setRowHeight(0, fontMetrics().height() + 14);
    QStringList lines{tr("Becomes")};
    for (const RowPreview& row : table.firstRows)
        lines.append(row.problem.isEmpty() ? QString::number(row.line) : tr("⚠ %1").arg(row.line));
    setVerticalHeaderLabels(lines);

    for (int column = 0; column < columnCount(); ++column) {
        const ColumnPreview& preview = table.columns[column];
        const QString heading = preview.heading.isEmpty() ? tr("Column %1").arg(column + 1) : preview.heading;
        setHorizontalHeaderItem(column, new QTableWidgetItem(heading.simplified()));
        const bool isUnique = std::ranges::count(table.columns, preview.heading, &ColumnPreview::heading) == 1;
        showUses(column, table,
                 byHeading && isUnique && !preview.heading.isEmpty() ? preview.heading.toStdString()
                                                                     : std::to_string(column + 1));
        for (int row = 1; row < rowCount(); ++row) {
            auto* cell = new QTableWidgetItem(table.firstRows[row - 1].cells.value(column).simplified());
            cell->setFlags(preview.use == ColumnUse::LeftOut ? Qt::NoItemFlags : Qt::ItemIsEnabled);
            if (!table.firstRows[row - 1].problem.isEmpty())
                cell->setForeground(QPalette().brightText());
            setItem(row, column, cell);
        }
    }
}

void ColumnMapper::fill(ImportOptions& options) const
{
    for (const auto& [reference, choice] : m_choices) {
        switch (choice.use) {
        case ColumnUse::Fills:
            options.columns[choice.target] = reference;
            break;
        case ColumnUse::NewField:
            options.newFieldTypes[reference] = choice.type;
            break;
        case ColumnUse::LeftOut:
            options.leftOut.push_back(reference);
            break;
        }
    }
}

void ColumnMapper::showUses(int column, const TablePreview& table, const std::string& reference)
{
    auto* list = qobject_cast<QComboBox*>(cellWidget(0, column));
    if (!list) {
        list = new ChoiceList;
        list->setObjectName(QStringLiteral("column%1").arg(column + 1));
        list->setMaxVisibleItems(20);
        setCellWidget(0, column, list);
    }
    list->setAccessibleName(tr("What %1 becomes").arg(horizontalHeaderItem(column)->text()));
    list->clear();
    disconnect(list, &QComboBox::activated, this, nullptr);
    connect(list, &QComboBox::activated, this, [this, reference, list] { choose(reference, *list); });

    // A choice holds even while the table cannot be read, as when only x has been mapped so far.
    const auto choice = m_choices.find(reference);
    const ColumnPreview& shown = choice == m_choices.end() ? table.columns[column] : choice->second;
    const auto add = [list](const QString& text, ColumnUse use, bool isCurrent) {
        list->addItem(text, int(use));
        if (isCurrent)
            list->setCurrentIndex(list->count() - 1);
    };
    add(tr("Left out"), ColumnUse::LeftOut, true);
    std::vector<std::string> targets = table.targets;
    if (shown.use == ColumnUse::Fills && std::ranges::count(targets, shown.target) == 0)
        targets.push_back(shown.target);
    for (const std::string& target : targets)
        add(toQString(target), ColumnUse::Fills, shown.use == ColumnUse::Fills && shown.target == target);
    if (!table.layout || table.layout->kind == TableKind::Stars) {
        for (const CustomFieldType& known : customFieldTypes()) {
            // These need more than a column tells. A text field can be changed into either.
            if (known.type == FieldType::Choice || known.type == FieldType::Star)
                continue;
            add(tr("New: %1").arg(known.label), ColumnUse::NewField,
                shown.use == ColumnUse::NewField && shown.type == known.type);
            list->setItemData(list->count() - 1, int(known.type), typeRole);
        }
    }
    list->view()->setMinimumWidth(list->view()->sizeHintForColumn(0) + 24);
    const int textPx = std::max(fontMetrics().horizontalAdvance(list->currentText()) + 36,
                                horizontalHeader()->sectionSizeHint(column));
    setColumnWidth(column, std::clamp(textPx, columnWidthPx, 2 * columnWidthPx));
}

void ColumnMapper::choose(const std::string& reference, const QComboBox& list)
{
    ColumnPreview choice{{}, ColumnUse(list.currentData(useRole).toInt())};
    choice.type = FieldType(list.currentData(typeRole).toInt());
    if (choice.use == ColumnUse::Fills) {
        choice.target = list.currentText().toStdString();
        std::erase_if(m_choices, [&](const auto& other) { return other.second.target == choice.target; });
    }
    m_choices[reference] = choice;
    Q_EMIT edited();
}

} // namespace starwright
