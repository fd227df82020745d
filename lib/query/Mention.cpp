#include "query/Mention.h"

#include "core/Text.h"
#include "query/Terms.h"

#include <algorithm>
#include <functional>

namespace starwright {
namespace {

/// Calls `rename(old, new)` for each item of `before` whose name is gone, and whose place a new name has in `after`.
template <class Item, class NameOf, class Rename>
void forEachRename(const std::vector<Item>& before, const std::vector<Item>& after, NameOf nameOf, const Rename& rename)
{
    for (std::size_t index = 0; before.size() == after.size() && index < before.size(); ++index) {
        const std::string& oldName = std::invoke(nameOf, before[index]);
        const std::string& newName = std::invoke(nameOf, after[index]);
        if (oldName != newName && std::ranges::count(after, oldName, nameOf) == 0
            && std::ranges::count(before, newName, nameOf) == 0)
            rename(oldName, newName);
    }
}

/// What a query can call the sector of `after` that lies where `cell` of `before` did; none if that is off the grid.
std::optional<std::string> successorOf(GridCell cell, const Grid& before, const Grid& after)
{
    const std::optional<GridCell> heir = after.cellAt(before.pointAt(cell.column + 0.5, cell.row + 0.5));
    if (!heir)
        return std::nullopt;
    const auto named = after.sectorNames.find(*heir);
    return named != after.sectorNames.end() && isSectorName(named->second) ? named->second : after.addressText(heir);
}

} // namespace

Mention::Mention(Kind kind, std::string_view field, std::string_view name)
    : m_kind(kind)
    , m_foldedField(foldCase(field))
    , m_name(name)
{
}

bool Mention::isIn(std::string_view query) const
{
    return renamedIn(query, m_name + '_') != query;
}

std::string Mention::renamedIn(std::string_view query, std::string_view newName) const
{
    const std::string folded = foldCase(m_name);
    return rewriteTerms(query, [&](WrittenTerm term) {
        if (m_kind == Kind::OfField && term.isAbout(m_foldedField))
            term.name = Token::of(newName);
        const bool holdsNames = m_kind == Kind::OfCall
                                    ? term.isCallOf(m_foldedField)
                                    : m_kind == Kind::OfValue && term.isAbout(m_foldedField) && term.testsEquality();
        for (Token& value : term.values) {
            if (holdsNames && foldsTo(trimmed(value.text), folded))
                value = Token::of(newName);
        }
        return term.spelling();
    });
}

std::string Mention::erasedFrom(std::string_view query) const
{
    const std::string folded = foldCase(m_name);
    return rewriteTerms(query, [&](WrittenTerm term) {
        if (m_kind == Kind::OfValue && term.isAbout(m_foldedField) && term.testsEquality())
            term.eraseValues([&](const Token& value) { return foldsTo(trimmed(value.text), folded); });
        return term.spelling();
    });
}

std::string withSectorsRenamed(std::string_view query, const Grid& before, const Grid& after)
{
    std::string text(query);
    if (before.sectorNames == after.sectorNames)
        return text;
    for (const auto& [cell, name] : before.sectorNames) {
        const bool isKept = std::ranges::any_of(after.sectorNames, [folded = foldCase(name)](const auto& sector) {
            return foldsTo(sector.second, folded);
        });
        if (const std::optional<std::string> heir = successorOf(cell, before, after);
            heir && !isKept && isSectorName(name))
            text = Mention::ofValue("sector", name).renamedIn(text, *heir);
    }
    return text;
}

std::string withRenames(std::string_view query, const Chart& before, const Chart& after)
{
    std::string text = withSectorsRenamed(query, before.grid, after.grid);
    const auto renaming = [&text](const auto& mentionOf) {
        return [&text, mentionOf](const std::string& oldName, const std::string& newName) {
            text = mentionOf(oldName).renamedIn(text, newName);
        };
    };
    forEachRename(before.savedFilters, after.savedFilters, &SavedFilter::name, renaming(&Mention::ofFilter));
    forEachRename(before.routes, after.routes, &Journey::name, renaming(&Mention::ofRoute));
    forEachRename(before.factions, after.factions, &Faction::name,
                  renaming(std::bind_front(&Mention::ofValue, "faction")));
    forEachRename(before.customFields, after.customFields, &CustomField::name, renaming(&Mention::ofField));
    if (before.customFields.size() == after.customFields.size()) {
        for (std::size_t index = 0; index < after.customFields.size(); ++index) {
            const CustomField& field = after.customFields[index];
            forEachRename(before.customFields[index].choices, field.choices, std::identity(),
                          renaming(std::bind_front(&Mention::ofValue, field.name)));
        }
    }
    return text;
}

} // namespace starwright
