#include "ops/importing/ImportedBodies.h"

#include "core/Text.h"
#include "generate/Systems.h"
#include "model/StoredSystem.h"
#include "ops/systems/StoredSystems.h"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

namespace starwright {
namespace {

/// In their own order, but that a body waits for its parent. Those whose parent never comes are last.
StarSystem parentsFirst(std::span<const ListedBody* const> rows)
{
    StarSystem system;
    std::set<BodyId> placed;
    std::multimap<BodyId, const Body*> waiting;
    for (const ListedBody* row : rows) {
        if (const std::optional<BodyId> parent = row->body.parent; parent && !placed.contains(*parent)) {
            waiting.emplace(*parent, &row->body);
            continue;
        }
        system.bodies.push_back(row->body);
        for (std::size_t index = system.bodies.size() - 1; index < system.bodies.size(); ++index) {
            const BodyId id = system.bodies[index].id;
            placed.insert(id);
            const auto [first, last] = waiting.equal_range(id);
            std::for_each(first, last, [&](const auto& child) { system.bodies.push_back(*child.second); });
            waiting.erase(first, last);
        }
    }
    for (const auto& orphan : waiting)
        system.bodies.push_back(*orphan.second);
    return system;
}

/// The rows of one star, and once they have been checked, its system.
struct Host {
    Row star = 0;
    bool isAmbiguous = false;
    std::vector<const ListedBody*> rows{};
    std::string text{};
    SystemCounts counts{};
};

void storeSystems(Draft& draft, const std::map<Row, const Host*>& hosts)
{
    std::vector<Row> rows;
    TextColumn texts;
    for (const auto& [star, host] : hosts) {
        rows.push_back(star);
        texts.append(host->text);
    }
    draft.set(Field::System, rows, texts);
    for (const auto& [field, count] :
         {std::pair(Field::Planets, &SystemCounts::planets), std::pair(Field::Habitable, &SystemCounts::habitable),
          std::pair(Field::Stations, &SystemCounts::stations)}) {
        Column<std::uint8_t> counts;
        for (const auto& entry : hosts)
            counts.append(std::uint8_t(entry.second->counts.*count));
        draft.set(field, rows, counts);
    }
}

} // namespace

void addImportedBodies(Draft& draft, JoinedImport& joined, const StarSet& newStars)
{
    if (std::ranges::all_of(joined.tables, [](const JoinedTable& table) { return table.bodies.empty(); }))
        return;
    const Galaxy& galaxy = draft.galaxy();
    std::unordered_map<std::string, Host> hosts;
    newStars.forEach([&](Row star) {
        const auto [entry, isNew] =
            hosts.try_emplace(std::string(galaxy.table().text(Field::SourceId, star)), Host{star});
        entry->second.isAmbiguous = !isNew;
    });
    joined.forEachRow(&JoinedTable::bodies, Tr::tr("Reading systems"), [&](const ListedBody& listed) {
        const auto host = hosts.find(listed.star);
        if (host == hosts.end() || host->second.isAmbiguous) {
            throw Error(
                Tr::tr("No single star of this import has the id \"%1\". A table of bodies must come with its own "
                       "table of stars.")
                    .arg(toQString(listed.star)));
        }
        checkBody(listed.body).value();
        host->second.rows.push_back(&listed);
    });

    std::map<Row, const Host*> sound;
    joined.forEachRow(&JoinedTable::bodies, Tr::tr("Adding systems"), [&](const ListedBody& listed) {
        const auto found = hosts.find(listed.star);
        if (found == hosts.end() || found->second.rows.empty() || found->second.rows.front() != &listed)
            return;
        Host& host = found->second;
        const StarSystem system = withNamesReplaced(parentsFirst(host.rows), galaxy.name(host.star), starNameMark);
        // A lone star is left unstored if it can be, so that it may still be given generated planets.
        if (system.bodies.size() == 1 && system == markedSystemOf(galaxy, host.star))
            return;
        host.text = checkedSystemText(galaxy, host.star, system);
        host.counts = countsOf(system);
        sound.emplace(host.star, &host);
    });
    if (!sound.empty())
        storeSystems(draft, sound);
}

} // namespace starwright
