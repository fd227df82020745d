#pragma once

#include "model/FieldTable.h"

#include <QHeaderView>
#include <QStandardItemModel>

class QMenu;

namespace starwright {

class Document;

/// The star table's header: which fields are shown, in what order and how wide. A section's logical index is its Field.
class ColumnHeader : public QHeaderView {
    Q_OBJECT

public:
    ColumnHeader(const Document& document, QWidget* parent);

    /// The fields that are shown, from left to right. The id is always among them.
    std::vector<Field> fields() const;
    /// Makes `menu` offer a tick for each field, whenever it opens.
    void offerColumnsIn(QMenu* menu);

    /// The order, the widths and what is hidden, by the fields' names.
    QStringList arrangement() const;
    /// Takes up an `arrangement`. What it says of a custom field waits until a galaxy has that field.
    void arrange(const QStringList& arrangement);

Q_SIGNALS:
    void columnsChanged();

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct ColumnState {
        std::string name;
        bool isShown;
        int widthPx;
    };

    void resetColumns();
    void followFields();
    void showColumns(std::vector<ColumnState> columns);
    int usualWidthPx(const FieldInfo& info) const;

    const Document& m_document;
    FieldTable m_fields = FieldTable::builtIn();
    QStandardItemModel m_titles;
    std::vector<ColumnState> m_arranged;
};

} // namespace starwright
