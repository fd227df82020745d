#include "editor/dialogs/ScopeJobs.h"

#include "editor/dialogs/JobDialog.h"
#include "editor/shell/Workspace.h"

#include <QApplication>

namespace starwright {

Result<Scope> findScope(Workspace& workspace, const std::string& query)
{
    return runJob(QApplication::activeWindow(), Tr::tr("Selecting"),
                  [&query, galaxy = workspace.galaxy()](Progress&) { return scopeOf(galaxy, query); });
}

Scope selectionScope(Workspace& workspace)
{
    const Scope selection = workspace.document().selection();
    const Result<Scope> matches = selection.query ? findScope(workspace, *selection.query) : selection;
    return matches && matches->stars == selection.stars ? selection : Scope{selection.stars};
}

} // namespace starwright
