#pragma once

#include "formats/table/JoinedTable.h"
#include "model/Galaxy.h"

#include <unordered_map>

namespace starwright {

/// The stars that tables of lanes and stations name, found in one pass over the galaxy however many rows there are.
/// A key is a source id or a name, in any case, or else `id:N`. Stars that came with the tables go before the others.
class StarKeys {
public:
    StarKeys(Galaxy galaxy, const StarSet& newStars, std::span<const JoinedTable> tables);

    /// The one star that a key of the tables means. It throws if there is none, or several.
    Row find(std::string_view key) const;

private:
    struct Match {
        Row row = 0;
        int count = 0;
        bool isNew = false;
    };

    void offer(const std::string& key, Row row, bool isNew);

    Galaxy m_galaxy;
    std::unordered_map<std::string, Match> m_matches;
};

} // namespace starwright
