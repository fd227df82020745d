#include "editor/names/RenamePreview.h"

#include "core/Text.h"
#include "model/FieldValues.h"

namespace starwright {

void RenamePreview::show(const Galaxy& galaxy, NewNames names)
{
    beginResetModel();
    m_galaxy = galaxy;
    m_names = std::move(names);
    endResetModel();
}

int RenamePreview::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_names.rows.size());
}

int RenamePreview::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RenamePreview::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return index.column() == OldName ? displayName(m_galaxy, m_names.rows[index.row()])
                                     : toQString(m_names.names[index.row()]);
}

QVariant RenamePreview::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return section == OldName ? tr("Old name") : tr("New name");
}

} // namespace starwright
