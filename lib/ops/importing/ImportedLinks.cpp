#include "ops/importing/ImportedLinks.h"

#include "core/ShortList.h"
#include "core/Text.h"
#include "formats/table/RowRemarks.h"
#include "formats/table/SheetNumbers.h"
#include "model/Factions.h"
#include "model/FieldValues.h"
#include "query/Names.h"

#include <unordered_map>

namespace starwright {
namespace {

/// The stars that the cells of one column mean, found in one pass over all names however many cells there are.
class StarLookup {
public:
    StarLookup(const Galaxy& galaxy, const TextColumn& cells, const TextColumn& fileIds, std::span<const Row> rows)
        : m_galaxy(galaxy)
    {
        for (Row index = 0; index < cells.size(); ++index) {
            if (!cells[index].empty())
                m_matches.try_emplace(keyOf(cells[index]));
        }
        if (m_matches.empty())
            return;
        for (Row index = 0; index < rows.size(); ++index) {
            offer(keyOf(fileIds[index]), rows[index], &Matches::inFile);
            offer(foldCase(galaxy.name(rows[index])), rows[index], &Matches::inFile);
        }
        galaxy.stars().forEach([&](Row row) { offer(foldCase(galaxy.name(row)), row, &Matches::inGalaxy); });
    }

    Result<std::int32_t> find(std::string_view cell) const
    {
        if (cell.empty())
            return noStar;
        const std::string key = keyOf(cell);
        const Matches& matches = m_matches.at(key);
        const std::vector<Row>& rows = matches.inFile.empty() ? matches.inGalaxy : matches.inFile;
        if (rows.size() == 1)
            return std::int32_t(m_galaxy.id(rows.front()));
        if (rows.size() > 1)
            return Error(Tr::tr("Several stars are called \"%1\". Write id:N instead.").arg(toQString(cell)));
        if (const std::optional<StarId> id = referencedId(key); id && m_galaxy.rowOf(*id))
            return std::int32_t(*id);
        if (isMissingValue(cell))
            return noStar;
        return Error(Tr::tr("There is no star \"%1\".").arg(toQString(cell)));
    }

private:
    struct Matches {
        std::vector<Row> inFile;
        std::vector<Row> inGalaxy;
    };

    static std::string keyOf(std::string_view cell)
    {
        const bool isBareId = cell.find_first_not_of("0123456789") == std::string_view::npos;
        return (isBareId ? "id:" : "") + foldCase(cell);
    }

    void offer(const std::string& key, Row row, std::vector<Row> Matches::* list)
    {
        const auto found = m_matches.find(key);
        if (found == m_matches.end())
            return;
        if (std::vector<Row>& rows = found->second.*list; rows.empty() || rows.back() != row)
            rows.push_back(row);
    }

    const Galaxy& m_galaxy;
    std::unordered_map<std::string, Matches> m_matches;
};

} // namespace

void linkFactions(StarTable& stars, Chart& chart, Report& report)
{
    const TextColumn written = stars.typed<std::string_view>(Field::Faction);
    std::unordered_map<std::string_view, std::string> spellings;
    QStringList added;
    std::vector<Row> rows;
    TextColumn names;
    for (Row row = 0; row < written.size(); ++row) {
        const std::string_view name = trimmed(written[row]);
        if (written[row].empty())
            continue;
        const auto [entry, isNew] = spellings.try_emplace(name, name);
        if (isNew && !name.empty()) {
            if (const Result<std::size_t> known = findFaction(chart, name)) {
                entry->second = chart.factions[known.value()].name;
            } else if (chart.factions.size() < maxFactions) {
                chart.factions.push_back({entry->second, freshFactionColor(chart.factions)});
                added.append(toQString(name));
            } else {
                throw Error(Tr::tr("The faction column names more factions than the %1 that a galaxy can have. Give "
                                   "the column another heading, such as tags.")
                                .arg(maxFactions));
            }
        }
        if (entry->second != written[row]) {
            rows.push_back(row);
            names.append(entry->second);
        }
    }
    stars.assign(Field::Faction, rows, names);
    if (!added.isEmpty()) {
        report.warnings.append(
            Tr::tr("The import adds %Ln faction(s): %1.", nullptr, int(added.size())).arg(shortList(added)));
    }
}

void linkStarFields(Draft& draft, const ImportedStars& file, std::span<const Row> rows, bool skipBadCells,
                    Report& report)
{
    const Galaxy galaxy = draft.galaxy();
    for (const FieldInfo& info : galaxy.fields()) {
        if (info.type != FieldType::Star)
            continue;
        const TextColumn& cells = file.stars.typed<std::string_view>(info.field);
        const StarLookup lookup(galaxy, cells, file.fileIds, rows);
        Column<std::int32_t> ids;
        int badCells = 0;
        for (Row index = 0; index < rows.size(); ++index) {
            const Result<std::int32_t> id = lookup.find(cells[index]);
            ids.append(id ? id.value() : std::int32_t{noStar});
            if (id || ++badCells > 1)
                continue;
            const QString problem =
                Tr::tr("The \"%1\" of %2: %3").arg(info.label, displayName(galaxy, rows[index]), id.error().message());
            if (!skipBadCells)
                throw badRowError(problem);
            report.warnings.append(problem);
        }
        if (badCells > 0)
            report.warnings.append(
                Tr::tr("The import leaves the \"%1\" of %Ln star(s) empty.", nullptr, badCells).arg(info.label));
        draft.set(info.field, rows, ids);
    }
}

} // namespace starwright
