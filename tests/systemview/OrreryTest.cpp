#include "generate/SystemBuilder.h"
#include "model/Kepler.h"
#include "support/Checks.h"
#include "support/OrbitPosition.h"
#include "systemview/BodyTips.h"
#include "systemview/StageControls.h"

#include <QKeyEvent>
#include <QSignalSpy>

#include <ranges>

using namespace starwright;

namespace {

using Pace = CameraRig::Pace;

constexpr Vec2 dockSize(320, 250);

StarSystem sampleSystem(std::uint32_t index)
{
    return buildSystem("TX-82", {.randomBits = index, .magnitude = 12.0 - index % 20},
                       {std::uint8_t(index % 10), std::uint8_t(index % 3)}, int(index % 4));
}

/// Any kind of body round any other, with sizes from nothing to absurd.
StarSystem wildSystem(Random& random, int count)
{
    const auto wild = [&random](double least, double most) {
        return random.chance(0.1) ? 0 : std::pow(10, random.uniform(least, most));
    };
    StarSystem system{
        {{.kind = BodyKind::Star, .name = "Root", .radiusKm = wild(0, 9), .luminositySolar = wild(-5, 6)}}};
    for (int id = 1; id < count; ++id) {
        system.bodies.push_back({.id = BodyId(id),
                                 .parent = BodyId(int(id * std::pow(random.uniform(), 3))),
                                 .kind = BodyKind(int(random.uniform(0, 6))),
                                 .name = "Body " + std::to_string(id),
                                 .radiusKm = wild(0, 8),
                                 .orbit = {wild(-6, 4), random.uniform(0, 0.999), random.uniform(0, 180),
                                           random.uniform(0, 360), random.uniform(0, 360), 0, wild(-2, 6)},
                                 .luminositySolar = wild(-5, 6)});
    }
    return system;
}

QFont labelFont()
{
    QFont font;
    font.setPixelSize(11);
    return font;
}

/// A stage with its controls, and no window.
struct Theatre {
    explicit Theatre(const StarSystem& system, Vec2 size = {1000, 600}, SystemScale scale = SystemScale::Readable)
    {
        stage.setScale(scale);
        stage.setScene({system});
        stage.moveRig().resize(size);
    }

    /// The picture once any glide has ended.
    Picture picture() { return stage.nextPicture(10, labelFont()); }
    ScreenPoint placeOf(std::size_t index) const { return stage.staging().spots()[index].center; }

    void send(QEvent::Type type, ScreenPoint point, Qt::MouseButton button = Qt::LeftButton)
    {
        controls.handle(QMouseEvent(type, {point.x, point.y}, QPointF(), button, button, {}));
    }
    void drag(ScreenPoint from, Vec2 offset, Qt::MouseButton button = Qt::LeftButton)
    {
        send(QEvent::MouseButtonPress, from, button);
        send(QEvent::MouseMove, from + offset, button);
        send(QEvent::MouseButtonRelease, from + offset, button);
    }
    void turnWheel(ScreenPoint point, int notches)
    {
        controls.handle(QWheelEvent({point.x, point.y}, {}, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false));
        picture();
    }

    SystemStage stage;
    StageControls controls{stage};
};

/// A sun with planets at 1 and 2 AU, and a station low over the first.
StarSystem plainSystem(const std::string& name = "Sol")
{
    const auto planet = [&name](int id, const char* letter) {
        return Body{.id = BodyId(id),
                    .parent = primaryStar,
                    .name = name + letter,
                    .radiusKm = 6400,
                    .orbit = {.semiMajorAxisAu = double(id), .meanAnomalyDeg = 110.0 * id, .periodDays = 343.6 * id}};
    };
    return {{{.kind = BodyKind::Star, .name = name, .radiusKm = 7e5, .luminositySolar = 1},
             planet(1, " b"),
             planet(2, " c"),
             {.id = BodyId(3),
              .parent = BodyId(1),
              .kind = BodyKind::Station,
              .name = "Dock",
              .orbit = {.semiMajorAxisAu = 1e-4, .periodDays = 0.2}}}};
}

} // namespace

class OrreryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void orbitsKeepTheirOrderAndNoBodyTouchesAnotherOrbit()
    {
        for (std::uint32_t sample = 0; sample < 300; ++sample) {
            const StarSystem system = sampleSystem(sample);
            const Orrery orrery(system);
            const auto& figures = orrery.figures();
            for (std::size_t outer = 1; outer < figures.size(); ++outer) {
                // A pair's two orbits may cross, since the two are always on opposite sides.
                if (figures[outer].isPaired)
                    continue;
                const Orbit& orbit = figures[outer].orbit;
                const double nearest = orbit.semiMajorAxisAu * (1 - orbit.eccentricity) - figures[outer].radius;
                QCOMPARE_GT(nearest, figures[figures[outer].parent].radius);
                for (std::size_t inner = 1; inner < figures.size(); ++inner) {
                    const Orbit& other = figures[inner].orbit;
                    if (figures[inner].parent == figures[outer].parent
                        && system.bodies[inner].orbit.semiMajorAxisAu < system.bodies[outer].orbit.semiMajorAxisAu)
                        QCOMPARE_GT(nearest, other.semiMajorAxisAu * (1 + other.eccentricity));
                }
            }
        }
    }

    void anEccentricOrbitCrossesWhatItTrulyCrossesButNotItsStar()
    {
        const auto crosses = [](std::size_t index, double eccentricity) {
            StarSystem system = plainSystem();
            system.bodies.at(1).orbit.semiMajorAxisAu = 1.2;
            system.bodies.at(index).orbit.eccentricity = eccentricity;
            const std::vector<Figure> figures = Orrery(system).figures();
            const double nearest = glm::length(figures[2].ellipse.at(0));
            return std::pair(nearest < figures[1].orbit.semiMajorAxisAu * (1 + figures[1].orbit.eccentricity),
                             nearest < figures[0].radius + figures[2].radius);
        };
        for (const std::size_t index : {1, 2}) {
            QCOMPARE(crosses(index, 0.3), std::pair(false, false));
            QCOMPARE(crosses(index, 0.7), std::pair(true, false));
            QCOMPARE(crosses(index, 0.999), std::pair(true, false));
        }
    }

    void theSmallerStarOfAPairLooksIt()
    {
        const auto star = [](int id, double radiusKm) {
            return Body{.id = BodyId(id), .parent = BodyId(2), .kind = BodyKind::Star, .radiusKm = radiusKm};
        };
        const Orrery orrery(
            StarSystem{{{.id = BodyId(2), .kind = BodyKind::Barycenter}, star(0, 451'000), star(1, 157'000)}});
        QCOMPARE_LT(orrery.figures()[2].radius, orrery.figures()[1].radius / 2);
    }

    void theNameOfAFocusedPlanetClearsItsRing()
    {
        Theatre theatre(plainSystem());
        theatre.stage.setSelected(BodyId(2));
        theatre.stage.focusOn(BodyId(2), Pace::AtOnce);
        const std::vector<Label> labels = theatre.picture().labels;
        const auto name = std::ranges::find(labels, u"Sol c"_s, &Label::text);
        QVERIFY(name != labels.end());
        const Staging::Spot spot = theatre.stage.staging().spots()[2];
        QVERIFY(!name->box.intersects(Staging::Spot{spot.center, spot.ringRadiusPx()}.box()));
    }

    void aPlanetOnACircleLiesInItsTrueDirection()
    {
        StarSystem system = plainSystem();
        Orbit& orbit = system.bodies.at(1).orbit;
        orbit.inclinationDeg = 70;
        Orrery orrery(system);
        orrery.setDay(123.4);
        const Vec3 direction = glm::normalize(positionOnDayAu(orbit, 123.4));
        QCOMPARE_LT(glm::distance(glm::normalize(orrery.figures()[1].position), direction), 1e-5);
    }

    void aPairAndTheirPlanetsNeverMeet()
    {
        int pairs = 0;
        for (std::uint32_t sample = 0; sample < 300; ++sample) {
            Orrery orrery(sampleSystem(sample));
            orrery.setDay(sample * 977.0);
            for (const Figure& first : orrery.figures()) {
                for (const std::size_t sibling : orrery.figures()[first.parent].children) {
                    const Figure& second = orrery.figures()[sibling];
                    if (first.isPaired && second.isPaired && &first != &second) {
                        ++pairs;
                        QCOMPARE_GT(glm::distance(first.position, second.position), first.reach + second.reach);
                    }
                }
            }
        }
        QCOMPARE_GT(pairs, 20);
    }

    void theHabitableZoneHoldsThePlanetsThatLieInIt()
    {
        for (const SystemScale scale : {SystemScale::Readable, SystemScale::True}) {
            const Orrery orrery(plainSystem(), scale);
            const Orrery::Zone& zone = orrery.zones().at(0);
            const auto axisOf = [&orrery](std::size_t index) { return orrery.figures()[index].orbit.semiMajorAxisAu; };
            QVERIFY(std::ranges::is_sorted(
                std::array{zone.habitableFrom, axisOf(1), zone.habitableTo, axisOf(2), zone.frostLine}));
            for (const double au : {0.1, 1.0, 1.5, 40.0})
                QCOMPARE(orrery.figures()[0].scale.toAu(orrery.figures()[0].scale.toUnits(au)), au);
        }
    }

    void everyBodyIsInViewAtAnySizeAngleAndDay()
    {
        Random random(1);
        for (std::uint32_t sample = 0; sample < 1000; ++sample) {
            const Vec2 size(random.uniform(280, 1000), random.uniform(170, 800));
            Theatre theatre(sample % 3 == 0 ? wildSystem(random, 30) : sampleSystem(sample), size,
                            SystemScale(sample % 2));
            theatre.stage.setDay(random.uniform(0, 1e6));
            theatre.stage.moveRig().setDirection(random.uniform(-180, 180), random.uniform(-90, 90));
            const Staging staging = theatre.stage.staging();
            for (const Figure& figure : staging.orrery().figures())
                QVERIFY(staging.camera().isOnScreen(staging.camera().project(figure.position).value()));
        }
    }

    void anyTreeGivesFiniteShapes()
    {
        Random random(2);
        for (int sample = 0; sample < 200; ++sample) {
            const int count = sample < 2 ? int(StarSystem::maxBodies) : 1 + sample % 40;
            Theatre theatre(wildSystem(random, count), {1000, 600}, SystemScale(sample % 2));
            if (sample % 3 == 2)
                theatre.stage.focusOn(BodyId(count - 1), Pace::Travel);
            const Picture picture = theatre.picture();
            QVERIFY(sample % 3 == 2 || !picture.bodies.empty());
            for (const auto* shapes : {&picture.bodies, &picture.bands, &picture.orbits, &picture.marks}) {
                for (const QVector4D& part : std::views::join(*shapes))
                    QVERIFY2(qIsFinite(part.x() + part.y() + part.z() + part.w()), qPrintable(QString::number(sample)));
            }
        }
    }

    void theWheelKeepsABodyUnderTheCursorDownToItsStation()
    {
        Theatre theatre(plainSystem(), {1000, 600}, SystemScale::True);
        const ScreenPoint cursor = theatre.placeOf(1);
        QVERIFY(!theatre.stage.staging().spots()[3].isShown);
        for (int notch = 0; notch < 18; ++notch)
            theatre.turnWheel(cursor, 1);
        QCOMPARE_LT(glm::distance(theatre.placeOf(1), cursor), 0.01);
        QVERIFY(theatre.stage.staging().spots()[3].isShown);
    }

    void onlyTheWheelPastTheWholeSystemLeavesIt()
    {
        Theatre theatre(plainSystem());
        const QSignalSpy leavings(&theatre.controls, &StageControls::zoomedOut);
        for (const int notches : {5, -5, -1, -1})
            theatre.turnWheel({100, 100}, notches);
        QCOMPARE(leavings.size(), 0);
        theatre.turnWheel({100, 100}, -1);
        QCOMPARE(leavings.size(), 1);
    }

    void aDoubleClickFollowsABodyUntilItIsGone()
    {
        Theatre theatre(plainSystem());
        theatre.send(QEvent::MouseButtonDblClick, theatre.placeOf(2));
        theatre.picture();
        theatre.stage.setDay(200);
        QCOMPARE_LT(glm::distance(theatre.placeOf(2), Vec2(500, 300)), 0.01);
        theatre.stage.setScene({{{plainSystem().bodies.front()}}});
        QCOMPARE(theatre.placeOf(0), Vec2(500, 300));
    }

    void clicksSelectAndDragsDoNot()
    {
        Theatre theatre(plainSystem());
        const QSignalSpy menus(&theatre.controls, &StageControls::contextMenuWanted);
        theatre.drag(theatre.placeOf(2), {1, 0});
        QCOMPARE(theatre.stage.selected(), BodyId(2));
        theatre.drag({5, 5}, {40, 0});
        theatre.drag({5, 5}, {40, 0}, Qt::RightButton);
        QCOMPARE(theatre.stage.selected(), BodyId(2));
        QCOMPARE(menus.size(), 0);
        theatre.drag({5, 5}, {}, Qt::RightButton);
        QCOMPARE(menus.size(), 1);
        theatre.drag({5, 5}, {});
        QVERIFY(!theatre.stage.selected());
        QCOMPARE(describeBody(plainSystem(), plainSystem().bodies[2]),
                 u"Sol c\nPlanet\nOrbit: 2 AU\nPeriod: 687 days"_s);
    }

    void onlyAFinishedDragOfTheHandleChangesAnOrbit()
    {
        for (const SystemScale scale : {SystemScale::Readable, SystemScale::True}) {
            Theatre theatre(plainSystem(), {1000, 600}, scale);
            const QSignalSpy drags(&theatre.controls, &StageControls::orbitDragged);
            theatre.stage.setEditable(true);
            const auto handleOf = [&theatre](int id) {
                theatre.stage.setSelected(BodyId(id));
                return theatre.stage.handle().value().position(theatre.stage.staging()).value();
            };
            theatre.drag(handleOf(1), {1, 0});
            theatre.drag(theatre.placeOf(1), {30, 0});
            const ScreenPoint start = handleOf(1);
            theatre.send(QEvent::MouseButtonPress, start);
            theatre.send(QEvent::MouseMove, start + Vec2(50, 0));
            QCOMPARE_GT(theatre.stage.drag().value().semiMajorAxisAu(), 1.0);
            theatre.controls.pressKey(QKeyEvent(QEvent::KeyPress, Qt::Key_Escape, {}));
            theatre.send(QEvent::MouseButtonRelease, start + Vec2(50, 0));
            QCOMPARE(drags.size(), 0);

            const ScreenPoint onNextOrbit = handleOf(2);
            theatre.drag(handleOf(1), onNextOrbit - start);
            QCOMPARE(drags.size(), 1);
            QCOMPARE_LT(std::abs(drags[0][1].toDouble() - 2), 0.05);
        }
    }

    void namesStayInViewAndNeverOverlap()
    {
        for (std::uint32_t sample = 0; sample < 200; ++sample) {
            const std::vector<Label> placed = Theatre(sampleSystem(sample), dockSize).picture().labels;
            QVERIFY(placed.at(0).text.startsWith(u"TX-82"));
            for (const Label& label : placed) {
                QVERIFY(QRectF(0, 0, dockSize.x, dockSize.y).contains(label.box));
                QCOMPARE(
                    std::ranges::count_if(placed, [&](const Label& other) { return other.box.intersects(label.box); }),
                    1);
            }
        }
    }

    void namesLeaveOutTheStarsAndAreOneShortLine()
    {
        QStringList texts;
        for (const Label& label : Theatre(plainSystem("<b>X</b>\nالشعرى " + std::string(900, 'x'))).picture().labels)
            texts << label.text;
        QVERIFY(texts.at(0).startsWith(u"<b>X</b> الشعرى x") && texts.at(0).size() < 60);
        QCOMPARE(texts.mid(1, 3), (QStringList{u"Dock"_s, u"b"_s, u"c"_s}));
    }
};

QTEST_MAIN(OrreryTest)
#include "OrreryTest.moc"
