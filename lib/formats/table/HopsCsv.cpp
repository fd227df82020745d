#include "formats/table/HopsCsv.h"

#include "core/Text.h"
#include "formats/table/CsvWriter.h"

namespace starwright {

std::string hopsCsv(const Galaxy& galaxy, const Route& route)
{
    std::string csv = "jump,id,name,x,y,z,hop_ly,total_ly\n";
    double totalLy = 0;
    for (std::size_t jump = 0; jump < route.stars.size(); ++jump) {
        const Row star = route.stars[jump];
        const Vec3 place = galaxy.position(star);
        const double hopLy = jump == 0 ? 0 : route.hopsLy[jump - 1];
        totalLy += hopLy;
        csv += std::to_string(jump) + ',' + std::to_string(int(galaxy.id(star))) + ',';
        appendTextCell(csv, galaxy.name(star));
        for (const double number : {place.x, place.y, place.z, hopLy, totalLy})
            appendNumber(csv += ',', number);
        csv += '\n';
    }
    return csv;
}

} // namespace starwright
