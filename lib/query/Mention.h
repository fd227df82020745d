#pragma once

#include "model/Chart.h"

namespace starwright {

/// Something that the designer has named and that a query can use: a field, a value of a field, a saved filter or
/// a saved route. It works on the text alone, so it needs no chart. A pattern mentions no value, whatever it fits.
class Mention {
public:
    static Mention ofField(std::string_view name) { return {Kind::OfField, name, name}; }
    /// A choice, a faction or a sector's given name.
    static Mention ofValue(std::string_view field, std::string_view name) { return {Kind::OfValue, field, name}; }
    static Mention ofFilter(std::string_view name) { return {Kind::OfCall, "filter", name}; }
    static Mention ofRoute(std::string_view name) { return {Kind::OfCall, "route", name}; }

    const std::string& name() const { return m_name; }
    bool isIn(std::string_view query) const;
    std::string renamedIn(std::string_view query, std::string_view newName) const;
    /// For a value: `query` as it would be if no star had that value.
    std::string erasedFrom(std::string_view query) const;

private:
    enum class Kind { OfField, OfValue, OfCall };

    Mention(Kind kind, std::string_view field, std::string_view name);

    Kind m_kind;
    std::string m_foldedField; ///< Or the function that takes the name.
    std::string m_name;
};

/// `query`, which was written for the grid `before`, with each sector that it names called as it is in `after`.
std::string withSectorsRenamed(std::string_view query, const Grid& before, const Grid& after);

/// The same for all that a chart names. Where a new name has taken an old one's place in a list that is otherwise the
/// same, that counts as a renaming.
std::string withRenames(std::string_view query, const Chart& before, const Chart& after);

} // namespace starwright
