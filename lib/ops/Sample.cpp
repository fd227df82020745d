#include "ops/Sample.h"

#include "generate/Generator.h"
#include "ops/chart/ChartEdits.h"
#include "ops/chart/DesignRules.h"
#include "ops/chart/Drives.h"
#include "ops/chart/Factions.h"
#include "ops/chart/Routes.h"
#include "ops/chart/SavedFilters.h"
#include "ops/chart/Territories.h"
#include "ops/exporting/ExportPresets.h"
#include "ops/lanes/LaneNetwork.h"
#include "ops/lanes/Lanes.h"
#include "ops/names/Rename.h"
#include "ops/stars/Edit.h"
#include "ops/stars/Fields.h"
#include "ops/systems/Stations.h"
#include "query/Query.h"

#include <algorithm>
#include <array>

namespace starwright {
namespace {

constexpr Recipe recipe{.stars = 20'000, .radiusLy = 5'000, .thicknessLy = 160, .stationShare = 0};

/// A faction, with its capital and the sector round that.
struct Power {
    const char* name;
    const char* nameStyle;
    const char* capital;
    const char* sector;
    Vec2 placeLy;
    double reachLy;
};

constexpr std::array powers{
    Power{"Meridian Concord", "classical", "Meridian", "The Cradle", {-300, -2300}, 1500},
    Power{"Free Ports", "frontier", "Last Harbor", "The Marches", {1900, -2100}, 1300},
    Power{"Jade Assembly", "eastern", "Yunmen", "Lantern Reach", {2600, 200}, 1400},
    Power{"Ashen Clans", "guttural", "Kharzog", "The Cinders", {-2400, -1300}, 1400},
    Power{"The Lattice", "machine", "Prime Node", "Silent Verge", {-2500, 1000}, 1400},
};

/// Takes a generated galaxy through the steps that a designer would. Each step throws if it fails.
class SampleDesign {
public:
    explicit SampleDesign(Progress& progress)
        : m_progress(progress)
        , m_galaxy(generateGalaxy(recipe, progress).value())
    {
    }

    const Galaxy& galaxy() const { return m_galaxy; }

    void foundFactions()
    {
        for (const Power& power : powers) {
            const Row capital = landmark("class in (F, G, K) and habitable > 0", power.placeLy, power.capital);
            apply(addFaction(m_galaxy, {.name = power.name,
                                        .capital = m_galaxy.id(capital),
                                        .nameStyle = power.nameStyle,
                                        .reachLy = power.reachLy}));
            m_capitals.push_back(capital);
        }
        apply(growTerritories(m_galaxy, {scope("")}, m_progress));
        apply(saveFilter(m_galaxy, {"Settled space", R"(faction != "")"}));
        apply(renameStars(m_galaxy, RenameStars{settled(), StyledNames{"faction"}}, m_progress));
    }

    void settle()
    {
        set(StarSet::of(m_capitals), {"stations=3", "tags+=capital"});
        apply(placeStations(m_galaxy, {.scope = settled(), .share = 0.06, .spacingLy = 90}, m_progress));
        apply(generateLanes(m_galaxy, {settled(), {.density = 0.4, .isConnected = true}}, m_progress));
        apply(drawLane(m_galaxy, {.from = m_capitals[2], .to = m_capitals[4], .isWormhole = true}));
    }

    void fillFields()
    {
        apply(defineField(m_galaxy, {.name = "security",
                                     .type = FieldType::Number,
                                     .min = 0,
                                     .max = 1,
                                     .help = "From 0, lawless, to 1, patrolled"}));
        apply(defineField(m_galaxy, {.name = "resource",
                                     .type = FieldType::Choice,
                                     .choices = {"Food", "Ore", "Fuel"},
                                     .help = "What the system sells"}));
        set(settled().stars, {"security=0.4"});
        for (const Power& power : powers) {
            set(settled("within(700, " + quoteText(power.capital) + ")").stars, {"security=0.7"});
            set(settled("within(300, " + quoteText(power.capital) + ")").stars, {"security=1"});
        }
        set(settled("planets >= 7").stars, {"resource=Ore"});
        set(settled("class in (O, B, A)").stars, {"resource=Fuel"});
        set(settled("habitable > 0").stars, {"resource=Food"});

        m_hideout = landmark("station", {800, -2200}, "Cutlass Deep");
        set(scope(R"(within(300, "Cutlass Deep"))").stars, {"security=0.1", "tags+=pirate"});
        apply(saveFilter(m_galaxy, {"Pirate space", "tags = pirate"}));
        m_vault = landmark(R"(faction = "" and planets > 0)", {300, 2200}, "The Vault");
        set(StarSet::of(m_vault), {"notes=The goal of the main quest. No lane leads here."});
    }

