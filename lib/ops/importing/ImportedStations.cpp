#include "ops/importing/ImportedStations.h"

#include "generate/NewBodies.h"
#include "generate/Systems.h"
#include "model/FieldValues.h"
#include "model/StoredSystem.h"
#include "ops/systems/StoredSystems.h"
#include "ops/systems/SystemDraft.h"

#include <algorithm>

namespace starwright {
namespace {

/// One star's system, as rows give it stations. Its names carry `starNameMark`.
class StationedSystem {
public:
    StationedSystem(const Galaxy& galaxy, Row star, bool isNew)
        : m_system(markedSystemOf(galaxy, editableStar(galaxy, star)))
        , m_starName(galaxy.name(star))
        , m_isNew(isNew)
    {
        for (std::size_t index = 0; index < m_system.bodies.size(); ++index) {
            if (m_system.bodies[index].kind == BodyKind::Station)
                m_unlisted.push_back(index);
        }
    }

    const StarSystem& system() const { return m_system; }

    /// It throws, and changes nothing, if there is no room.
    void add(const ListedStation& listed)
    {
        const std::string name = withNameReplaced(listed.name, m_starName, starNameMark);
        auto old = std::ranges::find(
            m_unlisted, name, [&](std::size_t index) -> const std::string& { return m_system.bodies[index].name; });
        if (old == m_unlisted.end() && m_isNew)
            old = m_unlisted.begin();
        const bool isUpdate = old != m_unlisted.end() && !m_isNew;
        Body& station = old == m_unlisted.end() ? newStation() : m_system.bodies[*old];
        if (old != m_unlisted.end())
            m_unlisted.erase(old);

        station.name = name;
        const auto take = [&](auto part) {
            if (!isUpdate || !(listed.details.*part).empty())
                station.station.*part = listed.details.*part;
        };
        take(&StationDetails::kind);
        take(&StationDetails::owner);
        take(&StationDetails::services);
    }

private:
    Body& newStation()
    {
        const int count = countsOf(m_system).stations;
        if (count >= SystemCounts::max || m_system.bodies.size() >= StarSystem::maxBodies)
            throw Error(Tr::tr("The system has %Ln station(s), and no room for more.", nullptr, count));
        addStations(m_system, count + 1, starNameMark);
        return m_system.bodies.back();
    }

    StarSystem m_system;
    std::string m_starName;
    bool m_isNew;
    std::vector<std::size_t> m_unlisted; ///< The places of the stations that it had, which no row has yet meant.
};

} // namespace

int addImportedStations(Draft& draft, JoinedImport& joined, const StarSet& newStars)
{
    const Galaxy& galaxy = draft.galaxy();
    std::map<Row, StationedSystem> systems;
    int count = 0;
    joined.forEachRow(&JoinedTable::stations, Tr::tr("Adding stations"), [&](const ListedStation& listed) {
        const Row star = joined.keys.find(listed.star);
        checkBody({.kind = BodyKind::Station, .name = listed.name, .station = listed.details}).value();
        systems.try_emplace(star, galaxy, star, newStars.contains(star)).first->second.add(listed);
        ++count;
    });
    if (systems.empty())
        return 0;

    std::vector<Row> rows;
    TextColumn texts;
    Column<std::uint8_t> counts;
    for (const auto& [star, stationed] : systems) {
        rows.push_back(star);
        texts.append(checkedSystemText(galaxy, star, stationed.system()));
        counts.append(std::uint8_t(countsOf(stationed.system()).stations));
    }
    draft.set(Field::System, rows, texts);
    draft.set(Field::Stations, rows, counts);
    draft.mark(StarSet::of(rows), HandEdit::Stations);
    draft.pin(StarSet::of(rows) - newStars);
    return count;
}

} // namespace starwright
