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

/// The rows of a table of lanes or of stations, which name their stars by source id or by name, as the file does.
struct JoinedTable {
    QString path{};
    std::vector<ListedLane> lanes{};
    std::vector<ListedStation> stations{};
};

} // namespace starwright
