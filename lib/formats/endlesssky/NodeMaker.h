#pragma once

#include "formats/ExportJob.h"
#include "formats/endlesssky/DataText.h"
#include "formats/endlesssky/NameBook.h"
#include "formats/endlesssky/Remarks.h"
#include "formats/endlesssky/SourceMap.h"
#include "model/StarSystem.h"

#include <utility>

namespace starwright::endlesssky {

/// Gives everything in one export its name in the game, and makes the nodes for whatever no source file has, with all
/// that the game requires filled in.
class NodeMaker {
public:
    /// The stars in `keptNames` are written under those names, and the others get names that differ from them.
    /// With `keepsApart`, each name that it gives ends in the `apartMark`.
    NodeMaker(const ExportJob& job, std::unordered_map<Row, std::string> keptNames, bool keepsApart);

    /// Notes the planets and governments that a map has already.
    void reserveNamesOf(const SourceMap& map);
    void releasePlanetName(std::string_view name) { m_planetNames.release(name); }

    /// Of an exported star.
    const std::string& systemName(Row row) const { return m_systemNames.at(row); }
    /// The exported stars to which a lane leads from this one.
    std::span<const Row> linksFrom(Row row) const;
    bool writesFactions() const;
    /// The government for a faction, or for none. It is defined by `takeGovernments` unless a map has it.
    std::string governmentOf(std::string_view faction);
    /// A name for the planet node of a body of the star in `row`. It warns if that cannot be the body's own.
    std::string claimPlanetName(Row row, const Body& body);

    NewNode system(Row row, Vec2 position);
    /// An object without its satellites. For any but a star, a planet node waits in `takePlanets`.
    NewNode object(Row row, const Body& body, double distance);
    /// Makes the planet node for an object that has had none, and returns its name.
    std::string addPlanet(Row row, const Body& body);
    /// The planet nodes that the objects made since the last call need.
    std::vector<NewNode> takePlanets() { return std::exchange(m_planets, {}); }
    /// The nodes of the governments that were used, and that no map has.
    std::vector<NewNode> takeGovernments();

    Remarks& remarks() { return m_remarks; }

private:
    double addSatellites(NewNode& node, Row row, const StarSystem& system, const Body& host);

    const ExportJob& m_job;
    std::string m_mark;
    std::unordered_map<Row, std::string> m_systemNames;
    std::unordered_map<Row, std::vector<Row>> m_links;
    NameBook m_planetNames;
    NameBook m_governmentNames;
    std::map<std::string, std::string, std::less<>> m_governments; ///< By faction.
    std::vector<NewNode> m_planets;
    std::vector<NewNode> m_newGovernments;
    Remarks m_remarks;
};

/// The body whose object holds that of `body`. The game has no barycentres, so it is the primary star for all that lies
/// at the top of a system.
BodyId hostOf(const StarSystem& system, const Body& body);

/// The lines of an object that give its orbit.
std::vector<NewNode> orbitLines(const Orbit& orbit, double distance);

/// The three numbers of a `color` line, for `#rrggbb`.
Vec3 colorNumbers(std::string_view color);

} // namespace starwright::endlesssky
