#pragma once

#include "ops/names/NewNames.h"

#include <QAbstractTableModel>

namespace starwright {

/// The old and new names of every star that a rename would change, as a table of any length.
class RenamePreview : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { OldName, NewName, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void show(const Galaxy& galaxy, NewNames names);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Galaxy m_galaxy;
    NewNames m_names;
};

} // namespace starwright