    void planTravel()
    {
        const Drive freighter{.name = "Freighter", .kind = Drive::Kind::Lanes};
        const Drive scout{.name = "Scout", .rangeLy = 220};
        apply(saveDrive(m_galaxy, freighter));
        apply(saveDrive(m_galaxy, scout));

        const std::vector<StarId> capitals = m_galaxy.ids(m_capitals);
        const Journey trade{.name = "Spice Run",
                            .stops = {capitals[0], capitals[1], capitals[2]},
                            .drive = freighter,
                            .avoid = R"(filter("Pirate space"))"};
        const Journey quest{
            .name = "Voyage to the Vault", .stops = {capitals[0], m_galaxy.id(m_vault)}, .drive = scout};
        apply(saveRoute(m_galaxy, trade));
        apply(saveRoute(m_galaxy, quest));

        using enum DesignRule::Kind;
        const std::initializer_list<DesignRule> rules{
            {.name = "Enough ports", .kind = Count, .query = "station", .min = 150, .max = 600},
            {.name = "Scouts can reach the Vault", .kind = Route, .journey = {.stops = quest.stops, .drive = scout}},
            {.name = "Freighters cannot reach the Vault",
             .kind = NoRoute,
             .journey = {.stops = quest.stops, .drive = freighter}},
            {.name = "Farms are near a port",
             .kind = Near,
             .query = "resource = Food",
             .journey = {.drive = freighter},
             .targets = "station",
             .jumps = 15},
        };
        for (const DesignRule& rule : rules)
            apply(saveRule(m_galaxy, rule));
    }

    void drawChart()
    {
        const auto view = [this](Row star, double spanLy) {
            return Viewpoint{.target = m_galaxy.position(star), .spanLy = spanLy, .pitchDeg = 60};
        };
        EditChart chart{.marker = m_capitals[0],
                        .forcedLabels = {{m_hideout, true}, {m_vault, true}},
                        .bookmarks = {{"Home", view(m_capitals[0], 900)},
                                      {"Pirate space", view(m_hideout, 1200)},
                                      {"The Vault", view(m_vault, 700)},
                                      {"Political map", {.spanLy = 9000, .lensDeg = 0}}}};
        for (std::size_t index = 0; index < powers.size(); ++index) {
            if (const std::optional<GridCell> cell = m_galaxy.grid().cellAt(m_galaxy.position(m_capitals[index])))
                chart.sectorNames[*cell] = powers[index].sector;
        }
        apply(editChart(m_galaxy, chart));
    }

    void prepareExports()
    {
        apply(saveExportPreset(m_galaxy, {.name = "Game map",
                                          .format = "json",
                                          .path = "export/galaxy.json",
                                          .where = R"(filter("Settled space"))",
                                          .axes = "godot"}));
        apply(saveExportPreset(m_galaxy, {.name = "Port list",
                                          .format = "csv",
                                          .path = "export/ports.csv",
                                          .where = "station",
                                          .fields = {"id", "name", "faction", "security", "resource"}}));
    }

private:
    void apply(Result<Outcome> outcome)
    {
        m_galaxy.swap(outcome->changes);
        m_progress.advance(0);
    }

    Scope scope(const std::string& query) const { return scopeOf(m_galaxy, query).value(); }

    /// The stars that a faction holds, or those of them that meet `condition`.
    Scope settled(const std::string& condition = {}) const
    {
        return scope(R"(filter("Settled space"))" + (condition.empty() ? "" : " and " + condition));
    }

    void set(const StarSet& stars, std::initializer_list<std::string> assignments)
    {
        EditStars request{stars, {}};
        for (const std::string& assignment : assignments)
            request.assignments.push_back(parseAssignment(m_galaxy, assignment).value());
        apply(editStars(m_galaxy, request));
    }

    /// Names the match of `query` that is nearest to a place in the plane.
    Row landmark(const std::string& query, Vec2 placeLy, const std::string& name)
    {
        const Row star = std::ranges::min(scope(query).stars.rows(), {}, [&](Row row) {
            return glm::distance(m_galaxy.position(row), Vec3(placeLy, 0));
        });
        set(StarSet::of(star), {"name=" + name});
        return star;
    }

    Progress& m_progress;
    Galaxy m_galaxy;
    std::vector<Row> m_capitals; ///< In the order of `powers`.
    Row m_hideout = 0;
    Row m_vault = 0;
};

} // namespace

Result<Galaxy> makeSample(Progress& progress)
{
    return attempt([&] {
        SampleDesign design(progress);
        design.foundFactions();
        design.settle();
        design.fillFields();
        design.planTravel();
        design.drawChart();
        design.prepareExports();
        return design.galaxy();
    });
}

} // namespace starwright
