#include "formats/endlesssky/MapFlaws.h"

#include "core/Text.h"
#include "formats/endlesssky/Remarks.h"

#include <algorithm>
#include <set>

namespace starwright::endlesssky {
namespace {

QString described(const DataNode& node)
{
    return Tr::tr("\"%1\" (%2)").arg(toQString(node.value()).left(100), node.place());
}

void checkLinks(const SourceMap& map, const SourceSystem& system, Remarks& remarks)
{
    std::set<std::string_view> targets;
    for (const DataNode* link : system.links.inForce) {
        const auto target = map.placeOfSystem.find(link->value());
        if (target == map.placeOfSystem.end()) {
            remarks.add(Tr::tr("Links to systems that these files do not place are kept, but are no lanes: %1."),
                        described(*link));
        } else if (link->value() == system.name) {
            remarks.add(Tr::tr("Links from a system to itself are kept, but are no lanes: %1."), described(*link));
        } else if (!targets.insert(link->value()).second) {
            remarks.add(Tr::tr("Links are listed twice: %1."), described(*link));
        } else if (std::ranges::none_of(map.systems[target->second].links.inForce,
                                        [&](const DataNode* back) { return back->value() == system.name; })) {
            remarks.add(Tr::tr("Links with no link back become one-way lanes: %1."), described(*link));
        }
    }
}

/// The named objects that have no planet node go into `undescribed`.
void checkObject(const SourceMap& map, const DataNode& object, Remarks& remarks,
                 std::vector<const DataNode*>& undescribed)
{
    if (!object.value().empty() && map.findPlanet(object.value()) == nullptr)
        undescribed.push_back(&object);
    for (const DataNode& line : object.children) {
        const std::string_view key = line.key();
        const std::optional<double> number = parseNumber(line.value());
        if (key == "object")
            checkObject(map, line, remarks, undescribed);
        else if (!number && (key == "distance" || key == "period" || key == "offset"))
            remarks.add(Tr::tr("Orbits have values that are not numbers: %1."), described(line));
        else if (number == 0 && key == "period")
            remarks.add(Tr::tr("Objects have a period of 0, by which the game divides: %1."), line.place());
    }
}

} // namespace

QStringList flawsOf(const SourceMap& map)
{
    Remarks remarks;
    for (const DataFile& file : map.files) {
        for (const int line : file.openQuotes())
            remarks.add(Tr::tr("Quotes are never closed: %1."), file.path() + u':' + QString::number(line));
        for (const DataNode& node : file.nodes()) {
            const DataNode* position = node.key() == "system" ? node.child("pos") : nullptr;
            if (position == nullptr)
                continue;
            if (!parseNumber(position->value(0)) || !parseNumber(position->value(1))) {
                remarks.add(Tr::tr("Positions are not two numbers: %1."), position->place());
            } else if (const auto place = map.placeOfSystem.find(node.value());
                       place != map.placeOfSystem.end() && map.systems[place->second].node != &node) {
                remarks.add(Tr::tr("Systems are placed again further on, and the last position counts: %1."),
                            described(node));
            }
        }
    }
    for (const DataNode* node : map.unplacedSystems) {
        remarks.add(Tr::tr("Systems with no position, such as patches to the game's own, are kept but not shown: %1."),
                    described(*node));
    }
    std::vector<const DataNode*> undescribed;
    for (const SourceSystem& system : map.systems) {
        checkLinks(map, system, remarks);
        for (const DataNode* object : system.objects.inForce)
            checkObject(map, *object, remarks, undescribed);
    }
    QStringList flaws = remarks.sentences();
    if (!undescribed.empty()) {
        flaws.prepend(
            Tr::tr("These files have no planet node for %Ln object(s), such as %1, so stations may be missing. "
                   "If another file has the planets, import the whole folder.",
                   nullptr, int(undescribed.size()))
                .arg(described(*undescribed.front())));
    }
    return flaws;
}

} // namespace starwright::endlesssky
