#include "core/Random.h"
#include "model/SpectralType.h"
#include "model/SystemPhysics.h"
#include "systemview/Shapes.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

// Each of these costs software OpenGL about a millisecond.
constexpr std::size_t maxGlows = 8;
constexpr std::size_t maxBelts = 12;
constexpr std::size_t maxRings = 48;

struct Lamp {
    Vec3 position;
    Vec3 color;
    double strength; ///< Far more even than luminosity, so that a planet's own dim star outshines a bright neighbour.
};

/// Light as it falls on one place.
struct Beam {
    Vec3 direction{0, 0, 1}; ///< Toward the star.
    Vec3 color{0};
    double strength = 0;
};

Vec3 colorOf(const Body& star, const SystemScene& scene)
{
    return star.id == primaryStar ? scene.starColor : starColor(starTemperatureK(star));
}

/// The two strongest lights on a figure, which together are about as bright wherever it is.
std::array<Beam, 2> beamsOn(std::size_t index, const std::vector<Lamp>& lamps, const Staging& staging)
{
    const Vec3& place = staging.orrery().figures()[index].position;
    std::array<Beam, 2> beams;
    for (const Lamp& lamp : lamps) {
        const double distance = std::max(glm::distance(lamp.position, place), 1e-9);
        const Beam beam{(lamp.position - place) / distance, lamp.color, lamp.strength / (distance * distance)};
        if (beam.strength > beams[1].strength)
            beams[1] = beam;
        if (beams[1].strength > beams[0].strength)
            std::swap(beams[0], beams[1]);
    }
    // The light leans toward the camera and is part white, so a planet in front of a red star still shows its kind.
    // From close by it leans less, and the night shows.
    const double lean = std::lerp(0.8, 0.3, glm::smoothstep(15.0, 90.0, staging.spots()[index].radiusPx));
    const double total = std::max(beams[0].strength + beams[1].strength, 1e-300);
    for (Beam& beam : beams) {
        beam.direction = glm::normalize(beam.direction - lean * staging.camera().forward());
        beam.color = glm::mix(beam.color, Vec3(1), 0.6) * std::pow(beam.strength / total, 0.8);
    }
    return beams;
}

/// Two numbers from 0 to 1 that make a body's face its own, whatever it is called and wherever it is moved.
Vec2 varietyOf(const Body& body)
{
    Random random(std::uint64_t(body.id) * 1000 + std::uint64_t(std::fmod(body.radiusKm, 1000)));
    const double first = random.uniform(0, 1);
    return {first, random.uniform(0, 1)};
}

/// A body spins in the plane of its ring, or else leans a little from that of its orbit.
Vec3 spinAxisOf(const Figure& figure, const Orrery& orrery, Vec2 variety)
{
    for (const std::size_t child : figure.children) {
        if (orrery.figures()[child].isRing)
            return poleOf(orrery.figures()[child].orbit);
    }
    return glm::normalize(poleOf(figure.orbit) + 0.6 * Vec3(variety - 0.5, 0));
}

/// As body.vert takes it.
Instance sphereOf(const StarSystem& system, std::size_t index, const std::array<Beam, 2>& beams, const Staging& staging)
{
    const Body& body = system.bodies[index];
    const Figure& figure = staging.orrery().figures()[index];
    const Camera& camera = staging.camera();
    const Vec2 variety = varietyOf(body);
    const Surface surface = body.kind == BodyKind::Star     ? Surface::None
                            : body.surface == Surface::None ? Surface::Rocky
                                                            : body.surface;
    // It takes a search of the system, and on a mere dot it would not show.
    const bool showsWarmth =
        (surface == Surface::Rocky || surface == Surface::Desert) && staging.spots()[index].radiusPx > 2.5;
    const double warmth = showsWarmth ? glm::smoothstep(140.0, 400.0, temperatureK(system, body)) : 0.5;
    return {packed(pointOnStage(camera, figure.position), staging.spots()[index].radiusPx),
            packed({variety, int(surface)}, figure.radius * camera.depthPerLy()),
            packed(spinAxisOf(figure, staging.orrery(), variety), body.isHabitable ? 1 : 0),
            packed(beams[0].direction),
            packed(beams[0].color, warmth),
            packed(beams[1].direction),
            packed(beams[1].color)};
}

/// As band.vert and belt.vert take it. A ring is a band with a shadow, and a belt is a faint one with rocks.
Instance bandOf(const Body& body, const Figure& figure, const Beam& beam, const Staging& staging)
{
    const Camera& camera = staging.camera();
    const Figure& host = staging.orrery().figures()[figure.parent];
    const Ellipse& ellipse = figure.ellipse;
    const double axis = figure.orbit.semiMajorAxisAu;
    const double halfWidth = std::clamp(figure.radius / axis, 0.004, 1.0);
    const Vec3 stone = body.surface == Surface::Ice ? (figure.isRing ? Vec3(0.9, 0.85, 0.76) : Vec3(0.62, 0.74, 0.88))
                                                    : Vec3(0.76, 0.66, 0.54);
    const Vec2 toLight = Vec2(glm::dot(beam.direction, ellipse.major), glm::dot(beam.direction, ellipse.minor)) / axis;
    return {packed(pointOnStage(camera, host.position + ellipse.center), figure.anomaly),
            packed(onStage(camera, ellipse.major), 1 - halfWidth),
            packed(onStage(camera, ellipse.minor), 1 + halfWidth),
            packed(stone, figure.isRing ? 0.9 : 0.07),
            packed({figure.isRing ? 1 : 2, varietyOf(body)}),
            packed({toLight, host.radius / axis}),
            packed(onStage(camera, poleOf(figure.orbit) * axis))};
}

} // namespace

void addBodies(Picture& picture, const SystemScene& scene, const Staging& staging)
{
    const std::vector<Body>& bodies = scene.system.bodies;
    const std::vector<Figure>& figures = staging.orrery().figures();
    std::vector<Lamp> lamps;
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const Body& body = bodies[index];
        if (body.kind != BodyKind::Star)
            continue;
        const Vec3 color = colorOf(body, scene);
        lamps.push_back({figures[index].position, color, std::pow(body.luminositySolar + 1e-6, 0.15)});
        if (staging.spots()[index].radiusPx == 0)
            continue;
        const Instance sphere = sphereOf(scene.system, index, {Beam{.color = color}, Beam{}}, staging);
        if (staging.spots()[index].isShown)
            picture.bodies.push_back(sphere);
        if (picture.glows.size() < maxGlows)
            picture.glows.push_back(sphere);
    }

    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const Body& body = bodies[index];
        const Figure& figure = figures[index];
        const Staging::Spot& spot = staging.spots()[index];
        if ((body.kind == BodyKind::Planet || body.kind == BodyKind::Moon) && spot.isShown) {
            picture.bodies.push_back(sphereOf(scene.system, index, beamsOn(index, lamps, staging), staging));
        } else if (body.kind == BodyKind::Belt && spot.orbitPx > 3 && spot.orbitPx < 2e4
                   && picture.bands.size() < maxRings) {
            const Beam beam = beamsOn(figure.parent, lamps, staging)[0];
            picture.bands.push_back(bandOf(body, figure, beam, staging));
            if (!figure.isRing && spot.orbitPx > 12 && picture.belts.size() < maxBelts)
                picture.belts.push_back(picture.bands.back());
        }
    }
    // Their soft edges blend over what lies behind.
    std::ranges::sort(picture.bodies, std::greater(), [](const Instance& body) { return body[0].z(); });
}

} // namespace starwright
