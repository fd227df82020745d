#pragma once

#include <QWidget>

class QToolButton;

namespace starwright {

/// A column of tool buttons, in groups. Where it is too short for them it takes a further column, so none is hidden.
class ToolStrip : public QWidget {
public:
    explicit ToolStrip(QWidget* parent = nullptr);

    void addButton(QAction* action);
    void beginGroup() { m_groups.emplaceBack(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<QList<QToolButton*>> m_groups{{}};
};

} // namespace starwright
