#include "editor/dialogs/Operations.h"

#include "editor/dialogs/JobDialog.h"
#include "editor/shell/Workspace.h"

namespace starwright {

Result<Done> tryOperation(Workspace& workspace, QWidget* parent, const QString& title, const Operation& operation)
{
    Report report;
    Result<PreparedStep> step = runJob(parent, title, [&, galaxy = workspace.galaxy()](Progress& progress) {
        return attempt([&] {
            Outcome outcome = operation(galaxy, progress).value();
            report = outcome.report;
            PreparedStep prepared(galaxy, std::move(outcome.changes));
            progress.advance(0); // The last chance to cancel.
            return prepared;
        });
    });
    if (!step)
        return step.error();
    workspace.document().apply(std::move(step).value());
    Q_EMIT workspace.reported(report);
    return Done();
}

bool performOperation(Workspace& workspace, QWidget* parent, const QString& title, const Operation& operation)
{
    const Result<Done> done = tryOperation(workspace, parent, title, operation);
    if (!done)
        workspace.warn(done.error());
    return bool(done);
}

} // namespace starwright
