#include "ops/shaping/Thinning.h"

#include "generate/Birth.h"
#include "generate/Purpose.h"
#include "model/HandWork.h"
#include "ops/References.h"

#include <algorithm>
#include <cmath>

namespace starwright {

QString howToRelease(const Galaxy& galaxy, const StarSet& kept)
{
    const StarSet referred = kept & referredStars(galaxy);
    QStringList sentences;
    if (referred != kept)
        sentences.append(Tr::tr("Stars that were imported, added or edited are pinned until you unpin them."));
    if (!(kept & merelyImportedStars(galaxy)).isEmpty()) {
        sentences.append(Tr::tr("To thin imported stars, choose Imported too (--imported-too)."));
    } else if (!referred.isEmpty()) {
        sentences.append(Tr::tr("Drawn or imported lanes, or other work, hold %Ln star(s), which can be deleted or "
                                "erased but not unpinned.",
                                nullptr, int(referred.count())));
    }
    return sentences.join(u' ');
}

StarSet merelyImportedStars(const Galaxy& galaxy)
{
    const StarSet stars = handEditedStars(galaxy, HandEdit::AsImported);
    return stars.isEmpty() ? stars : stars - flaggedStars(galaxy, Field::Locked) - mentionedStars(galaxy);
}

StarSet starsToThin(const Galaxy& galaxy, const StarSet& stars, const Thinning& thinning, Report& report)
{
    const std::int64_t wanted = stars.count() - std::llround(double(stars.count()) * thinning.factor);
    if (wanted <= 0)
        return {};
    // With the lots of an earlier thinning, whose losers are gone, its survivors would be spared.
    const std::uint64_t lotSeed = Random(thinning.seed, std::uint64_t(galaxy.starCount())).bits();
    StarSet unkept = stars - keptStars(galaxy);
    StarSet edited = unkept & handEditedStars(galaxy);
    if (thinning.takesImported) {
        const StarSet imported = stars & merelyImportedStars(galaxy);
        unkept |= imported;
        edited |= imported & handEditedStars(galaxy, HandEdit::Other); // The other marks came with the import.
    }
    const StarSet first = randomStars(galaxy, unkept - edited, wanted, lotSeed);
    const StarSet second = randomStars(galaxy, edited, wanted - first.count(), lotSeed);
    if (!second.isEmpty()) {
        report.warnings.append(Tr::tr("There were too few untouched stars, so thinning takes %Ln edited star(s) too.",
                                      nullptr, int(second.count())));
    }
    if (const std::int64_t spared = wanted - first.count() - second.count(); spared > 0) {
        report.warnings.append(
            Tr::tr("Thinning spares pinned and locked stars, so it leaves %Ln star(s) more than was asked.", nullptr,
                   int(spared))
            + u' ' + howToRelease(galaxy, stars - unkept));
    }
    return first | second;
}

StarSet randomStars(const Galaxy& galaxy, const StarSet& stars, std::int64_t count, std::uint64_t seed)
{
    if (count <= 0)
        return {};
    if (count >= stars.count())
        return stars;
    std::vector<std::pair<std::uint64_t, Row>> lots;
    lots.reserve(std::size_t(stars.count()));
    stars.forEach([&](Row row) {
        lots.emplace_back(randomFor(seed, starKey(galaxy.table(), row), Purpose::Thinning).bits(), row);
    });
    std::ranges::nth_element(lots, lots.begin() + count);
    StarSet chosen;
    for (const auto& [lot, row] : std::span(lots).first(std::size_t(count)))
        chosen.insert(row);
    return chosen;
}

} // namespace starwright
