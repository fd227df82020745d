#include "ops/shaping/Brushes.h"

#include "ops/References.h"
#include "ops/shaping/Passes.h"
#include "ops/shaping/Scatter.h"
#include "ops/shaping/Thinning.h"
#include "ops/stars/Delete.h"
#include "ops/stars/Edit.h"
#include "query/Query.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

constexpr std::int64_t maxSamples = 3000;

void check(const BrushStars& request)
{
    request.stroke.check();
    if (std::isnan(request.strength) || request.strength <= 0 || request.strength > 1)
        throw Error(Tr::tr("The strength must be above 0 and at most 1."));
    if (request.brush == Brush::Paint && request.paint.empty())
        throw Error(Tr::tr("Choose a field and a value to paint."));
}

/// The stars that a stroke is to thin, erase or paint, with any locked ones that would be erased or painted.
StarSet touchedStars(const Galaxy& galaxy, const BrushStars& request, Report& report)
{
    StarSet stars = scopeOf(galaxy, request.stroke.query(galaxy))->stars;
    if (request.mask)
        stars &= *request.mask;
    if (request.brush == Brush::Thin)
        return starsToThin(galaxy, stars, {1 - request.strength, request.seed, request.thinsImported}, report);
    if (request.brush == Brush::Paint)
        return randomStars(galaxy, stars, std::llround(double(stars.count()) * request.strength), request.seed);

    const StarSet spared = request.erasesPinned ? StarSet() : stars & keptStars(galaxy);
    if (!spared.isEmpty())
        report.warnings.append(Tr::tr("Spared %Ln pinned or locked star(s).", nullptr, int(spared.count())));
    if (spared == stars && !(spared - flaggedStars(galaxy, Field::Locked)).isEmpty())
        report.warnings.append(Tr::tr("To erase imported or edited stars, choose Pinned too (--pinned-too)."));
    return stars - spared;
}

Outcome scatter(const Galaxy& galaxy, const BrushStars& request, Progress& progress)
{
    Draft draft(galaxy);
    const StarSet stars =
        draft.add(scatteredStars(galaxy, request.stroke, request.strength * fullScatter, request.seed));
    Report report{Tr::tr("Added %Ln star(s).", nullptr, int(stars.count()))};
    nameAndLayPasses(draft, {stars}, request.seed, report, progress);
    draft.pin(stars);
    return {draft.changes(Tr::tr("Scatter Stars")), report};
}

Outcome paint(const Galaxy& galaxy, const StarSet& stars, const std::vector<Assignment>& assignments)
{
    Outcome outcome = editStars(galaxy, {stars, assignments}).value();
    if (stars.count() == 1 && std::ranges::count(assignments, Field::Pinned, &Assignment::field) == 0) {
        // A stroke that happens to touch one star has not singled it out.
        Draft draft(galaxy);
        draft.apply(std::move(outcome.changes));
        draft.set(Field::Pinned, stars - flaggedStars(galaxy, Field::Pinned), false);
        outcome.changes = draft.changes({});
    }
    outcome.changes.title = Tr::tr("Paint %1").arg(galaxy.fields()[assignments.front().field].label);
    return outcome;
}

} // namespace

Result<Outcome> brushStars(const Galaxy& galaxy, const BrushStars& request, Progress& progress)
{
    return attempt([&] {
        check(request);
        if (request.brush == Brush::Scatter)
            return scatter(galaxy, request, progress);
        Report report;
        Scope scope{touchedStars(galaxy, request, report)};
        if (request.brush == Brush::Paint)
            return paint(galaxy, scope.stars, request.paint);

        if (request.brush == Brush::Erase && !request.mask)
            scope.query = request.stroke.query(galaxy);
        Outcome outcome = deleteStars(galaxy, scope).value();
        outcome.changes.title = request.brush == Brush::Erase ? Tr::tr("Erase Stars") : Tr::tr("Thin Stars");
        outcome.report.warnings = report.warnings + outcome.report.warnings;
        return outcome;
    });
}

Result<BrushPreview> previewBrush(const Galaxy& galaxy, const BrushStars& request)
{
    return attempt([&] {
        check(request);
        const Stroke& stroke = request.stroke;
        BrushPreview preview;
        if (request.brush == Brush::Scatter) {
            const std::vector<Vec2> points =
                scatteredPoints(galaxy, stroke, request.strength * fullScatter, request.seed);
            preview.count = std::ssize(points) * stroke.symmetry;
            for (std::size_t index = 0; index < points.size(); index += preview.count / maxSamples + 1) {
                for (int copy = 0; copy < stroke.symmetry; ++copy)
                    preview.samples.emplace_back(stroke.turned(galaxy, points[index], copy), stroke.heightLy);
            }
            return preview;
        }
        Report unheard;
        const StarSet stars = touchedStars(galaxy, request, unheard) - flaggedStars(galaxy, Field::Locked);
        preview.count = stars.count();
        randomStars(galaxy, stars, maxSamples, 0).forEach([&](Row row) {
            preview.samples.push_back(galaxy.position(row));
        });
        return preview;
    });
}

} // namespace starwright
