#include "query/Selecting.h"

#include "query/Query.h"
#include "query/QueryText.h"

namespace starwright {

Scope combined(const Galaxy& galaxy, const Scope& current, const Scope& chosen, SelectMode mode)
{
    const bool adds = mode == SelectMode::Add;
    if (mode == SelectMode::Replace || (adds && current.stars.isEmpty() && !current.query))
        return chosen;
    Scope result{adds ? current.stars | chosen.stars : current.stars - chosen.stars};
    if (current.query && chosen.query) {
        std::string query =
            adds ? eitherOf(*current.query, *chosen.query) : bothOf(*current.query, oppositeOf(*chosen.query));
        if (Query::parse(query, galaxy.chart()))
            result.query = std::move(query);
    }
    return result;
}

Scope inverted(const Galaxy& galaxy, const Scope& scope)
{
    const Scope everything{galaxy.stars(), std::string()};
    return scope.stars.isEmpty() && !scope.query ? everything
                                                 : combined(galaxy, everything, scope, SelectMode::Subtract);
}

} // namespace starwright
