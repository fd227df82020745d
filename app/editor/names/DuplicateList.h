#pragma once

#include "model/Galaxy.h"

#include <QAbstractTableModel>

namespace starwright {

/// The stars that share names, as a table with a line for each star and a band for each name.
class DuplicateList : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Sharers, Id, Address, Origin, ColumnCount };

    struct Line {
        Row star;
        int groupSize; ///< On the first line of a group; 0 on the others.
        bool isShaded;
    };

    /// It reads every name, so call it on a worker.
    static std::vector<Line> linesOf(const Galaxy& galaxy);

    using QAbstractTableModel::QAbstractTableModel;

    void show(const Galaxy& galaxy, std::vector<Line> lines);
    std::span<const Line> lines() const { return m_lines; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString origin(Row star) const;

    Galaxy m_galaxy;
    std::vector<Line> m_lines;
};

} // namespace starwright
