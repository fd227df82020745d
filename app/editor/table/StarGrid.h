#pragma once

#include "document/Listing.h"
#include "editor/table/TableCursor.h"

#include <QAbstractScrollArea>

namespace starwright {

class CellEditor;
class ColumnHeader;

/// The cells of the star table: it draws those in view, and turns the mouse and the keys into moving and editing.
///
/// It is no QTableView, which keeps a header section for each row and the selection as ranges: at ten million stars
/// those take hundreds of megabytes and seconds.
class StarGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    StarGrid(Workspace& workspace, Listing& listing, QWidget* parent = nullptr);

    ColumnHeader& header() const { return *m_header; }
    CellEditor& editor() const { return *m_editor; }
    const TableCursor& tableCursor() const { return m_cursor; }
    Field currentField() const { return m_field; }
    /// In the viewport, for a row at most a few screens from it.
    QRect cellRect(int place, Field field) const;
    /// What a screen reader says of the current cell: its value, its column, its star and its row.
    QString currentCellWords() const;
    /// Sorts by the current column, or the other way round if the rows are sorted by it already.
    void sortByCurrentField();

Q_SIGNALS:
    /// Another cell is the current one, or the grid has got the keyboard.
    void currentCellChanged();
    void copyRequested();
    void pasteRequested();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int rowCount() const { return int(m_listing.rows().size()); }
    int rowHeightPx() const { return fontMetrics().height() + 6; }
    int rowsInView() const { return std::max(1, viewport()->height() / rowHeightPx()); }
    int placeAt(QPoint point) const;
    bool isOnTickBox(QPoint point) const;
    QString emptyHint() const;
    void paintRow(QPainter& painter, int place, std::span<const Field> fields);
    void layOut();
    void scrollToRow();
    void stepColumn(int columns);
    bool takesKey(const QKeyEvent& key) const;
    std::optional<int> placeAfter(const QKeyEvent& key) const;
    void edit(const std::optional<QString>& typed = {});
    void goToStar();

    Workspace& m_workspace;
    Listing& m_listing;
    TableCursor m_cursor;
    ColumnHeader* m_header;
    CellEditor* m_editor;
    Field m_field = Field::Name;
};

} // namespace starwright
