#pragma once

namespace starwright {

class ActionRegistry;
class MapView;
class Workspace;

/// Cut, copy, paste and duplicate, for whole stars.
void addClipboardActions(ActionRegistry& actions, Workspace& workspace, MapView& map);

/// Whether the clipboard has stars from this editor or from another.
bool clipboardHoldsStars();

} // namespace starwright
