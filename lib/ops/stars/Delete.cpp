#include "ops/stars/Delete.h"

#include "ops/References.h"
#include "ops/lanes/MendLanes.h"
#include "ops/shaping/Clearings.h"

namespace starwright {

Result<Outcome> deleteStars(const Galaxy& galaxy, const Scope& scope, Dependents dependents)
{
    return attempt([&] {
        Report report;
        const StarSet stars = withoutLocked(galaxy, scope.stars, report);
        if (dependents == Dependents::Untold) {
            for (const QString& dependent : describeDependents(galaxy, stars))
                report.warnings.append(Tr::tr("This depended on what was deleted: %1").arg(dependent));
        }
        Draft draft(galaxy);
        draft.remove(stars);
        Progress unwatched;
        mendLanes(draft, report, unwatched);
        if (scope.query && !stars.isEmpty())
            addClearing(draft, *scope.query);
        const int count = int(stars.count());
        report.summary = Tr::tr("Deleted %Ln star(s).", nullptr, count);
        return Outcome{draft.changes(Tr::tr("Delete Star(s)", nullptr, count)), report};
    });
}

} // namespace starwright
