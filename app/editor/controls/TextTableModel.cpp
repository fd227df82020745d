#include "editor/controls/TextTableModel.h"

namespace starwright {

TextTableModel::TextTableModel(QStringList headings, QObject* parent)
    : QAbstractTableModel(parent)
    , m_headings(std::move(headings))
{
}

void TextTableModel::show(int lineCount, Writer write)
{
    beginResetModel();
    m_lineCount = lineCount;
    m_write = std::move(write);
    endResetModel();
}

QVariant TextTableModel::data(const QModelIndex& index, int role) const
{
    return role == Qt::DisplayRole ? m_write(index.row()).value(index.column()) : QVariant();
}

QVariant TextTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_headings.value(section) : QVariant();
}

} // namespace starwright
