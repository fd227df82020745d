#include "editor/table/AccessibleGrid.h"

#include "editor/table/StarGrid.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace starwright {
namespace {

/// Whichever cell is the current one.
class AccessibleCell : public QAccessibleInterface {
public:
    explicit AccessibleCell(StarGrid& grid)
        : m_grid(&grid)
    {
    }

    bool isValid() const override { return !m_grid.isNull(); }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(m_grid); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*which*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text which) const override
    {
        return which == QAccessible::Name ? m_grid->currentCellWords() : QString();
    }

    QRect rect() const override
    {
        const QRect cell = m_grid->cellRect(m_grid->tableCursor().place(), m_grid->currentField());
        return cell.translated(m_grid->viewport()->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = true;
        state.focused = m_grid->hasFocus();
        return state;
    }

private:
    QPointer<StarGrid> m_grid;
};

/// The grid's widgets, such as the editor of a cell, and after them the current cell.
class AccessibleGrid : public QAccessibleWidget {
public:
    explicit AccessibleGrid(StarGrid& grid)
        : QAccessibleWidget(&grid, QAccessible::List)
        , m_cell(QAccessible::registerAccessibleInterface(new AccessibleCell(grid)))
    {
    }

    ~AccessibleGrid() override { QAccessible::deleteAccessibleInterface(m_cell); }
    Q_DISABLE_COPY_MOVE(AccessibleGrid)

    int childCount() const override { return cellIndex() + 1; }

    QAccessibleInterface* child(int index) const override
    {
        return index == cellIndex() ? cell() : QAccessibleWidget::child(index);
    }

    int indexOfChild(const QAccessibleInterface* child) const override
    {
        return child == cell() ? cellIndex() : QAccessibleWidget::indexOfChild(child);
    }

    QAccessibleInterface* focusChild() const override
    {
        return widget()->hasFocus() ? cell() : QAccessibleWidget::focusChild();
    }

private:
    int cellIndex() const { return QAccessibleWidget::childCount(); }
    QAccessibleInterface* cell() const { return QAccessible::accessibleInterface(m_cell); }

    QAccessible::Id m_cell;
};

QAccessibleInterface* makeInterface(const QString& /*className*/, QObject* object)
{
    auto* grid = qobject_cast<StarGrid*>(object);
    return grid ? new AccessibleGrid(*grid) : nullptr;
}

} // namespace

void makeAccessible(StarGrid& grid)
{
    QAccessible::installFactory(makeInterface);
    const auto announce = [&grid] {
        if (!QAccessible::isActive() || !grid.hasFocus())
            return;
        QAccessibleInterface* cell = QAccessible::queryAccessibleInterface(&grid)->focusChild();
        for (const QAccessible::Event type : {QAccessible::Focus, QAccessible::NameChanged}) {
            QAccessibleEvent event(cell, type);
            QAccessible::updateAccessibility(&event);
        }
    };
    // Queued, so that it comes after Qt has announced the grid itself.
    QObject::connect(&grid, &StarGrid::currentCellChanged, &grid, announce, Qt::QueuedConnection);
}

} // namespace starwright
