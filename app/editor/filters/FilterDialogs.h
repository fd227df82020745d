#pragma once

#include <string>

class QWidget;

// What the Filters panel and the Select menu do with saved filters.

namespace starwright {

class Workspace;

/// Asks for a name, and saves the window's filter under it. It returns the name, or an empty one if nothing was saved.
std::string askToSaveFilter(Workspace& workspace, QWidget* parent, const std::string& suggestedName = {});
/// It returns the name that the filter has afterwards.
std::string askToRenameFilter(Workspace& workspace, QWidget* parent, const std::string& name);
void deleteSavedFilter(Workspace& workspace, QWidget* parent, const std::string& name);
/// Makes a saved filter's query the window's filter.
void applySavedFilter(Workspace& workspace, const std::string& name);

} // namespace starwright
