#include "ops/shaping/Regenerate.h"

#include "core/Text.h"
#include "generate/Lookalikes.h"
#include "model/NewIds.h"
#include "model/StoredSystem.h"
#include "ops/References.h"
#include "ops/shaping/Clearings.h"
#include "ops/shaping/Passes.h"
#include "ops/shaping/Thinning.h"
#include "ops/systems/GenerateSystems.h"

#include <QRandomGenerator>

#include <cmath>

namespace starwright {
namespace {

Region regionOf(const Galaxy& galaxy, const Scope& scope)
{
    const QString otherLayers = Tr::tr("Thinning, and the layers names, systems and stations, work on any stars.");
    if (!scope.query) {
        throw Error(Tr::tr("New stars need a region of space, and these stars were picked one by one. Select with a "
                           "box, a lasso or a sphere. %1")
                        .arg(otherLayers));
    }
    Result<Region> region = regionMeant(galaxy, *scope.query);
    if (!region)
        throw Error(Tr::tr("New stars need a region of space. %1 %2").arg(region.error().message(), otherLayers));
    return std::move(region).value();
}

/// Whether each of them has a sector, and so an address.
bool areInGrid(const Galaxy& galaxy, const StarSet& stars)
{
    Box box;
    stars.forEach([&](Row row) { box.include(galaxy.position(row)); });
    return !box.isEmpty() && galaxy.grid().cellAt(box.min) && galaxy.grid().cellAt(box.max);
}

void check(const Regenerate& request)
{
    const RegenerationLayers& layers = request.layers;
    if (!layers.stars && !layers.names && !layers.systems && !layers.stations)
        throw Error(Tr::tr("Choose at least one layer."));
    if (!request.density)
        return;
    if (std::isnan(*request.density) || *request.density < 0 || *request.density > Regenerate::maxDensity)
        throw Error(Tr::tr("The density must be a factor from 0 to %1.").arg(Regenerate::maxDensity));
    if (!layers.stars)
        throw Error(Tr::tr("A density adds or removes stars, so it needs the stars layer."));
}

/// One run of `regenerate`.
class Regeneration {
public:
    Regeneration(const Galaxy& galaxy, const Regenerate& request, Progress& progress)
        : m_galaxy(galaxy)
        , m_request(request)
        , m_progress(progress)
        , m_isReseeding(request.seed || !request.density)
        , m_seed(request.seed.value_or(m_isReseeding ? QRandomGenerator::global()->bounded(1'000'000U) : 0))
        , m_scope(request.scope.stars & galaxy.stars())
        , m_kept(m_scope & keptStars(galaxy))
        , m_edited(request.releasesEdited ? StarSet() : (m_scope - m_kept) & handEditedStars(galaxy))
        , m_stationShare(usualStationShare(galaxy))
        , m_draft(galaxy)
    {
    }

    Outcome run()
    {
        if (m_request.forgetsClearings)
            m_draft.apply(forgetClearings(m_galaxy).changes);
        if (m_request.releasesEdited)
            m_draft.mark((m_scope - m_kept) & handEditedStars(m_galaxy), HandEdit::Any, false);
        const StarSet stored = starsWithStoredSystem(m_galaxy) - m_kept;
        const StarSet newcomers = m_request.layers.stars ? changeStars() : StarSet();

        const RegenerationLayers& layers = m_request.layers;
        const StarSet redrawn = m_isReseeding && !layers.stars ? m_scope - m_kept : StarSet();
        const StarSet relaid = redrawn - handEditedStars(m_draft.galaxy(), HandEdit::Picked);
        const StarSet rebuilt = layers.systems ? redrawn - (stored & m_edited) : StarSet();
        const StarSet restationed =
            layers.stations ? relaid - handEditedStars(m_draft.galaxy(), HandEdit::Stations) - (stored - rebuilt)
                            : StarSet();
        const StarSet renamed = layers.names ? relaid - handEditedStars(m_draft.galaxy(), HandEdit::Name) : StarSet();
        giveSystems(m_draft, rebuilt, m_seed);
        giveStations(m_draft, restationed, m_stationShare, m_seed);
        nameAndLayPasses(m_draft, {newcomers, renamed, restationed}, m_seed, m_report, m_progress);

        if (const int lost = int((stored - starsWithStoredSystem(m_draft.galaxy())).count()); lost > 0) {
            m_report.warnings.append(Tr::tr(
                "This discards %Ln edited or imported system(s). Pin a star to keep its system.", nullptr, lost));
        }

        m_progress.begin(Tr::tr("Gathering the changes"), 0);
        ChangeSet changes = m_draft.changes(Tr::tr("Regenerate"));
        m_report.summary = summary(changes);
        if (changes.isEmpty() && m_report.warnings.isEmpty() && !m_kept.isEmpty() && m_kept == m_scope)
            m_report.warnings.append(howToRelease(m_galaxy, m_kept));
        return {std::move(changes), m_report};
    }

private:
    /// Thins, replaces and adds stars. It returns the new ones.
    StarSet changeStars()
    {
        const double density = m_request.density.value_or(1);
        const StarSet going =
            starsToThin(m_draft.galaxy(), m_scope, {density, m_seed, m_request.thinsImported}, m_report);
        if (const auto cut =
                int(std::ranges::count(lanesTouching(m_galaxy, going & m_kept), true, &Lane::isHandMade))) {
            m_report.warnings.append(Tr::tr("This cuts %Ln imported lane(s).", nullptr, cut));
        }
        m_kept -= going;
        if (!m_isReseeding && density <= 1) {
            m_draft.remove(going);
            return {};
        }

        const Region region = regionOf(m_galaxy, m_request.scope);
        const std::int64_t extra =
            std::max<std::int64_t>(std::llround(double(m_scope.count()) * density) - m_scope.count(), 0);
        checkStarCount(m_galaxy.starCount() + extra).value();
        const Clearings clearings(m_draft.galaxy());
        const bool staysInGrid = areInGrid(m_galaxy, m_scope);
        const auto allows = [&](const Vec3& place) {
            return region.contains(place) && (!staysInGrid || m_galaxy.grid().cellAt(place))
                   && !clearings.contains(place);
        };
        // A star in a clearing was put or left there by the designer, and no other could take its place.
        const StarSet models = m_scope - clearings.starsInside(m_galaxy, m_scope);
        const StarSet replaced = m_isReseeding ? models - going - m_kept - m_edited : StarSet();

        requireMemoryForNewStars(replaced.count() + extra);
        std::vector<Birth> births = drawSuccessors(m_galaxy, {replaced, m_seed, allows}, m_progress);
        std::ranges::copy(drawCompanions(m_galaxy, {models, m_seed, allows}, std::size_t(extra), m_progress),
                          std::back_inserter(births));
        if (extra > 0 && models.isEmpty())
            m_report.warnings.append(Tr::tr("No star was added, since all of these lie in erased regions."));
        m_draft.remove(going | replaced);
        return births.empty() ? StarSet() : m_draft.add(starsBornAs(births, m_stationShare, m_seed));
    }

