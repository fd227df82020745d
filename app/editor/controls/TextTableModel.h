#pragma once

#include <QAbstractTableModel>

#include <functional>

namespace starwright {

/// A table of texts, whose lines are written only when they are shown.
class TextTableModel : public QAbstractTableModel {
public:
    /// Gives a text for each heading.
    using Writer = std::function<QStringList(int line)>;

    TextTableModel(QStringList headings, QObject* parent);

    void show(int lineCount, Writer write);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_lineCount; }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_headings.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList m_headings;
    int m_lineCount = 0;
    Writer m_write;
};

} // namespace starwright
