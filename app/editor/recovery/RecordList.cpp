#include "editor/recovery/RecordList.h"

#include "core/Tr.h"
#include "editor/controls/PlainTable.h"

#include <QHeaderView>
#include <QStandardItemModel>
#include <QTableView>

#include <algorithm>

namespace starwright {

QTableView* makeRecordList(const QStringList& headings, const QList<QStringList>& rows)
{
    auto* model = new QStandardItemModel(int(rows.size()), int(headings.size()));
    model->setHorizontalHeaderLabels(headings);
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column)
            model->setData(model->index(row, column), rows[row][column]);
    }
    QTableView* table = makePlainTable(model);
    model->setParent(table);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    QHeaderView* header = table->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Interactive);
    header->setHighlightSections(false);
    table->resizeColumnsToContents();
    for (int column = 0; column + 1 < header->count(); ++column)
        header->resizeSection(column, std::min(header->sectionSize(column), 200) + 16);
    header->setSectionResizeMode(header->count() - 1, QHeaderView::Stretch);
    table->setFixedSize(700, table->verticalHeader()->defaultSectionSize() * (std::clamp(int(rows.size()), 3, 10) + 2));
    table->selectRow(0);
    return table;
}

QString displayMoment(const QDateTime& moment)
{
    const QDateTime local = moment.toLocalTime();
    const QString time = QLocale().toString(local.time(), Tr::tr("HH:mm:ss"));
    return local.date() == QDate::currentDate()
               ? Tr::tr("Today, %1").arg(time)
               : Tr::tr("%1, %2").arg(QLocale().toString(local.date(), Tr::tr("d MMM yyyy")), time);
}

} // namespace starwright