    /// A line for each count. It has no tense, since it serves as the preview too.
    QString summary(const ChangeSet& changes) const
    {
        const auto edited = [&](Field field) {
            const auto edit = std::ranges::find(changes.edits, field, &FieldEdit::field);
            return edit == changes.edits.end() ? 0 : int(edit->stars.size());
        };
        QStringList sentences;
        const auto tell = [&](int count, const QString& sentence) {
            if (count > 0)
                sentences.append(sentence);
        };
        const int removed = int(changes.removed.size());
        tell(removed, Tr::tr("%Ln star(s) removed.", nullptr, removed));
        const int added = int(changes.added.size());
        tell(added, Tr::tr("%Ln star(s) added.", nullptr, added));
        const int names = edited(Field::Name);
        tell(names, Tr::tr("%Ln star(s) renamed.", nullptr, names));
        const int systems = edited(Field::SystemSeed);
        tell(systems, Tr::tr("%Ln system(s) replaced.", nullptr, systems));
        const int stations = edited(Field::Stations);
        tell(stations, Tr::tr("Stations changed at %Ln star(s).", nullptr, stations));
        if (sentences.isEmpty())
            sentences.append(Tr::tr("No star changed."));

        const int pinned = int(m_kept.count());
        tell(pinned, Tr::tr("%Ln pinned or locked star(s) kept.", nullptr, pinned));
        const int marked = m_request.layers.stars ? int((m_edited & m_draft.galaxy().stars()).count()) : 0;
        tell(marked, Tr::tr("%Ln edited star(s) kept.", nullptr, marked));
        if (m_request.forgetsClearings)
            sentences.append(forgetClearings(m_galaxy).report.summary);
        if (m_isReseeding)
            sentences.append(Tr::tr("Seed %1.").arg(m_seed));
        return sentences.join(u'\n');
    }

    const Galaxy& m_galaxy;
    const Regenerate& m_request;
    Progress& m_progress;
    bool m_isReseeding;
    std::uint64_t m_seed;
    StarSet m_scope;
    StarSet m_kept;
    StarSet m_edited; ///< Not kept, but with a value that was set by hand.
    double m_stationShare;
    Draft m_draft;
    Report m_report;
};

} // namespace

Result<RegenerationLayers> RegenerationLayers::parse(std::string_view text)
{
    RegenerationLayers layers{false, false, false, false};
    const std::map<std::string, bool*> flags{{"stars", &layers.stars},
                                             {"names", &layers.names},
                                             {"systems", &layers.systems},
                                             {"stations", &layers.stations}};
    for (const QString& word : toQString(text).split(u',')) {
        const auto flag = flags.find(foldCase(word.trimmed().toStdString()));
        if (flag == flags.end())
            return Error(
                Tr::tr("There is no layer \"%1\". The layers are stars, names, systems and stations.").arg(word));
        *flag->second = true;
    }
    return layers;
}

Result<Outcome> regenerate(const Galaxy& galaxy, const Regenerate& request, Progress& progress)
{
    return attempt([&] {
        check(request);
        return Regeneration(galaxy, request, progress).run();
    });
}

} // namespace starwright
