#include "query/Region.h"

#include "core/Text.h"
#include "query/Interpreter.h"
#include "query/Names.h"
#include "query/SectorQuery.h"
#include "query/StarMentions.h"

#include <algorithm>

namespace starwright {
namespace {

/// `query` must be sound, so that its saved filters exist and go round in no circle.
std::string inCoordinates(const Galaxy& galaxy, std::string_view query)
{
    return rewriteTerms(query, [&](WrittenTerm term) {
        if (term.isCallOf("filter"))
            return asTerm(inCoordinates(galaxy, findSavedFilter(galaxy.chart(), term.values[0].text).value()->query));
        if (term.isAbout("quadrant") || term.isAbout("sector"))
            return asTerm(sectorQuery(galaxy.grid(), term.spelling()));
        if (term.isCallOf("within") && term.values.size() == 2)
            centerOnPoint(term, galaxy.position(findStar(galaxy, term.values[1].text).value()));
        const bool isPlaceCall = term.form == WrittenTerm::Form::Call && !term.isCallOf("route");
        if (isPlaceCall || term.isAbout("x") || term.isAbout("y") || term.isAbout("z"))
            return term.spelling();
        throw Error(Tr::tr("\"%1\" is not about a place. A region of space can use only x, y, z, quadrant, sector, "
                           "within, along, inside and seen.")
                        .arg(toQString(term.spelling())));
    });
}

/// Tests one point against a condition in plain coordinates.
struct PointTest {
    const Vec3& point;

    bool passes(const Condition& condition) const { return std::visit(*this, condition.test) != condition.isNegated; }
    double coordinate(Field field) const { return point[int(field) - int(Field::X)]; }

    bool operator()(const NumberAtMost& test) const { return coordinate(test.field) <= test.bound; }
    bool operator()(const NumberAmong& test) const
    {
        return std::ranges::binary_search(test.values, coordinate(test.field));
    }
    bool operator()(const Within& test) const
    {
        const Vec3 offset = point - std::get<Vec3>(test.center);
        return glm::dot(offset, offset) <= test.radiusLy * test.radiusLy;
    }
    bool operator()(const InVolume& test) const { return test.volume->contains(point); }
    bool operator()(const AllOf& test) const
    {
        return std::ranges::all_of(test.parts, [this](const Condition& part) { return passes(part); });
    }
    /// A region has no other tests.
    bool operator()(const auto&) const { return false; }
};

} // namespace

Result<Region> Region::of(const Galaxy& galaxy, std::string_view query)
{
    return attempt([&] {
        Region region;
        std::optional<Condition> condition = interpret(query, galaxy.chart());
        if (!condition)
            return region;
        region.m_text = inCoordinates(galaxy, query);
        if (region.m_text != query)
            condition = interpret(region.m_text, Chart());
        region.m_root = std::make_shared<const Condition>(std::move(condition).value());
        return region;
    });
}

bool Region::contains(const Vec3& point) const
{
    return !m_root || PointTest{point}.passes(*m_root);
}

} // namespace starwright
