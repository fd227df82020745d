#include "cli/ReplacedVersion.h"

#include "ops/Outcome.h"
#include "recovery/EarlierVersions.h"

namespace starwright::cli {

void keepReplacedVersion(const LoadedGalaxy& loaded, const PreparedStep& step, const GalaxyFile& saved,
                         Console& console)
{
    constexpr int fewStars = 100;
    const bool isWhole = loaded.galaxy.header().loadedIds == IdRange();
    const bool isSlight = step.change.rows.count() <= fewStars && step.galaxy.starCount() >= loaded.galaxy.starCount();
    if (qgetenv("STARWRIGHT_VERSIONS") == "off" || (!isWhole && isSlight))
        return;
    const Result<Done> kept = attempt([&] {
        if (isWhole)
            return keepVersion(loaded, {step.galaxy, saved}, console.progress()).value();
        const LoadedGalaxy whole = loadGalaxy(saved.path, console.progress()).value();
        if (whole.file.revision != saved.revision)
            throw Error(Tr::tr("Another program has saved the file since."));
        const LoadedGalaxy before{PreparedStep(whole.galaxy, step.undoRecord).galaxy, loaded.file};
        return keepVersion(before, whole, console.progress()).value();
    });
    if (kept)
        return;
    const QString warning = Tr::tr("The galaxy was saved, but the version before it was not kept. %1");
    console.tell(Report{
        {}, {kept.error().isCancellation() ? warning.arg(QString()).trimmed() : warning.arg(kept.error().message())}});
}

} // namespace starwright::cli
