#include "formats/endlesssky/PluginWriter.h"

#include "core/Text.h"
#include "formats/StarBatch.h"
#include "formats/endlesssky/MapPatcher.h"
#include "formats/endlesssky/NodeMaker.h"

#include <algorithm>
#include <cmath>

namespace starwright::endlesssky {
namespace {

using namespace Qt::StringLiterals;

/// To the right of all the game's own systems.
constexpr double besideGameX = 2000;

/// The median length of the links or, without any, of the way from a star to its nearest. Zero if there is no such way.
double usualStep(const ExportJob& job, const NodeMaker& maker)
{
    const auto between = [&](Row from, Row to) { return glm::distance(mapPosition(job, from), mapPosition(job, to)); };
    std::vector<double> steps;
    for (const Row row : job.rows) {
        for (const Row target : maker.linksFrom(row))
            steps.push_back(between(row, target));
    }
    if (steps.empty() && job.rows.size() > 1) {
        constexpr std::size_t sampleSize = 200;
        for (std::size_t index = 0; index < job.rows.size(); index += job.rows.size() / sampleSize + 1) {
            double& nearest = steps.emplace_back(std::numeric_limits<double>::infinity());
            for (const Row other : job.rows) {
                if (other != job.rows[index])
                    nearest = std::min(nearest, between(job.rows[index], other));
            }
        }
    }
    std::erase(steps, 0.0);
    if (steps.empty())
        return 0;
    const auto median = steps.begin() + std::ssize(steps) / 2;
    std::ranges::nth_element(steps, median);
    return *median;
}

/// How the exported stars are laid on the game's map.
struct MapFit {
    MapFit(const ExportJob& job, const NodeMaker& maker)
    {
        const double wantedStep = parseNumber(job.setting("link_length")).value();
        if (const double step = wantedStep > 0 ? usualStep(job, maker) : 0; step > 0)
            scale = wantedStep * job.preset.scale / step;
        if (job.setting("beside_game") == "true") {
            Box box;
            for (const Row row : job.rows)
                box.include(Vec3(mapPosition(job, row) * scale, 0));
            shift = glm::round(Vec2(besideGameX - box.min.x, -box.center().y));
        }
    }

    /// Scaling leaves noise in the last digits, so a scaled position is rounded to far less than a pixel.
    Vec2 operator()(const Vec2& position) const
    {
        const Vec2 placed = position * scale + shift;
        return scale == 1 && shift == Vec2(0) ? position : glm::round(placed * 1e4) / 1e4;
    }

    double scale = 1;
    Vec2 shift{0};
};

void writeNodes(QIODevice& out, const std::vector<NewNode>& nodes)
{
    for (const NewNode& node : nodes)
        writeBytes(out, nodeText(node, {}) + '\n');
}

/// The star that is linked to the game's map: the one marked "You are here", or else the one nearest to that map.
Row entranceOf(const ExportJob& job)
{
    const std::optional<StarId> marker = job.galaxy.chart().marker;
    if (const std::optional<Row> row = marker ? job.galaxy.rowOf(*marker) : std::nullopt;
        row && job.stars.contains(*row))
        return *row;
    return *std::ranges::min_element(job.rows, {}, [&](Row row) { return mapPosition(job, row).x; });
}

} // namespace

std::vector<ExportSetting> pluginSettings()
{
    return {
        {.key = "name",
         .label = Tr::tr("Plugin name"),
         .help = Tr::tr("What the game's list of plugins calls a new plugin."),
         .defaultValue = "Starwright map",
         .max = 200},
        {.key = "link_length",
         .label = Tr::tr("Link length"),
         .help = Tr::tr("A new plugin is scaled so that its median link is this long, as the game's own is 62. With 0, "
                        "a light year is one unit."),
         .type = FieldType::Number,
         .defaultValue = "62",
         .max = 10'000},
        {.key = "beside_game",
         .label = Tr::tr("Beside the game's map"),
         .help = Tr::tr("Puts a new plugin's stars to the right of the game's own, not among them."),
         .type = FieldType::Boolean,
         .defaultValue = "true"},
        {.key = "names_apart",
         .label = Tr::tr("Names apart from the game's"),
         .help = Tr::tr("Ends each name in a new plugin with a space, so that it changes no system, planet or "
                        "government that has the same name in the game."),
         .type = FieldType::Boolean,
         .defaultValue = "true"},
        {.key = "link_from",
         .label = Tr::tr("Link from"),
         .help = Tr::tr("A system of the game, such as Rutilicus, from which a link leads to a new plugin's stars."),
         .max = 200},
    };
}

void writePlugin(const ExportJob& job)
{
    if (job.rows.empty())
        throw Error(Tr::tr("There are no stars to write as a plugin."));
    NodeMaker maker(job, {}, job.setting("names_apart") == "true");
    const MapFit fit(job, maker);
    const std::string gateway = holdable(job.setting("link_from"));
    const Row entrance = entranceOf(job);
    if (!gateway.empty() && std::ranges::any_of(job.rows, [&](Row row) { return maker.systemName(row) == gateway; })) {
        throw Error(Tr::tr("The plugin has a star \"%1\" of its own, which would replace the game's. Rename it, or "
                           "link from another system.")
                        .arg(toQString(gateway)));
    }

    job.files.write(u"plugin.txt"_s, [&](QIODevice& out) {
        writeBytes(out, nodeText({"name", holdable(job.setting("name"))}, {})
                            + nodeText({"about", "A map that was made with Starwright."}, {}));
    });
    job.files.write(u"data/map.txt"_s, [&](QIODevice& out) {
        job.progress.begin(Tr::tr("Writing stars"), std::ssize(job.rows));
        for (const Row row : job.rows) {
            NewNode system = maker.system(row, fit(mapPosition(job, row)));
            if (row == entrance && !gateway.empty()) {
                system.children.insert(std::ranges::find(system.children, "object", &NewNode::key), {"link", gateway});
                writeNodes(out, {{"system", gateway, {}, {{"add link", system.name}}}});
            }
            writeBytes(out, nodeText(system, {}) + '\n');
            writeNodes(out, maker.takePlanets());
            job.progress.advance();
        }
    });
    if (const std::vector<NewNode> governments = maker.takeGovernments(); !governments.empty())
        job.files.write(u"data/governments.txt"_s, [&](QIODevice& out) { writeNodes(out, governments); });
    job.warnings += maker.remarks().sentences();
}

} // namespace starwright::endlesssky
