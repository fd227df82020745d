#include "editor/table/StarGrid.h"

#include "core/Text.h"
#include "editor/actions/ClipboardActions.h"
#include "editor/controls/ChoiceList.h"
#include "editor/preferences/KeyHints.h"
#include "editor/shell/Workspace.h"
#include "editor/table/AccessibleGrid.h"
#include "editor/table/CellEditor.h"
#include "editor/table/CellPainting.h"
#include "editor/table/ColumnHeader.h"
#include "model/ShownUnit.h"
#include "view/wording/Wording.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QtMath>

namespace starwright {

StarGrid::StarGrid(Workspace& workspace, Listing& listing, QWidget* parent)
    : QAbstractScrollArea(parent)
    , m_workspace(workspace)
    , m_listing(listing)
    , m_cursor(workspace, listing)
    , m_header(new ColumnHeader(workspace.document(), this))
    , m_editor(new CellEditor(workspace, listing, viewport()))
{
    makeAccessible(*this);
    setAccessibleName(tr("Star Table"));
    setFrameShape(QFrame::NoFrame);
    horizontalScrollBar()->setSingleStep(24);

    connect(&listing, &Listing::changed, this, [this](bool isNewList) {
        layOut();
        if (isNewList)
            verticalScrollBar()->setValue(0);
    });
    connect(&workspace.document(), &Document::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&m_cursor, &TableCursor::changed, viewport(), qOverload<>(&QWidget::update));
    // Queued, so that it comes after a new list has gone to its top.
    connect(&m_cursor, &TableCursor::moved, this, &StarGrid::scrollToRow, Qt::QueuedConnection);
    connect(&m_cursor, &TableCursor::moved, this, &StarGrid::currentCellChanged);
    connect(m_header, &ColumnHeader::columnsChanged, this, &StarGrid::layOut);
    connect(m_header, &QHeaderView::sectionPressed, m_editor, &CellEditor::finish);
    connect(m_header, &QHeaderView::sortIndicatorChanged, this, [this](int section, Qt::SortOrder order) {
        if (Field(section) != m_listing.sortField() || order != m_listing.sortOrder())
            m_listing.sortBy(Field(section), order);
    });
    connect(m_editor, &CellEditor::stepped, this, [this](int rows, int columns) {
        m_cursor.moveTo(m_cursor.place() + rows);
        stepColumn(columns);
    });
}

QRect StarGrid::cellRect(int place, Field field) const
{
    return {m_header->sectionViewportPosition(int(field)), (place - verticalScrollBar()->value()) * rowHeightPx(),
            m_header->sectionSize(int(field)), rowHeightPx()};
}

QString StarGrid::currentCellWords() const
{
    const std::optional<Row> star = m_cursor.star();
    if (!star)
        return emptyHint();
    const Galaxy& galaxy = m_workspace.galaxy();
    //: Spoken for a cell of the table: the column's title, the value, the star's name, and two numbers.
    return tr("%1: %2. %3, row %4 of %5")
        .arg(shownLabel(galaxy.fields()[m_field]), cellWords(galaxy, *star, m_field), toQString(galaxy.name(*star)),
             displayCount(m_cursor.place() + 1), displayCount(rowCount()));
}

void StarGrid::sortByCurrentField()
{
    const bool turns = m_listing.sortField() == m_field && m_listing.sortOrder() == Qt::AscendingOrder;
    m_editor->finish();
    m_header->setSortIndicator(int(m_field), turns ? Qt::DescendingOrder : Qt::AscendingOrder);
}

bool StarGrid::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && takesKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    if (event->type() == QEvent::FocusIn)
        Q_EMIT currentCellChanged();
    return QAbstractScrollArea::event(event);
}

void StarGrid::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    if (rowCount() == 0) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         m_listing.isStale() ? QString() : emptyHint());
        return;
    }
    const std::vector<Field> fields = m_header->fields();
    const int first = verticalScrollBar()->value();
    for (int place = first; place < std::min(rowCount(), first + rowsInView() + 1); ++place)
        paintRow(painter, place, fields);
}

QString StarGrid::emptyHint() const
{
    return m_workspace.galaxy().starCount() == 0
               ? tr("The galaxy has no stars. Press %1 over the map to add one.").arg(keyOf("add-star"))
               : tr("No star matches the filter. Loosen it in the Filters panel.");
}

void StarGrid::paintRow(QPainter& painter, int place, std::span<const Field> fields)
{
    const Galaxy& galaxy = m_workspace.galaxy();
    const Row star = m_listing.rows()[place];
    const QRect line(0, cellRect(place, Field::Id).top(), viewport()->width(), rowHeightPx());
    QColor accent = palette().highlight().color();
    if (m_cursor.selection().contains(star)) {
        painter.fillRect(line.left(), line.top(), 3, line.height(), accent);
        accent.setAlpha(64);
        painter.fillRect(line, accent);
    } else if (place % 2 != 0) {
        painter.fillRect(line, palette().window());
    }
    const bool isMatch = m_workspace.filter().matches().contains(star);
    for (const Field field : fields) {
        const QRect cell = cellRect(place, field);
        if (!cell.intersects(line))
            continue;
        const bool isQuiet = !isMatch || !galaxy.fields()[field].isEditable;
        painter.setPen(palette().color(isQuiet ? QPalette::PlaceholderText : QPalette::Text));
        paintCell(painter, cell, galaxy, star, field);
        if (place == m_cursor.place() && field == m_field) {
            painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
            painter.drawRect(cell.adjusted(0, 0, -1, -1));
        }
    }
}

void StarGrid::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void StarGrid::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    m_editor->finish();
    m_header->setOffset(horizontalScrollBar()->value());
    viewport()->update();
}

