#include "navigation/TravelMap.h"

#include "navigation/HopGraph.h"

#include <algorithm>

namespace starwright {

Result<Done> checkDrive(const Drive& drive)
{
    if (drive.kind != Drive::Kind::Lanes && !(drive.rangeLy > 0 && std::isfinite(drive.rangeLy)))
        return Error(Tr::tr("A drive's range must be a number of light years above zero, not %1.").arg(drive.rangeLy));
    return Done();
}

Result<TravelMap> TravelMap::prepare(const Galaxy& galaxy, const Drive& drive, Progress& progress)
{
    return prepare(galaxy, galaxy.stars(), drive, progress);
}

Result<TravelMap> TravelMap::prepare(const Galaxy& galaxy, const StarSet& stars, const Drive& drive, Progress& progress)
{
    return attempt([&] {
        TravelMap map;
        map.m_drive = drive;
        map.m_graph = std::make_shared<const HopGraph>(galaxy, stars & galaxy.stars(), drive, progress);
        return map;
    });
}

bool TravelMap::suits(const Drive& drive) const
{
    return drive.kind == m_drive.kind && drive.usesWormholes == m_drive.usesWormholes;
}

const HopGraph& TravelMap::graphFor(const Drive& drive, std::span<const Row> rows) const
{
    checkDrive(drive).value();
    if (!suits(drive))
        throw Error(Tr::tr("The stars were surveyed for another kind of drive. Survey them again."));
    if (std::ranges::any_of(rows, [this](Row row) { return m_graph->site(row) == noSite; }))
        throw Error(Tr::tr("A star of this journey is no longer in the galaxy. Choose another."));
    return *m_graph;
}

} // namespace starwright
