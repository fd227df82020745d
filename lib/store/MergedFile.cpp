#include "store/MergedFile.h"

#include "store/LockedFile.h"
#include "store/Schema.h"
#include "store/StoredChart.h"
#include "store/WholeSave.h"

#include <algorithm>

namespace starwright {

Result<bool> hasForeignSchema(const QString& path)
{
    return attempt([&] {
        const Database database = lockGalaxyFile(path, Access::Read);
        return !hasOriginalSchema(database, FieldTable::of(readChartAsStored(database)));
    });
}

Result<GalaxyFile> saveMerge(LoadedGalaxy loaded, ChangeSet changes, const Galaxy& merged, Progress& progress)
{
    return attempt([&] {
        Galaxy& galaxy = loaded.galaxy;
        // Only a new file gets a recipe.
        if (galaxy.header().recipe != merged.header().recipe) {
            if (hasForeignSchema(loaded.file.path).value()) {
                throw Error(Tr::tr("The other side changed the table \"recipe\", and this file has tables or columns "
                                   "of another program. Nothing was saved. Make the same change here first."));
            }
            return attemptOnFile(loaded.file.path, [&] { return replaceUnchangedFile(merged, loaded.file, progress); })
                .value();
        }
        const bool hasChanges = !changes.isEmpty();
        StarSet rows = galaxy.swap(changes).rows;

        // A save retires the id of every row without a star, so stars with the other side's retired ids come and go.
        std::vector<StarId> retiring;
        std::ranges::set_difference(merged.retiredIds(), galaxy.retiredIds(), std::back_inserter(retiring));
        if (!retiring.empty()) {
            ChangeSet passing;
            for (const StarId id : retiring)
                passing.added.typed<std::int32_t>(Field::Id).append(std::int32_t(id));
            passing.added.fillDefaults();
            rows |= galaxy.swap(passing).rows;
            galaxy.swap(passing);
        }
        return hasChanges || !retiring.empty() ? saveChanges(galaxy, rows, loaded.file, progress).value() : loaded.file;
    });
}

} // namespace starwright
