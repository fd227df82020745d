#pragma once

#include "model/StarSystem.h"

#include <QTreeWidget>

#include <map>

namespace starwright {

class SystemVisit;

/// The bodies of the visited system as a tree, the inner orbits first. It only asks for edits, and shows their result.
class BodyOutline : public QTreeWidget {
    Q_OBJECT

public:
    explicit BodyOutline(SystemVisit& visit, QWidget* parent = nullptr);

    /// Null if the system has no such body.
    QTreeWidgetItem* itemOf(BodyId body) const;
    /// Lets the user type the selected body's name.
    void editName();

Q_SIGNALS:
    void nameTyped(starwright::BodyId body, const QString& name);
    void bodyDropped(starwright::BodyId body, starwright::BodyId parent);
    /// The selected body has been double-clicked, or Enter pressed on it.
    void focusWanted();
    void contextMenuWanted(QPoint globalPosition);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    /// A body on its way to another parent.
    struct Drag {
        BodyId body;
        QPoint start;
        std::optional<BodyId> target{};
    };

    void rebuild();
    void showSelection();
    std::optional<BodyId> bodyAt(QPoint point) const;

    SystemVisit& m_visit;
    std::map<BodyId, QTreeWidgetItem*> m_items;
    std::optional<Drag> m_drag;
};

} // namespace starwright
