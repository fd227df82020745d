#include "ops/names/NewNames.h"

#include "core/Parallel.h"
#include "core/Random.h"
#include "core/Text.h"
#include "generate/Birth.h"
#include "generate/StarNames.h"
#include "model/BlockOf.h"
#include "model/FieldValues.h"
#include "ops/names/PatternFiller.h"
#include "query/RepeatedNames.h"

#include <QRegularExpression>

namespace starwright {
namespace {

/// Fills in the names and warnings of `NewNames` whose rows are set, avoiding those in a set and adding to it.
using Namer = std::function<void(NewNames&, NameSet& taken)>;

/// Different stars draw from different lists, or a second batch would find its list used up by the first.
std::uint64_t seedFor(const Galaxy& galaxy, std::span<const Row> rows, std::uint64_t seed)
{
    return Random(seed, rows.empty() ? 0 : starKey(galaxy.table(), rows.front()), rows.size()).bits();
}

/// Gives each of `result.rows` the name that `claim(index)` returns.
template <class Claim>
void claimEach(NewNames& result, const Galaxy& galaxy, Progress& progress, Claim claim)
{
    const auto mostBytes = std::size_t(galaxy.fields()[Field::Name].max);
    progress.begin(Tr::tr("Naming stars"), std::int64_t(blockCount(result.rows.size())));
    for (Row index = 0; index < result.rows.size(); ++index) {
        if (index % blockRows == 0)
            progress.advance();
        const std::string_view name = claim(index);
        if (name.size() > mostBytes) {
            throw Error(Tr::tr("The new name of %1 would be longer than the limit of %2 bytes.")
                            .arg(displayName(galaxy, result.rows[index]).left(60), displayCount(qint64(mostBytes))));
        }
        result.names.append(name);
    }
}

void warnOfSpentStyles(NewNames& result, std::span<const NameSupply> supplies)
{
    for (const NameSupply& supply : supplies) {
        if (supply.hasRunOut()) {
            result.warnings.append(Tr::tr("The style \"%1\" ran out of names, so some end in a numeral. More examples "
                                          "would give it more names.")
                                       .arg(toQString(supply.style().name())));
        }
    }
}

NewNames withoutUnchanged(const Galaxy& galaxy, NewNames result)
{
    std::vector<Row> changed;
    for (Row index = 0; index < result.rows.size(); ++index) {
        if (result.names[index] != galaxy.name(result.rows[index])) {
            result.rows[changed.size()] = result.rows[index];
            changed.push_back(index);
        }
    }
    if (changed.size() < result.rows.size())
        result.names = result.names.gather(changed);
    result.rows.resize(changed.size());
    return result;
}

/// Runs `namer` against the names of all the other stars. Putting those in a set takes several times as long as reading
/// them, so unless a clash `isLikely`, a few stars are first named as if they were alone, and the result is checked.
NewNames nameUniquely(const Galaxy& galaxy, NewNames result, const Namer& namer, bool isLikely = false)
{
    if (result.rows.empty())
        return result;
    const StarSet others = galaxy.stars() - StarSet::of(result.rows);
    constexpr std::int64_t fewShare = 64;
    if (!isLikely && std::ssize(result.rows) * fewShare < others.count()) {
        NewNames trial = result;
        NameSet own(trial.rows.size());
        namer(trial, own);
        if (rowsNamedIn(galaxy, others, own).empty())
            return withoutUnchanged(galaxy, std::move(trial));
    }
    NameSet taken = namesOf(galaxy, others, result.rows.size());
    namer(result, taken);
    return withoutUnchanged(galaxy, std::move(result));
}

/// A Namer that gives the star in each row a name in `styles[styleOf(row)]`.
template <class StyleOf>
Namer styleNamer(const Galaxy& galaxy, const std::vector<NameStyle>& styles, StyleOf styleOf, std::uint64_t seed,
                 Progress& progress)
{
    return [&, styleOf, seed](NewNames& result, NameSet& taken) {
        std::vector<NameSupply> supplies;
        supplies.reserve(styles.size());
        for (const NameStyle& style : styles)
            supplies.emplace_back(style, seedFor(galaxy, result.rows, seed));
        claimEach(result, galaxy, progress,
                  [&](Row index) { return supplies[styleOf(result.rows[index])].claim(taken); });
        warnOfSpentStyles(result, supplies);
    };
}

NewNames inFactionStyles(const Galaxy& galaxy, std::vector<Row> rows, std::uint64_t seed, Progress& progress)
{
    std::vector<NameStyle> styles;
    std::unordered_map<std::string_view, std::size_t> styleOfFaction;
    std::map<std::string, std::size_t> styleOfName;
    for (const Faction& faction : galaxy.chart().factions) {
        if (faction.nameStyle.empty())
            continue;
        const auto [entry, isNew] = styleOfName.try_emplace(foldCase(faction.nameStyle), styles.size());
        if (isNew)
            styles.push_back(NameStyle::find(galaxy.chart(), faction.nameStyle).value());
        styleOfFaction[faction.name] = entry->second;
    }
    const TextColumn& factions = galaxy.table().typed<std::string_view>(Field::Faction);
    NewNames result{std::move(rows)};
    if (const auto left =
            std::erase_if(result.rows, [&](Row row) { return !styleOfFaction.contains(factions[row]); })) {
        result.warnings.append(
            Tr::tr("Left %Ln star(s) with no faction, or with one that has no name style.", nullptr, int(left)));
    }
    const auto styleOf = [&](Row row) { return styleOfFaction.at(factions[row]); };
    return nameUniquely(galaxy, std::move(result), styleNamer(galaxy, styles, styleOf, seed, progress));
}

/// The outline of a star's new name, or none if it is to keep its name.
using Outliner = std::function<std::optional<std::string>(Row)>;

NewNames fromOutlines(const Galaxy& galaxy, std::span<const Row> rows, const Outliner& outliner,
                      const std::vector<NamePattern::Part>& blanks, std::uint64_t seed, Progress& progress)
{
    NewNames wanted;
    TextColumn outlines;
    // Outlines without blanks are the names, unless they are taken. Known ahead, their keys hide the wait for memory.
    std::vector<NameKey> keys;
    std::atomic<int> emptyCount = 0;
    progress.begin(Tr::tr("Spelling names"), std::int64_t(blockCount(rows.size())));
    parallelInOrder(blockCount(rows.size()), [&](std::size_t block) {
        NewNames part;
        std::vector<NameKey> partKeys;
        for (const Row row : blockOf(rows, block)) {
            const std::optional<std::string> outline = outliner(row);
            if (outline && trimmed(*outline).empty()) {
                ++emptyCount;
            } else if (outline) {
                part.rows.push_back(row);
                part.names.append(trimmed(*outline));
                if (blanks.empty())
                    partKeys.push_back(nameKey(trimmed(*outline)));
            }
        }
        progress.advance();
        return [&, part = std::move(part), partKeys = std::move(partKeys)] {
            wanted.rows.insert(wanted.rows.end(), part.rows.begin(), part.rows.end());
            outlines.append(part.names);
            keys.insert(keys.end(), partKeys.begin(), partKeys.end());
        };
    });
    if (emptyCount > 0)
        wanted.warnings.append(Tr::tr("Left %Ln star(s) whose new name would be empty.", nullptr, emptyCount));

    return nameUniquely(galaxy, std::move(wanted), [&](NewNames& result, NameSet& taken) {
        PatternFiller filler(blanks, seedFor(galaxy, result.rows, seed));
        claimEach(result, galaxy, progress, [&](Row index) {
            return blanks.empty() && taken.insert(keys, index) ? outlines[index] : filler.claim(outlines[index], taken);
        });
        warnOfSpentStyles(result, filler.supplies());
        if (filler.suffixCount() > 0) {
            result.warnings.append(
                Tr::tr("A number is added to %Ln name(s) that would be shared.", nullptr, int(filler.suffixCount())));
        }
    });
}

Outliner replacer(const Galaxy& galaxy, const ReplacedNames& request)
{
    if (request.find.empty())
        throw Error(Tr::tr("There is no text to find. Give the part of the names that is to be replaced."));
    const QString find = toQString(request.find);
    const QRegularExpression expression(find, QRegularExpression::UseUnicodePropertiesOption
                                                  | (request.matchesCase ? QRegularExpression::NoPatternOption
                                                                         : QRegularExpression::CaseInsensitiveOption));
    if (request.isRegularExpression && !expression.isValid()) {
        throw Error(Tr::tr("Column %1 of the regular expression: %2.")
                        .arg(expression.patternErrorOffset() + 1)
                        .arg(expression.errorString()));
    }
    return [&, find, expression, replacement = toQString(request.replacement)](Row row) {
        const QString old = toQString(galaxy.name(row));
        QString name = old;
        if (request.isRegularExpression)
            name.replace(expression, replacement);
        else
            name.replace(find, replacement, request.matchesCase ? Qt::CaseSensitive : Qt::CaseInsensitive);
        return name == old ? std::nullopt : std::optional(name.toStdString());
    };
}

} // namespace

NewNames newNames(const Galaxy& galaxy, const StarSet& stars, const Naming& naming, std::uint64_t seed,
                  Progress& progress)
{
    std::vector<Row> rows = galaxy.inIdOrder(stars);
    if (const auto* replaced = std::get_if<ReplacedNames>(&naming))
        return fromOutlines(galaxy, rows, replacer(galaxy, *replaced), {}, seed, progress);
    if (const auto* patterned = std::get_if<PatternNames>(&naming)) {
        const NamePattern pattern = NamePattern::parse(patterned->pattern, galaxy.chart()).value();
        const auto outliner = [&](Row row) { return pattern.outline(galaxy, row); };
        return fromOutlines(galaxy, rows, outliner, pattern.blanks(), seed, progress);
    }
    const std::string& style = std::get<StyledNames>(naming).style;
    if (foldsTo(trimmed(style), factionStyle))
        return inFactionStyles(galaxy, std::move(rows), seed, progress);
    const std::vector styles{NameStyle::find(galaxy.chart(), style).value()};
    return nameUniquely(galaxy, {std::move(rows)}, styleNamer(galaxy, styles, [](Row) { return 0; }, seed, progress));
}

NewNames freshNames(const Galaxy& galaxy, const StarSet& stars, std::uint64_t seed, Progress& progress)
{
    const std::vector styles{NameStyle::find({}, catalogueStyle).value(), NameStyle::find({}, classicalStyle).value()};
    const auto styleOf = [&table = galaxy.table()](Row row) {
        const int stations = table.typed<std::uint8_t>(Field::Stations)[row];
        return deservesProperName(stations, table.number(Field::Magnitude, row)) ? 1 : 0;
    };
    return nameUniquely(galaxy, {galaxy.inIdOrder(stars)}, styleNamer(galaxy, styles, styleOf, seed, progress), true);
}

NewNames numberedNames(const Galaxy& galaxy, const StarSet& stars, Progress& progress)
{
    const auto ownName = [&](Row row) { return std::string(galaxy.name(row)); };
    return fromOutlines(galaxy, galaxy.inIdOrder(stars), ownName, {}, 0, progress);
}

} // namespace starwright
