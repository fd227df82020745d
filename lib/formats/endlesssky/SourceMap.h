#pragma once

#include "core/Vector.h"
#include "formats/endlesssky/Mentions.h"
#include "model/SourceFile.h"

#include <deque>

namespace starwright::endlesssky {

inline constexpr std::string_view formatId = "endless-sky";
/// What the game calls the government of a system that nobody holds.
inline constexpr std::string_view noGovernment = "Uninhabited";

/// The lines of one repeated key, such as `link`, over all the nodes that define or patch a thing.
struct KeyLines {
    std::vector<const DataNode*> inForce{};
    std::vector<const DataNode*> overruled{}; ///< Replaced or removed by a later line.
    const DataNode* last = nullptr;           ///< Of any kind, a `remove` too.
};

/// All that the files say of one system that has a position.
struct SourceSystem {
    std::string_view name;
    const DataNode* node = nullptr; ///< The last that gives it a position.
    Vec2 position{0};               ///< In map units, with +y down.
    const DataNode* governmentHolder = nullptr;
    std::string_view government{};
    KeyLines links{};
    KeyLines objects{};
};

/// All that the files say of one planet.
struct SourcePlanet {
    std::vector<const DataNode*> nodes{};
    std::vector<const DataNode*> portLines{};
    bool isWormhole = false;

    bool isPort() const { return !portLines.empty() && !isWormhole; }
    /// The last line with this key. Null if there is none.
    const DataNode* line(std::string_view key) const;
};

/// A government that a system has.
struct SourceGovernment {
    std::string faction;             ///< Factions differ by more than case and spaces, so several may share one.
    const DataNode* color = nullptr; ///< Its line, if that holds three numbers.
};

/// What the files of one import say, read as the game reads them: in order, with later nodes patching earlier ones.
/// The importer makes a galaxy of this, and the exporter compares the galaxy with it.
struct SourceMap {
    /// It throws if a file cannot be parsed.
    explicit SourceMap(std::span<const SourceFile> sources);

    std::deque<DataFile> files;
    std::vector<SourceSystem> systems; ///< In the order of their first positions.
    std::unordered_map<std::string_view, std::size_t> placeOfSystem;
    std::vector<const DataNode*> unplacedSystems; ///< Patches to systems that are defined elsewhere, or nowhere.
    std::map<std::string_view, SourcePlanet> planets;
    std::map<std::string_view, SourceGovernment> governments; ///< Those that are defined or that a system has.
    Mentions mentions;

    /// The places in `systems` of those that `file` gives a position, in its order.
    std::vector<std::size_t> systemsOf(const DataFile& file) const;
    /// Null if no node defines it.
    const SourcePlanet* findPlanet(std::string_view name) const;
};

/// The colour of a government's `color` line, as `#rrggbb`.
std::string colorOf(const DataNode& line);

} // namespace starwright::endlesssky
