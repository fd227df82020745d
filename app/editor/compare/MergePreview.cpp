#include "editor/compare/MergePreview.h"

namespace starwright {

Result<MergePreview> MergePreview::of(const std::optional<Galaxy>& ancestor, const Galaxy& ours, const Galaxy& theirs,
                                      const MergeResolutions& choices, Questions questions, Progress& progress)
{
    const auto merge = [&](const MergeResolutions& resolutions) {
        return (ancestor ? mergeGalaxies(*ancestor, ours, theirs, resolutions, progress)
                         : mergeWithoutBase(ours, theirs, resolutions, progress, questions))
            .value();
    };
    return attempt([&] {
        MergeOutcome outcome = merge(choices);
        const Galaxy result =
            (outcome.merged ? outcome.merged : merge({MergeSide::Ours, choices.byKey}).merged).value_or(ours);
        auto incoming =
            std::make_shared<Comparison>(Comparison{ours, result, diffGalaxies(ours, result, progress).value()});
        return MergePreview{std::move(outcome), std::move(incoming)};
    });
}

} // namespace starwright
