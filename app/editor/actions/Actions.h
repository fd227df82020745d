#pragma once

#include <QList>

#include <functional>

class QDockWidget;
class QLineEdit;
class QMainWindow;
class QStatusBar;
class QWidget;

// Each group of actions has a file of its name.

namespace starwright {

class ActionRegistry;
class CentralPages;
class ChangesPanel;
class Cockpit;
class Docks;
class FactionsPanel;
class MapView;
class ToolBox;
class Workspace;

/// Undo and redo, the clipboard, and adding, renaming, deleting, pinning and locking stars.
/// `editName` lets the user type the selected star's name.
void addEditActions(ActionRegistry& actions, Workspace& workspace, MapView& map, const std::function<void()>& editName);
/// The Select menu, and typed transforms of the selection.
void addSelectActions(ActionRegistry& actions, Workspace& workspace, QWidget* window);
/// The camera's direction, the layers and the panels.
void addViewActions(ActionRegistry& actions, Workspace& workspace, Docks& docks);
/// Moving the keyboard between the map, the panels and the bars.
void addFocusActions(ActionRegistry& actions, QMainWindow* window);
/// Search, back and forward, framing, the marker and the bookmarks.
void addGoActions(ActionRegistry& actions, Workspace& workspace, QLineEdit* search);
/// Renaming many stars, name styles, and the finder of duplicate names.
void addNameActions(ActionRegistry& actions, Workspace& workspace, QWidget* window,
                    const std::function<void()>& showDuplicates);
/// The definitions of custom fields.
void addFieldActions(ActionRegistry& actions, Workspace& workspace, QWidget* window);
/// Changes to the marker, the labels and the grid.
void addChartActions(ActionRegistry& actions, Workspace& workspace, MapView& map);
/// Founding and changing the factions in `panel`, growing their territories, and placing stations.
void addFactionActions(ActionRegistry& actions, Workspace& workspace, FactionsPanel& panel, QDockWidget* dock);
/// Clearing, saving and applying filters. `editQuery` lets the user type a query.
void addFilterActions(ActionRegistry& actions, Workspace& workspace, QWidget* window, std::function<void()> editQuery);
/// Regenerating, and systems for stars that have none.
void addRegenerateActions(ActionRegistry& actions, Workspace& workspace, QWidget* window);
/// Flying, the strip of its controls, and reduced motion.
void addFlightActions(ActionRegistry& actions, Cockpit& cockpit, QMainWindow* window);
/// The Lane tool, generating and removing lanes, and showing and joining islands.
void addLaneActions(ActionRegistry& actions, Workspace& workspace, ToolBox& tools);
/// Comparing with other files in `panel` and on the map, merging, and setting up git.
void addCompareActions(ActionRegistry& actions, Workspace& workspace, MapView& map, ChangesPanel& panel,
                       QDockWidget* dock);
/// Rules, and the ways through the problems that `dock` lists. Their evidence goes on the map, and a sign of broken
/// rules in the status bar.
void addProblemActions(ActionRegistry& actions, QDockWidget* dock, MapView& map, QStatusBar* statusBar);
/// The four brushes, and their size.
void addBrushActions(ActionRegistry& actions, Workspace& workspace, ToolBox& tools);
/// Entering and leaving a system, and the System menu. It must follow the other groups, since it disables the map's
/// commands while a system is shown.
void addSystemActions(ActionRegistry& actions, CentralPages& pages);
void addHelpActions(ActionRegistry& actions, QWidget* window);

} // namespace starwright
