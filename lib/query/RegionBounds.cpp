#include "query/RegionBounds.h"

#include "query/Interpreter.h"

namespace starwright {
namespace {

/// Bounds the places where a test in plain coordinates comes out as `outcome`.
struct Bounder {
    bool outcome;

    PlaneBox of(const Condition& condition) const
    {
        return std::visit(Bounder{outcome != condition.isNegated}, condition.test);
    }

    PlaneBox operator()(const NumberAtMost& test) const
    {
        PlaneBox box;
        if (test.field != Field::Z)
            (outcome ? box.max : box.min)[int(test.field) - int(Field::X)] = test.bound;
        return box;
    }
    PlaneBox operator()(const Within& test) const
    {
        const Vec2 center = std::get<Vec3>(test.center);
        return outcome ? PlaneBox{center - test.radiusLy, center + test.radiusLy} : PlaneBox();
    }
    PlaneBox operator()(const InVolume& test) const { return outcome ? test.volume->bounds() : PlaneBox(); }
    /// It holds where every part does, and fails where any part does.
    PlaneBox operator()(const AllOf& test) const
    {
        PlaneBox box;
        if (!outcome)
            std::swap(box.min, box.max);
        for (const Condition& condition : test.parts) {
            const PlaneBox part = of(condition);
            box = outcome ? PlaneBox{glm::max(box.min, part.min), glm::min(box.max, part.max)}
                          : PlaneBox{glm::min(box.min, part.min), glm::max(box.max, part.max)};
        }
        return box;
    }
    PlaneBox operator()(const auto&) const { return {}; }
};

} // namespace

PlaneBox boundsOf(const Region& region)
{
    const std::optional<Condition> condition = interpret(region.text(), Chart());
    return condition ? Bounder{true}.of(*condition) : PlaneBox();
}

} // namespace starwright
