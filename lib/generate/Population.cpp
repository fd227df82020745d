#include "generate/Population.h"

#include "model/SpectralType.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace starwright {
namespace {

constexpr std::size_t populationCount = 4;

/// The subclasses `first` to `last` of one class and size, with their percentage of each Population.
struct Family {
    StarClass starClass;
    StarSize size;
    int first;
    int last;
    std::array<double, populationCount> percent;
};

using enum StarClass;
using enum StarSize;

// Mature is close to the Sun's neighbourhood. The young populations have more hot stars than real ones do, because a
// galaxy of a few hundred thousand stars would otherwise have too few to show its arms.
constexpr auto families = std::to_array<Family>({
    {O, Dwarf, 5, 9, {0.35, 0.02, 0, 0}},
    {B, Dwarf, 0, 4, {1.6, 0.4, 0.01, 0}},
    {B, Dwarf, 5, 9, {4.5, 2.3, 0.1, 0}},
    {A, Dwarf, 0, 9, {6.5, 4.2, 0.8, 0.03}},
    {F, Dwarf, 0, 9, {7, 6, 3.2, 0.8}},
    {G, Dwarf, 0, 9, {8, 8.5, 7.8, 7}},
    {K, Dwarf, 0, 9, {12, 13, 13, 14}},
    {M, Dwarf, 0, 5, {48, 51, 55, 55}},
    {M, Dwarf, 6, 8, {12, 12.5, 14, 14}},
    {D, Dwarf, 2, 9, {0.2, 2, 5, 6}},
    {G, Subgiant, 0, 9, {0, 0.2, 0.4, 0.9}},
    {G, Giant, 5, 9, {0, 0.1, 0.2, 0.7}},
    {K, Giant, 0, 5, {0.1, 0.25, 0.5, 1.5}},
    {M, Giant, 0, 6, {0, 0.04, 0.08, 0.25}},
    {B, Supergiant, 0, 9, {0.05, 0.004, 0, 0}},
    {M, Supergiant, 0, 4, {0.04, 0.004, 0, 0}},
});

/// Every type that can be drawn, with each population's running total of their weights.
struct Census {
    std::vector<std::string> spellings;
    std::vector<double> massesSolar;
    std::vector<double> magnitudes;
    std::array<std::vector<double>, populationCount> totals;

    Census()
    {
        for (const Family& family : families) {
            for (int subclass = family.first; subclass <= family.last; ++subclass) {
                const SpectralType type{family.starClass, double(subclass), family.size};
                spellings.push_back(type.text());
                massesSolar.push_back(type.typicalMassSolar());
                magnitudes.push_back(type.typicalMagnitude());
                for (std::size_t population = 0; population < populationCount; ++population) {
                    std::vector<double>& total = totals[population];
                    const double weight = family.percent[population] / (family.last - family.first + 1);
                    total.push_back(weight + (total.empty() ? 0 : total.back()));
                }
            }
        }
    }
};

} // namespace

StarKind drawStarKind(Population population, Random& random)
{
    static const Census census;
    const std::vector<double>& totals = census.totals[std::size_t(population)];
    const auto type = std::size_t(std::ranges::upper_bound(totals, random.uniform() * totals.back()) - totals.begin());

    // Within a type, the heavier stars are the brighter.
    const double heaviness = random.bell();
    return {census.spellings[type], std::round(census.massesSolar[type] * (1 + 0.025 * heaviness) * 1000) / 1000,
            std::round((census.magnitudes[type] - 0.15 * heaviness) * 100) / 100 + 0.0};
}

Population populationWith(double hotShare)
{
    // The table of families gives them 13%, 7%, 1% and none.
    using enum Population;
    return hotShare > 0.1 ? Newborn : hotShare > 0.03 ? Young : hotShare > 0 ? Mature : Old;
}

} // namespace starwright
