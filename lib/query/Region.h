#pragma once

#include "model/Galaxy.h"
#include "query/QueryText.h"

#include <memory>

namespace starwright {

struct Condition;

/// A part of space, given by a query that is about place alone. It can be asked about any point, from any thread, and
/// copying it is cheap. QueryText.h writes such queries.
class Region {
public:
    /// Everywhere.
    Region() = default;
    /// Fails, naming the term, unless `query` uses only x, y, z, quadrant, sector, within, along, inside, seen, and
    /// saved filters of those.
    static Result<Region> of(const Galaxy& galaxy, std::string_view query);

    /// The same region in plain coordinates, which outlives the stars, the grid and the filters that the query named.
    const std::string& text() const { return m_text; }
    bool contains(const Vec3& point) const;
    /// Whether the query was blank.
    bool isEverywhere() const { return !m_root; }

private:
    std::string m_text;
    std::shared_ptr<const Condition> m_root;
};

} // namespace starwright
