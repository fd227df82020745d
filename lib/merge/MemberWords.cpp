#include "merge/MemberWords.h"

#include "core/Text.h"
#include "core/Tr.h"

#include <map>

namespace starwright::merging {

QString memberWords(std::string_view name)
{
    static const std::map<std::string_view, QString> words{
        {"ascending_node_deg", Tr::tr("ascending node (°)")},
        {"clearing", Tr::tr("erased region")},
        {"hand_edits", Tr::tr("kept as hand work")},
        {"inclination_deg", Tr::tr("inclination (°)")},
        {"include_private", Tr::tr("with private fields")},
        {"lanes", Tr::tr("lanes")},
        {"luminosity_solar", Tr::tr("luminosity (suns)")},
        {"mass_solar", Tr::tr("mass (suns)")},
        {"mean_anomaly_deg", Tr::tr("mean anomaly (°)")},
        {"on_save", Tr::tr("run on save")},
        {"pass", Tr::tr("generated work")},
        {"per_sector", Tr::tr("a file for each sector")},
        {"periapsis_argument_deg", Tr::tr("argument of periapsis (°)")},
        {"period_days", Tr::tr("period (days)")},
        {"radius_km", Tr::tr("radius (km)")},
        {"refuel_at", Tr::tr("refuel at")},
        {"refuel_every", Tr::tr("jumps between refuelling")},
        {"semi_major_axis_au", Tr::tr("orbit size (AU)")},
        {"source_file", Tr::tr("imported file")},
        {"system_seed", Tr::tr("system seed")},
    };
    const auto found = words.find(name);
    return found == words.end() ? toQString(name) : found->second;
}

} // namespace starwright::merging
