#include "generate/Arms.h"

#include "core/Units.h"
#include "generate/Recipe.h"

#include <cmath>

namespace starwright {
namespace {

/// None if the settings are no recipe.
std::optional<Recipe> recipeOf(const RecipeSettings& settings)
{
    Recipe recipe;
    const auto shape = settings.find("shape");
    // The shape decides which of the other keys there are.
    if (shape == settings.end() || !recipe.set(shape->first, shape->second))
        return std::nullopt;
    const bool isSound = std::ranges::all_of(
        settings, [&](const auto& setting) { return bool(recipe.set(setting.first, setting.second)); });
    return isSound ? std::optional(recipe) : std::nullopt;
}

/// The arm follows r = radius·e^(b·(t − lastT)) at the angle t + `armAngle`.
std::vector<Vec2> outlineOf(const Recipe& recipe, double armAngle)
{
    constexpr double stepRadians = 0.15;
    constexpr double pastTheRim = 1.25;
    const double lastT = recipe.windings * fullTurnRadians;
    const double endT = lastT + std::log(pastTheRim) / recipe.spiralB;
    const double half = fullTurnRadians / std::max(recipe.arms, 2.0) / 2;
    // Pairs of t and a turn away from the arm.
    const std::array<Vec2, 5> round{{{0, -half}, {endT, -half}, {endT, half}, {0, half}, {0, -half}}};
    std::vector<Vec2> corners;
    for (std::size_t side = 0; side + 1 < round.size(); ++side) {
        const int steps = int(std::ceil(glm::distance(round[side], round[side + 1]) / stepRadians));
        for (int step = 0; step < steps; ++step) {
            const Vec2 place = glm::mix(round[side], round[side + 1], double(step) / steps);
            const double angle = place.x + place.y + armAngle;
            corners.push_back(Vec2(std::cos(angle), std::sin(angle)) * recipe.radiusLy
                              * std::exp(recipe.spiralB * (place.x - lastT)));
        }
    }
    return corners;
}

} // namespace

std::vector<std::vector<Vec2>> armOutlines(const RecipeSettings& settings)
{
    const std::optional<Recipe> recipe = recipeOf(settings);
    if (!recipe
        || (recipe->shape != Shape::Spiral && recipe->shape != Shape::Barred && recipe->shape != Shape::Classic))
        return {};
    std::vector<std::vector<Vec2>> outlines(std::size_t(recipe->arms));
    for (std::size_t arm = 0; arm < outlines.size(); ++arm)
        outlines[arm] = outlineOf(*recipe, fullTurnRadians * double(arm) / recipe->arms);
    return outlines;
}

} // namespace starwright
