#include "view/stars/StarCloud.h"

#include "core/Parallel.h"
#include "model/SpectralType.h"
#include "view/Sampling.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

constexpr std::size_t maxPuffs = 24'576;
constexpr std::size_t minStarsPerPuff = 12;
constexpr std::size_t puffsPerCell = 6;

struct Entry {
    glm::vec3 offset; ///< From the packer's origin.
    Row row;
    StarLook look;
};

/// Remembers the temperatures of the last few spectral types, since a galaxy repeats a few hundred of them.
class TemperatureCache {
public:
    double operator()(std::string_view spectral)
    {
        std::size_t hash = 0;
        for (const char letter : spectral)
            hash = hash * 37 + std::uint8_t(letter);
        auto& [text, temperatureK] = m_entries[hash % m_entries.size()];
        if (temperatureK == 0 || text != spectral) {
            text = spectral;
            constexpr double whiteK = 6700; // For a star of unknown class.
            const SpectralType type = SpectralType::parse(spectral);
            temperatureK = type.starClass == StarClass::Unknown ? whiteK : type.temperatureK();
        }
        return temperatureK;
    }

private:
    std::array<std::pair<std::string_view, double>, 1021> m_entries{};
};

/// The axis along which a sample of `entries` is most spread out.
int widestAxis(std::span<const Entry> entries)
{
    const std::size_t stride = entries.size() / 48 + 1;
    glm::vec3 spread(0);
    for (std::size_t index = stride; index < entries.size(); index += stride)
        spread += glm::abs(entries[index].offset - entries[index - stride].offset);
    return spread.x >= std::max(spread.y, spread.z) ? 0 : spread.y >= spread.z ? 1 : 2;
}

/// A place among most of the stars, whichever of them lie far out.
Vec3 placeAmong(const Galaxy& galaxy, std::span<const Row> rows)
{
    std::array<Vec3, 9> sample{};
    for (std::size_t index = 0; index < sample.size(); ++index)
        sample[index] = galaxy.position(rows[index * rows.size() / sample.size()]);
    return {quantile(sample, 0.5, &Vec3::x), quantile(sample, 0.5, &Vec3::y), quantile(sample, 0.5, &Vec3::z)};
}

std::size_t groupCount(std::size_t items, std::size_t groupSize)
{
    return (items + groupSize - 1) / groupSize;
}

} // namespace

/// Halves the stars along their widest axis, again and again, down to cells and then to the groups that make puffs.
class StarCloud::Packer {
public:
    Packer(StarCloud& cloud, const Galaxy& galaxy, const std::vector<Row>& rows, Progress& progress)
        : m_cloud(cloud)
        , m_progress(progress)
        , m_origin(placeAmong(galaxy, rows))
        , m_entries(rows.size())
        , m_puffSize(std::max(minStarsPerPuff, groupCount(rows.size(), maxPuffs)))
        , m_cellSize(m_puffSize * puffsPerCell)
    {
        const StarTable& table = galaxy.table();
        parallelFor(blockCount(rows.size()), [&](std::size_t block) {
            TemperatureCache temperatureOf;
            for (std::size_t index = block * blockRows; index < std::min((block + 1) * blockRows, rows.size());
                 ++index) {
                const Row row = rows[index];
                const double temperatureK = temperatureOf(table.text(Field::Spectral, row));
                m_entries[index] = {table.position(row) - m_origin, row,
                                    StarLook::of(temperatureK, table.number(Field::Magnitude, row))};
            }
            progress.advance(0);
        });
    }

