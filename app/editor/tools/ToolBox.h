#pragma once

#include "editor/actions/ActionRegistry.h"

#include <QWidget>

#include <memory>

class QActionGroup;
class QHBoxLayout;
class QLabel;

namespace starwright {

class MapView;
class Tool;
class ToolStrip;

/// The middle of the window: the map, the strip of tools beside it, and above it the chosen tool's options and hint.
class ToolBox : public QWidget {
    Q_OBJECT

public:
    /// It starts with one tool, in which the map does what it does by itself: a click selects and a drag orbits.
    ToolBox(MapView* map, ActionRegistry& actions, QWidget* parent = nullptr);
    ~ToolBox() override;

    /// Appends a tool to the strip and the Tools menu, and returns the action that chooses it. `options` are shown
    /// while it is in use. Several tools may share one.
    QAction* add(const ActionRegistry::Spec& spec, std::unique_ptr<Tool> tool, const QList<QWidget*>& options = {});
    /// Begins another group of tools.
    void addSeparator();
    /// Shows the tool's overlays and hint afresh, after an option has changed them.
    void refresh();
    /// Gives the keyboard back to the map, as after a value has been typed.
    void focusMap();

protected:
    /// Escape drops the gesture, else returns to the first tool, and only else reaches the window's shortcuts.
    bool event(QEvent* event) override;

private:
    void choose(Tool* tool, const QString& title, const QList<QWidget*>& options);
    void showHint();

    MapView* m_map;
    ActionRegistry& m_actions;
    QActionGroup* m_group;
    ToolStrip* m_strip;
    QWidget* m_bar;
    QHBoxLayout* m_options;
    QLabel* m_title;
    QLabel* m_hint;
    std::vector<std::unique_ptr<Tool>> m_tools;
};

/// `control` with a caption before it, as one of a tool's options.
QWidget* captioned(const QString& caption, QWidget* control);

} // namespace starwright
