#include "editor/map/LiveIslands.h"

#include "editor/map/LiveScene.h"
#include "navigation/Islands.h"
#include "view/stars/RowShades.h"
#include "view/wording/Wording.h"

#include <QColor>
#include <QScopedValueRollback>

namespace starwright {
namespace {

constexpr std::size_t namedIslands = 8;
/// The smaller islands take turns with the colours that the named ones leave.
constexpr std::size_t colorCount = 40;
constexpr QRgb loneColor = 0xff566078;

/// Steps of the golden angle keep each hue far from those just before it.
QRgb islandColor(std::size_t index)
{
    return QColor::fromHsv(int(200 + 137.5 * double(index)) % 360, index % 2 == 0 ? 170 : 215, 245).rgb();
}

Coloring colorByIsland(const Galaxy& galaxy)
{
    const Islands found = findIslands(galaxy, galaxy.stars());
    const auto shadeOf = [](std::size_t island) {
        return island < namedIslands ? island : namedIslands + (island - namedIslands) % (colorCount - namedIslands);
    };
    Coloring coloring{.title = Tr::tr("%Ln island(s)", nullptr, int(found.islands.size())), .legend = {}};
    std::array<double, colorCount> shares{};
    for (std::size_t index = 0; index < found.islands.size(); ++index) {
        const Island& island = found.islands[index];
        shares[shadeOf(index)] += double(island.starCount) / double(galaxy.starCount());
        if (index < namedIslands) {
            const QString text = Tr::tr("%Ln star(s), with %1", nullptr, int(island.starCount));
            coloring.legend.push_back({text.arg(displayName(galaxy, island.firstStar)), islandColor(index)});
        }
    }
    if (found.islands.size() > namedIslands) {
        coloring.legend.push_back(
            {Tr::tr("%Ln more, in other colours", nullptr, int(found.islands.size() - namedIslands)),
             islandColor(namedIslands)});
    }
    if (const std::int64_t lone = found.loneStars.count(); lone > 0)
        coloring.legend.push_back({Tr::tr("%Ln star(s) without a lane", nullptr, int(lone)), loneColor});

    for (std::size_t shade = 0; shade < colorCount; ++shade)
        coloring.shades.push_back(emphasised(islandColor(shade), shares[shade]));
    coloring.shades.push_back(emphasised(loneColor, 1));
    coloring.shadeOfRow.reserve(std::ssize(found.islandOf));
    for (const std::int32_t island : found.islandOf)
        coloring.shadeOfRow.append(std::uint8_t(island == Islands::none ? colorCount : shadeOf(std::size_t(island))));
    return coloring;
}

} // namespace

LiveIslands::LiveIslands(const Document& document, LiveScene& scene, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_scene(scene)
{
    connect(&document, &Document::changed, this, [this](const GalaxyChange& change) {
        if (m_isShown && (change.lanes || change.fields.intersects({Field::Id, Field::Name})))
            recolor();
    });
    connect(&document, &Document::replaced, this, &LiveIslands::end);
    connect(&scene, &LiveScene::coloringOverridden, this, [this] {
        if (!m_isSettingColors)
            end();
    });
}

void LiveIslands::setShown(bool isShown)
{
    m_isShown = isShown;
    m_worker.abandon();
    if (isShown)
        recolor();
    else if (std::exchange(m_holdsColors, false))
        m_scene.setColoring(std::nullopt);
}

void LiveIslands::recolor()
{
    m_worker.start([this, galaxy = m_document.galaxy()](Progress&) {
        return [this, coloring = attempt([&] { return colorByIsland(galaxy); })] {
            const QScopedValueRollback guard(m_isSettingColors, true);
            m_holdsColors = true;
            m_scene.setColoring(coloring ? std::optional(coloring.value()) : std::nullopt);
        };
    });
}

void LiveIslands::end()
{
    m_holdsColors = false;
    m_worker.abandon();
    if (std::exchange(m_isShown, false))
        Q_EMIT ended();
}

} // namespace starwright