    void pack()
    {
        m_cloud.m_stars.resize(m_entries.size());
        m_cloud.m_cells.resize(groupCount(m_entries.size(), m_cellSize));
        m_cloud.m_glow.resize(groupCount(m_entries.size(), m_puffSize));
        divide(m_entries, m_cellSize, &Packer::makeCell);

        m_cloud.m_spacingPerPuffRadius = 2 / std::cbrt(double(m_puffSize));
        m_cloud.m_spacingLy = quantile(m_cloud.m_glow, 0.5, &Puff::radiusLy) * m_cloud.m_spacingPerPuffRadius;
    }

private:
    void divide(std::span<Entry> entries, std::size_t groupSize, void (Packer::*makeGroup)(std::span<Entry>))
    {
        if (entries.size() <= groupSize) {
            (this->*makeGroup)(entries);
            return;
        }
        const std::size_t half = groupCount(entries.size(), groupSize) / 2 * groupSize;
        float glm::vec3::* const axis = std::array{&glm::vec3::x, &glm::vec3::y, &glm::vec3::z}[widestAxis(entries)];
        std::nth_element(entries.begin(), entries.begin() + std::ptrdiff_t(half), entries.end(),
                         [axis](const Entry& a, const Entry& b) { return a.offset.*axis < b.offset.*axis; });
        const auto divideHalf = [&](std::size_t side) {
            divide(side == 0 ? entries.first(half) : entries.subspan(half), groupSize, makeGroup);
        };
        if (entries.size() > 2 * std::size_t{blockRows}) {
            m_progress.advance(0);
            parallelFor(2, divideHalf);
        } else {
            divideHalf(0);
            divideHalf(1);
        }
    }

    void makePuff(std::span<Entry> entries)
    {
        const auto count = double(entries.size());
        Vec3 center(0);
        Light light;
        for (const Entry& entry : entries) {
            constexpr float maxFlux = 10; // One supergiant must not make a blot.
            center += Vec3(entry.offset) / count;
            light += entry.look.color() * std::min(entry.look.flux(), maxFlux);
        }
        double variance = 0;
        for (const Entry& entry : entries)
            variance += glm::dot(Vec3(entry.offset) - center, Vec3(entry.offset) - center) / count;
        m_cloud.m_glow[firstIndex(entries) / m_puffSize] = {m_origin + center, std::sqrt(variance), light};
    }

    void makeCell(std::span<Entry> entries)
    {
        divide(entries, m_puffSize, &Packer::makePuff);

        Box box;
        for (const Entry& entry : entries)
            box.include(entry.offset);
        const Vec3 stepLy = glm::max(box.size() / double(UINT16_MAX), Vec3(1e-30));
        const double floatErrorLy = glm::length(glm::max(glm::abs(box.min), glm::abs(box.max))) * 0x1p-23;

        std::vector<std::pair<float, CloudStar>> ranked;
        ranked.reserve(entries.size());
        for (const Entry& entry : entries) {
            const glm::vec<3, std::uint16_t> steps = (Vec3(entry.offset) - box.min) / stepLy + 0.5;
            const CloudStar star{{steps.x, steps.y, steps.z}, entry.look, entry.row};
            ranked.emplace_back(star.priority(), star);
        }
        const auto rest = ranked.begin() + std::min<std::ptrdiff_t>(CloudCell::brightestCount, std::ssize(ranked));
        std::ranges::partial_sort(ranked, rest, std::greater(),
                                  [](const auto& star) { return star.second.look.brightness; });
        std::sort(rest, ranked.end(), [](const auto& a, const auto& b) { return a.first > b.first; });

        const std::span stars = std::span(m_cloud.m_stars).subspan(firstIndex(entries), entries.size());
        std::ranges::transform(ranked, stars.begin(), [](const auto& star) { return star.second; });
        m_cloud.m_cells[firstIndex(entries) / m_cellSize] = {m_origin + box.min, stepLy,
                                                             glm::length(stepLy) / 2 + floatErrorLy, stars};
    }

    std::size_t firstIndex(std::span<const Entry> entries) const { return entries.data() - m_entries.data(); }

    StarCloud& m_cloud;
    Progress& m_progress;
    Vec3 m_origin;
    std::vector<Entry> m_entries;
    std::size_t m_puffSize;
    std::size_t m_cellSize;
};

StarCloud::StarCloud(const Galaxy& galaxy, const StarSet& rows, Progress& progress)
{
    if (!rows.isEmpty()) {
        Packer packer(*this, galaxy, rows.rows(), progress);
        packer.pack();
    }
}

double StarCloud::spacingNear(const Vec3& position) const
{
    // The smallest ball round the place that holds a whole puff.
    double radiusLy = m_glow.empty() ? 0 : std::numeric_limits<double>::infinity();
    for (const Puff& puff : m_glow)
        radiusLy = std::min(radiusLy, glm::distance(puff.position, position) + puff.radiusLy);
    return radiusLy * m_spacingPerPuffRadius / 1.5;
}

} // namespace starwright
