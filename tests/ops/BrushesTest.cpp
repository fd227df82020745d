#include "ops/shaping/Brushes.h"

#include "WorkedGalaxy.h"
#include "core/Units.h"
#include "ops/shaping/Regenerate.h"
#include "support/Checks.h"

#include <cmath>

using namespace starwright;

namespace {

Result<Outcome> outcomeOf(const Galaxy& galaxy, const BrushStars& request)
{
    Progress progress;
    return brushStars(galaxy, request, progress);
}

Galaxy brushed(const Galaxy& galaxy, const BrushStars& request)
{
    return after(galaxy, outcomeOf(galaxy, request)->changes);
}

/// A stroke along the x axis from 2,000 to 12,000 ly.
Stroke spoke(int symmetry = 1)
{
    return {.path = {{2000, 0}, {7000, 0}, {12'000, 0}}, .radiusLy = 1500, .symmetry = symmetry};
}

StarSet underSpoke(const Galaxy& galaxy, int symmetry = 1)
{
    StarSet stars;
    galaxy.stars().forEach([&](Row row) {
        const Vec3 place = galaxy.position(row);
        for (int copy = 0; copy < symmetry; ++copy) {
            const double angle = std::atan2(place.y, place.x) - fullTurnRadians * copy / symmetry;
            const Vec2 turned = Vec2(std::cos(angle), std::sin(angle)) * std::hypot(place.x, place.y);
            if (std::hypot(turned.x - std::clamp(turned.x, 2000.0, 12'000.0), turned.y) <= 1500)
                stars.insert(row);
        }
    });
    return stars;
}

} // namespace

class BrushesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void erasingTakesAllUnderEachCopyOfTheStrokeForGood()
    {
        const Galaxy before = spiralOf(6000);
        for (int symmetry = 1; symmetry <= Stroke::maxSymmetry; ++symmetry) {
            const BrushStars request{Brush::Erase, spoke(symmetry)};
            const Galaxy now = brushed(before, request);
            QCOMPARE(before.stars() - now.stars(), underSpoke(before, symmetry));
            QCOMPARE(previewBrush(before, request)->count, before.starCount() - now.starCount());

            Progress progress;
            const Regenerate denser{.scope = scopeOf(now, "").value(), .seed = 1, .density = 2};
            QVERIFY(underSpoke(after(now, regenerate(now, denser, progress)->changes), symmetry).isEmpty());
        }
    }

    void erasingOnlyPinnedStarsNamesTheOptionThatTakesThem()
    {
        const Galaxy pinned = edited(spiralOf(4000), "", "pinned=true");
        QVERIFY(outcomeOf(pinned, {Brush::Erase, spoke()})->report.warnings.join(u' ').contains(u"Pinned too"));
        const Galaxy locked = edited(pinned, "", "locked=true");
        QVERIFY(!outcomeOf(locked, {Brush::Erase, spoke()})->report.warnings.join(u' ').contains(u"Pinned too"));
    }

    void erasingSparesPinnedStarsUnlessToldAndLockedOnesAlways()
    {
        Galaxy before = edited(edited(spiralOf(4000), "id <= 1000", "pinned=true"), "id <= 400", "locked=true");
        const StarSet pinned = underSpoke(before) & matching(before, "pinned");
        Chart chart = before.chart();
        chart.marker = before.id(pinned.rows().back());
        before = after(before, {.chart = chart});

        const Outcome sparing = outcomeOf(before, {Brush::Erase, spoke()}).value();
        QCOMPARE(underSpoke(after(before, sparing.changes)), pinned);
        QVERIFY(sparing.report.warnings.first().contains(u"Spared %1 "_s.arg(pinned.count())));

        const Outcome taking =
            outcomeOf(before, {.brush = Brush::Erase, .stroke = spoke(), .erasesPinned = true}).value();
        QCOMPARE(underSpoke(after(before, taking.changes)), pinned & matching(before, "locked"));
        QVERIFY(taking.report.warnings.join(u' ').contains(u"marker"));
    }

    void aMaskOrAHeightLimitsTheStroke()
    {
        const Galaxy before = spiralOf(6000);
        const StarSet dwarfs = matching(before, "class = M");
        const Galaxy masked = brushed(before, {.brush = Brush::Erase, .stroke = spoke(), .mask = dwarfs});
        QCOMPARE(before.stars() - masked.stars(), underSpoke(before) & dwarfs);
        QVERIFY(masked.chart().clearings.empty());

        Stroke high = spoke();
        high.heightLy = 1500;
        high.reachesAllHeights = false;
        QCOMPARE(before.stars() - brushed(before, {Brush::Erase, high}).stars(),
                 underSpoke(before) & matching(before, "z >= 0 and z <= 3000"));
    }

    void thinningTakesItsShareOfUntouchedStars()
    {
        const Galaxy before = edited(edited(spiralOf(6000), "id <= 1000", "pinned=true"), "id <= 2000", "notes=mine");
        const Galaxy now = brushed(before, {Brush::Thin, spoke(), 0.4});
        const StarSet gone = before.stars() - now.stars();
        QCOMPARE(gone.count(), std::llround(0.4 * double(underSpoke(before).count())));
        QVERIFY((gone - (underSpoke(before) & matching(before, "id > 2000"))).isEmpty());
        QVERIFY(now.chart().clearings.empty());
    }

    void paintingMarksStarsAndPinsNone()
    {
        const Galaxy before = edited(spiralOf(4000), "id <= 400", "locked=true");
        BrushStars request{.brush = Brush::Paint, .stroke = spoke(2), .paint = {{Field::Notes, "rim"}}};
        const Galaxy now = brushed(before, request);
        QCOMPARE(matching(now, "notes = rim"), underSpoke(before, 2) - matching(before, "locked"));
        QCOMPARE(handEditedStars(now), matching(now, "notes = rim"));

        request.stroke = {.path = {before.position(1000)}, .radiusLy = 0.01};
        const Galaxy dotted = brushed(before, request);
        QCOMPARE(matching(dotted, "notes = rim"), StarSet::of(1000));
        QCOMPARE(countOf(now, "pinned") + countOf(dotted, "pinned"), 0);
    }

    void scatteredStarsArePinnedCompleteAndUnderTheStroke()
    {
        const Galaxy before = spiralOf(3000);
        const BrushStars request{Brush::Scatter, spoke(), 0.3};
        const Galaxy now = brushed(before, request);
        const StarSet added = now.stars() - before.stars();
        QCOMPARE(added.count(), 1000); // 300 for each 3,000 ly.
        QCOMPARE(previewBrush(before, request)->count, 1000);
        QVERIFY((added - underSpoke(now)).isEmpty());
        QCOMPARE(matching(now, "pinned"), added);
        QVERIFY(handEditedStars(now).isEmpty());
        QCOMPARE(unchanged(before, now), before.stars());
        QCOMPARE(countOf(now, "planets = 0"), 0);
        QVERIFY(hasDistinctNames(brushed(now, request)));
    }

    void scatteringFollowsTheThicknessAroundAndASmallBrushMakesABall()
    {
        const Galaxy flat = galaxyOf({{"A", {0, 0, 4}}, {"B", {90, 0, 4}}, {"C", {0, 90, 4}}});
        QCOMPARE(countOf(brushed(flat, {Brush::Scatter, {.path = {{10, 10}}, .radiusLy = 50}}), "z = 4"), 203);

        const Galaxy ball = brushed(spiralOf(3000), {Brush::Scatter, {.path = {{9000, 0}}, .radiusLy = 20}, 1});
        QVERIFY(countOf(ball, "within(25, 9000, 0, 0) and z > 2") > 300);
        QVERIFY(countOf(ball, "within(25, 9000, 0, 0)") > 950);
        QCOMPARE(brushed(Galaxy(), {Brush::Scatter, spoke(), 0.003}).starCount(), 10);
    }

    void symmetricCopiesOfAScatterAreAlike()
    {
        const Galaxy now = brushed(spiralOf(100), {Brush::Scatter, {.path = {{5000, 0}}, .symmetry = 4}, 0.01});
        QCOMPARE(now.starCount(), 140);
        for (Row row = 100; row < 130; ++row) {
            const Vec3 place = now.position(row);
            QVERIFY(glm::distance(now.position(row + 10), Vec3(-place.y, place.x, place.z)) < 0.002);
            for (const Field field : {Field::Spectral, Field::Planets, Field::Stations})
                QCOMPARE(fieldValue(now, row + 10, field), fieldValue(now, row, field));
        }
    }

    void theLongestStrokeCanBeMadeAndLongerOnesAreRefused()
    {
        const Galaxy galaxy = spiralOf(300);
        Stroke stroke{.radiusLy = 900, .symmetry = Stroke::maxSymmetry};
        for (std::size_t index = 0; index < Stroke::maxPoints; ++index)
            stroke.path.emplace_back(double(index) * 31.123456789, 3000 * std::sin(index));
        QCOMPARE(brushed(galaxy, {Brush::Erase, stroke}).chart().clearings.size(), 1U);
        stroke.path.emplace_back(0);
        VERIFY_ERROR(outcomeOf(galaxy, {Brush::Erase, stroke}), "points");
    }

    void badStrokesAreRefused()
    {
        const Galaxy galaxy = spiralOf(300);
        VERIFY_ERROR(outcomeOf(galaxy, {Brush::Thin, spoke(9)}), "symmetry");
        VERIFY_ERROR(outcomeOf(galaxy, {Brush::Thin, spoke(), 0}), "strength");
        VERIFY_ERROR(outcomeOf(galaxy, {Brush::Thin, {.path = {{0, 0}}, .radiusLy = 0}}), "radius");
        VERIFY_ERROR(outcomeOf(galaxy, {Brush::Scatter, {.path = {{1e12, 0}}}}), "stay within");
        VERIFY_ERROR(outcomeOf(galaxy, {Brush::Scatter, {.path = {{0, 0}, {1e9, 0}}, .radiusLy = 1}}), "at most");
        VERIFY_ERROR(outcomeOf(galaxy, {Brush::Paint, spoke()}), "Choose a field");
        VERIFY_ERROR(outcomeOf(galaxy, {.brush = Brush::Paint, .stroke = spoke(), .paint = {{Field::Mass, -1.0}}}),
                     "mass");
    }
};

QTEST_GUILESS_MAIN(BrushesTest)
#include "BrushesTest.moc"