void StarGrid::mousePressEvent(QMouseEvent* event)
{
    m_editor->finish();
    const int place = placeAt(event->pos());
    if (place >= rowCount())
        return;
    if (const int section = m_header->logicalIndexAt(event->pos().x()); section >= 0)
        m_field = Field(section);
    viewport()->update();
    if (event->button() != Qt::LeftButton && m_cursor.selection().contains(m_listing.rows()[place]))
        return;
    m_cursor.moveTo(place, event->modifiers());
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier && isOnTickBox(event->pos()))
        edit();
}

void StarGrid::mouseMoveEvent(QMouseEvent* event)
{
    const int place = placeAt(event->pos());
    if (event->buttons() == Qt::LeftButton && place != m_cursor.place() && m_editor->isHidden())
        m_cursor.moveTo(place, event->modifiers() | Qt::ShiftModifier, true);
}

void StarGrid::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || event->modifiers() != Qt::NoModifier
        || placeAt(event->pos()) != m_cursor.place())
        mousePressEvent(event);
    else if (m_field == Field::Id)
        goToStar();
    else if (!isOnTickBox(event->pos()))
        edit();
}

void StarGrid::keyPressEvent(QKeyEvent* event)
{
    if (const std::optional<int> place = placeAfter(*event))
        m_cursor.moveTo(*place, event->modifiers() & Qt::ShiftModifier, event->isAutoRepeat());
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        stepColumn(event->key() == Qt::Key_Left ? -1 : 1);
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        goToStar();
    else if (event->matches(QKeySequence::SelectAll))
        m_cursor.selectAll();
    else if (event->matches(QKeySequence::Copy))
        Q_EMIT copyRequested();
    else if (event->matches(QKeySequence::Paste))
        Q_EMIT pasteRequested();
    else if (event->key() == Qt::Key_F2)
        edit();
    else if (typesText(*event) || event->key() == Qt::Key_Backspace)
        edit(event->key() == Qt::Key_Backspace ? QString() : event->text());
    else
        event->ignore();
}

int StarGrid::placeAt(QPoint point) const
{
    return verticalScrollBar()->value() + qFloor(double(point.y()) / rowHeightPx());
}

bool StarGrid::isOnTickBox(QPoint point) const
{
    return m_workspace.galaxy().fields()[m_field].type == FieldType::Boolean
           && tickBoxIn(cellRect(placeAt(point), m_field)).adjusted(-3, -3, 3, 3).contains(point);
}

void StarGrid::layOut()
{
    if (const std::vector<Field> fields = m_header->fields(); std::ranges::count(fields, m_field) == 0)
        m_field = fields.front();
    const int headerPx = rowHeightPx() + 2;
    if (viewportMargins().top() != headerPx)
        setViewportMargins(0, headerPx, 0, 0);
    m_header->setGeometry(viewport()->x(), viewport()->y() - headerPx, viewport()->width(), headerPx);
    m_header->setSortIndicator(int(m_listing.sortField()), m_listing.sortOrder());
    verticalScrollBar()->setRange(0, std::max(0, rowCount() - rowsInView()));
    verticalScrollBar()->setPageStep(rowsInView());
    horizontalScrollBar()->setRange(0, std::max(0, m_header->length() - viewport()->width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    viewport()->update();
}

void StarGrid::scrollToRow()
{
    const int first = verticalScrollBar()->value();
    const int place = m_cursor.place();
    const int nearest = std::clamp(first, place - rowsInView() + 1, place);
    verticalScrollBar()->setValue(std::abs(nearest - first) > rowsInView() ? place - rowsInView() / 2 : nearest);
}

void StarGrid::stepColumn(int columns)
{
    const std::vector<Field> fields = m_header->fields();
    const std::ptrdiff_t index = std::ranges::find(fields, m_field) - fields.begin() + columns;
    m_field = fields[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(fields) - 1)];
    const int left = m_header->sectionPosition(int(m_field));
    const int right = left + m_header->sectionSize(int(m_field));
    horizontalScrollBar()->setValue(
        std::min(std::max(horizontalScrollBar()->value(), right - viewport()->width()), left));
    viewport()->update();
    Q_EMIT currentCellChanged();
}

/// Whether a key is the table's, even if it is also one of the window's shortcuts.
bool StarGrid::takesKey(const QKeyEvent& key) const
{
    return typesText(key) || placeAfter(key) || key.keyCombination() == QKeyCombination(Qt::Key_F2)
           || key.matches(QKeySequence::SelectAll) || key.matches(QKeySequence::Copy)
           || (key.matches(QKeySequence::Paste) && !clipboardHoldsStars());
}

/// The row to which a key leads, if it is one that does.
std::optional<int> StarGrid::placeAfter(const QKeyEvent& key) const
{
    switch (key.key()) {
    case Qt::Key_Up:
        return m_cursor.place() - 1;
    case Qt::Key_Down:
        return m_cursor.place() + 1;
    case Qt::Key_PageUp:
        return m_cursor.place() - rowsInView();
    case Qt::Key_PageDown:
        return m_cursor.place() + rowsInView();
    case Qt::Key_Home:
        return 0;
    case Qt::Key_End:
        return rowCount() - 1;
    default:
        return std::nullopt;
    }
}

void StarGrid::edit(const std::optional<QString>& typed)
{
    m_cursor.settle();
    if (const std::optional<Row> star = m_cursor.star()) {
        scrollToRow();
        stepColumn(0);
        m_editor->open(*star, m_field, cellRect(m_cursor.place(), m_field), typed);
    }
}

void StarGrid::goToStar()
{
    m_cursor.settle();
    if (const std::optional<Row> star = m_cursor.star())
        m_workspace.goToStar(*star);
}

} // namespace starwright
