#include "editor/routes/LineList.h"

namespace starwright {

LineList::LineList(QStringList headings, QObject* parent)
    : QAbstractTableModel(parent)
    , m_headings(std::move(headings))
{
}

void LineList::show(int lineCount, Writer write)
{
    beginResetModel();
    m_lineCount = lineCount;
    m_write = std::move(write);
    endResetModel();
}

QVariant LineList::data(const QModelIndex& index, int role) const
{
    return role == Qt::DisplayRole ? m_write(index.row()).value(index.column()) : QVariant();
}

QVariant LineList::headerData(int section, Qt::Orientation orientation, int role) const
{
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_headings.value(section) : QVariant();
}

} // namespace starwright
