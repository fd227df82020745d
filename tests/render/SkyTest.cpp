#include "generate/Generator.h"
#include "render/Skybox.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"
#include "support/ScratchFolder.h"

#include <QDir>

#include <numbers>

namespace starwright {
namespace {

constexpr Vec3 home(2500, -700, 40);

CubeMap skyOf(const Galaxy& galaxy, const SkyView& view)
{
    Progress progress;
    return drawSky(galaxy, StarField::pack(galaxy, progress).value(), view, progress).value();
}

/// The direction of a place on a face, from the table in the OpenGL specification.
Vec3 cubeDirection(std::size_t face, Vec2 share)
{
    const double s = 2 * share.x - 1;
    const double t = 2 * share.y - 1;
    return glm::normalize(
        std::array<Vec3, 6>{{{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}}[face]);
}

/// In the galaxy's frame: north at the top, +x in the middle, and +y to its left, as one sees it facing +x.
Vec3 panoramaDirection(Vec2 share)
{
    const double longitude = (0.5 - share.x) * 2 * std::numbers::pi;
    const double latitude = (0.5 - share.y) * std::numbers::pi;
    return {std::cos(latitude) * std::cos(longitude), std::cos(latitude) * std::sin(longitude), std::sin(latitude)};
}

/// The directions of the bright pixels, added up with their brightness and their solid angle.
template <class DirectionAt>
Vec3 lightOf(const QImage& image, DirectionAt directionAt)
{
    Vec3 sum(0);
    const Vec2 size(image.width(), image.height());
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (const int gray = qGray(image.pixel(x, y)); gray > 30) {
                const auto at = [&](double right, double down) {
                    return directionAt(Vec2(x + right, y + down) / size);
                };
                const double solidAngle = glm::length(glm::cross(at(1, 0.5) - at(0, 0.5), at(0.5, 1) - at(0.5, 0)));
                sum += at(0.5, 0.5) * (gray * solidAngle);
            }
        }
    }
    return sum;
}

Vec3 lightOf(const CubeMap& cube)
{
    Vec3 sum(0);
    for (std::size_t face = 0; face < cube.size(); ++face)
        sum += lightOf(cube[face], [face](Vec2 share) { return cubeDirection(face, share); });
    return sum;
}

double degreesBetween(const Vec3& a, const Vec3& b)
{
    return std::acos(std::min(glm::dot(glm::normalize(a), glm::normalize(b)), 1.0)) * 180 / std::numbers::pi;
}

/// The middle of each face and edge, each corner, and some at random.
std::vector<Vec3> directions()
{
    std::vector<Vec3> all;
    for (int index = 0; index < 27; ++index) {
        if (const glm::ivec3 steps(index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1); steps != glm::ivec3(0))
            all.push_back(glm::normalize(Vec3(steps)));
    }
    Random random(5);
    while (all.size() < 44)
        all.push_back(glm::normalize(Vec3{random.bell(), random.bell(), random.bell()}));
    return all;
}

Galaxy pairToward(const Vec3& direction)
{
    return galaxyOf({{"Home", home}, {"Beacon", home + direction * 12.0, -3}});
}

} // namespace

class SkyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void neighbourAppearsInItsDirectionAndAsBrightAnywhere()
    {
        const double straightAhead = glm::length(lightOf(skyOf(pairToward({1, 0, 0}), {home, 192, 4})));
        for (const Vec3& direction : directions()) {
            const Vec3 light = lightOf(skyOf(pairToward(direction), {home, 192, 4}));
            QCOMPARE_LT(degreesBetween(light, direction), 0.15);
            QCOMPARE_LT(std::abs(glm::length(light) / straightAhead - 1), 0.12);
        }
    }

    void exportedPicturesHaveNorthUpAndAreNotMirrored()
    {
        const ScratchFolder folder;
        for (const Vec3& direction : directions()) {
            Progress progress;
            const Result<Done> written = writeSkybox(pairToward(direction), {0, 96}, folder.path(), progress);
            VERIFY_OK(written);
            const auto read = [&](int index) { return QImage(folder.filePath(Skybox::fileNames()[index])); };
            const Vec3 inCube = lightOf(CubeMap{read(0), read(1), read(2), read(3), read(4), read(5)});
            QCOMPARE_LT(degreesBetween(inCube, {direction.x, direction.z, direction.y}), 0.25);
            QCOMPARE(read(6).size(), QSize(384, 192));
            QCOMPARE_LT(degreesBetween(lightOf(read(6), panoramaDirection), direction), 0.25);
        }
    }

    void brightnessFollowsApparentMagnitude()
    {
        // Ten times as far takes five magnitudes.
        const CubeMap sky = skyOf(galaxyOf({{"Near", {10, 0, 0}, 5},
                                            {"Far giant", {-100, 0, 0}, 0},
                                            {"Dim", {0, 10, 0}, 7},
                                            {"Far", {0, -30, 0}, 7}}),
                                  {Vec3(0), 256});
        const auto light = [&](std::size_t face) {
            return glm::length(lightOf(sky[face], [face](Vec2 share) { return cubeDirection(face, share); }));
        };
        QCOMPARE_LT(std::abs(light(0) / light(1) - 1), 0.03);
        QCOMPARE_GT(light(0), 1.5 * light(2));
        QCOMPARE_GT(light(2), 1.5 * light(3));
    }

    void starsAtTheEyeAreLeftOutAndVeryNearOnesStaySmall()
    {
        QCOMPARE(glm::length(lightOf(skyOf(galaxyOf({{"Home", home}, {"Twin", home, -9}}), {home, 64}))), 0.0);

        const CubeMap sky = skyOf(
            galaxyOf(
                {{"Close", home + Vec3(1e-9, 0, 0), -9}, {"A", home + Vec3(0, 5, 0)}, {"B", home + Vec3(0, -5, 0)}}),
            {home, 256});
        QCOMPARE_GT(qGray(sky[0].pixel(128, 128)), 200);
        QCOMPARE_LT(qGray(sky[0].pixel(128, 100)), 12);
        QCOMPARE_GT(qGray(sky[2].pixel(128, 128)), 100);
    }

    void facesMeetWithoutSeams()
    {
        Progress progress;
        const Galaxy galaxy = generateGalaxy({.stars = 30'000}, progress).value();
        // Tilted, so that the band crosses the edges at a slant.
        const Vec3 x = glm::normalize(Vec3(3, 1, 1));
        const Vec3 y = glm::normalize(glm::cross(x, Vec3(0, 1, 2)));
        constexpr int side = 320;
        const CubeMap sky = skyOf(galaxy, {galaxy.position(7), side, 1, {x, y, glm::cross(x, y)}});

        struct Border {
            Vec3 direction;
            std::size_t face;
            int outer;
            int inner;
        };
        std::vector<Border> borders;
        for (std::size_t face = 0; face < sky.size(); ++face) {
            const auto gray = [&](int column, int row) { return qGray(sky[face].pixel(column, row)); };
            for (int along = 1; along < side - 1; ++along) {
                const double share = (along + 0.5) / side;
                borders.push_back({cubeDirection(face, {share, 0}), face, gray(along, 0), gray(along, 1)});
                borders.push_back({cubeDirection(face, {0, share}), face, gray(0, along), gray(1, along)});
                borders.push_back(
                    {cubeDirection(face, {share, 1}), face, gray(along, side - 1), gray(along, side - 2)});
                borders.push_back(
                    {cubeDirection(face, {1, share}), face, gray(side - 1, along), gray(side - 2, along)});
            }
        }
        // On each edge, the step to the next face is like the step to the next pixel within a face.
        std::map<std::pair<std::size_t, std::size_t>, Vec2> steps;
        for (const Border& here : borders) {
            for (const Border& there : borders) {
                if (here.face < there.face && glm::dot(here.direction, there.direction) > 1 - 1e-12)
                    steps[{here.face, there.face}] +=
                        Vec2(std::abs(here.outer - there.outer),
                             (std::abs(here.outer - here.inner) + std::abs(there.outer - there.inner)) / 2.0);
            }
        }
        QCOMPARE(steps.size(), 12U);
        QCOMPARE_GT(std::ranges::count_if(borders, [](const Border& border) { return border.outer > 50; }), 200);
        for (const auto& [edge, step] : steps)
            QCOMPARE_LT(step.x, 1.3 * step.y + 0.2 * side);
    }

    void replacesOnlyItsOwnFiles()
    {
        const ScratchFolder folder;
        const Galaxy galaxy = pairToward({1, 0, 0});
        Progress progress;
        QVERIFY(QImage(4, 4, QImage::Format_Mono).save(folder.filePath(u"sky_nz.png"_s)));
        VERIFY_ERROR(writeSkybox(galaxy, {0, 16}, folder.path(), progress), "sky_nz.png is not a sky");
        VERIFY_ERROR(writeSkybox(galaxy, {0, 16}, folder.filePath(u"sky_nz.png"_s), progress), "is not a folder");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{u"sky_nz.png"_s});
    }

    void failureOrCancellingWritesNothing()
    {
        const ScratchFolder folder;
        const QString out = folder.filePath(u"sky"_s);
        const Galaxy galaxy = pairToward({1, 0, 0});
        Progress progress;
        VERIFY_ERROR(writeSkybox(galaxy, {0, 4097}, out, progress), "from 16 to 4096");
        progress.cancel();
        QVERIFY(writeSkybox(galaxy, {0, 16}, out, progress).error().isCancellation());
        QVERIFY(!QFileInfo::exists(out));
    }
};

} // namespace starwright

QTEST_GUILESS_MAIN(starwright::SkyTest)
#include "SkyTest.moc"
