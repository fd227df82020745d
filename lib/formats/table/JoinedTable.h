#pragma once

#include "model/StarSystem.h"

#include <QString>

#include <cstdint>

namespace starwright {

/// Where a row stands in its file.
struct RowPlace {
    std::int64_t line = 0;
    bool mayBeComment = false; ///< It looks like a comment or the header, and is one unless it names real stars.
};

struct ListedLane {
    RowPlace place;
    std::string from;
    std::string to;
    bool isOneWay = false;
    bool isWormhole = false;
};

struct ListedStation {
    RowPlace place;
    std::string star;
    std::string name;
    StationDetails details{};
};

struct ListedBody {
    RowPlace place;
    std::string star; ///< Always a source id.
    Body body;
};

/// The rows of a table of lanes, stations or bodies, which name their stars by source id or by name, as the file does.
struct JoinedTable {
    QString path{};
    std::vector<ListedLane> lanes{};
    std::vector<ListedStation> stations{};
    std::vector<ListedBody> bodies{};
};

} // namespace starwright
