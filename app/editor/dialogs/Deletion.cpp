#include "editor/dialogs/Deletion.h"

#include "editor/dialogs/JobDialog.h"
#include "editor/dialogs/Messages.h"
#include "editor/dialogs/Operations.h"
#include "editor/shell/Workspace.h"
#include "model/FieldValues.h"
#include "model/HandWork.h"
#include "ops/References.h"
#include "ops/chart/Routes.h"
#include "ops/stars/Delete.h"

namespace starwright {

bool mayDelete(Workspace& workspace, QWidget* parent, const StarSet& stars)
{
    const Galaxy& galaxy = workspace.galaxy();
    const StarSet going = stars - flaggedStars(galaxy, Field::Locked);
    const Result<QStringList> dependents = runJob(parent, Tr::tr("Deleting"), [galaxy, &going](Progress& progress) {
        return attempt([&] {
            QStringList sentences = describeDependents(galaxy, going) + describeDetours(galaxy, going, progress);
            progress.advance(0);
            return sentences;
        });
    });
    if (!dependents) {
        showError(parent, Tr::tr("Nothing was deleted."), dependents.error());
        return false;
    }
    if (dependents->isEmpty())
        return true;

    constexpr qsizetype maxShown = 10;
    QStringList lines = dependents->mid(0, maxShown);
    if (dependents->size() > maxShown)
        lines.append(Tr::tr("There are %Ln more reference(s).", nullptr, int(dependents->size() - maxShown)));
    lines.append(u'\n' + Tr::tr("Deleting clears these references. Undo brings them back."));
    const int count = int(going.count());
    const QString question = count == 1 ? Tr::tr("Delete %1?").arg(displayName(galaxy, going.rows().front()))
                                        : Tr::tr("Delete %Ln star(s)?", nullptr, count);
    return confirm(parent, question, lines.join(u'\n'), Tr::tr("&Delete"));
}

void performDeletion(Workspace& workspace, QWidget* parent, const Scope& scope)
{
    performOperation(workspace, parent, Tr::tr("Deleting"),
                     [&](const Galaxy& galaxy, Progress&) { return deleteStars(galaxy, scope, Dependents::Told); });
}

} // namespace starwright
