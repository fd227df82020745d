#include "cli/SaveArguments.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "document/Document.h"
#include "merge/Difference.h"
#include "merge/Merge.h"
#include "store/MergedFile.h"

#include <QFileInfo>

namespace starwright::cli {
namespace {

MergeResolutions readResolutions(const Arguments& arguments)
{
    MergeResolutions resolutions;
    if (arguments.has("--ours") && arguments.has("--theirs"))
        throw UsageError{Tr::tr("Give --ours or --theirs, not both.")};
    if (arguments.has("--ours") || arguments.has("--theirs"))
        resolutions.all = arguments.has("--ours") ? MergeSide::Ours : MergeSide::Theirs;
    for (const auto& [side, key] : arguments.pairs("--take")) {
        if (side != "ours" && side != "theirs")
            throw UsageError{Tr::tr("--take needs ours=KEY or theirs=KEY.")};
        resolutions.byKey[key] = side == "ours" ? MergeSide::Ours : MergeSide::Theirs;
    }
    return resolutions;
}

/// A mistyped key would hand its conflict to the side that wins the rest. While conflicts are open, a key may be that
/// of one which is yet to come up.
void checkKeys(const MergeResolutions& resolutions, const MergeOutcome& outcome)
{
    if (!outcome.merged || outcome.conflictCount > std::ssize(outcome.conflicts))
        return;
    for (const auto& [key, side] : resolutions.byKey) {
        if (std::ranges::count(outcome.conflicts, key, &MergeConflict::key) == 0)
            throw Error(Tr::tr("--take: No conflict has the key \"%1\". Nothing was changed.").arg(toQString(key)));
    }
}

void printConflicts(const MergeOutcome& outcome, Console& console)
{
    QString text;
    for (const MergeConflict& conflict : outcome.conflicts) {
        const QString heading = !conflict.winner                     ? Tr::tr("Conflict: %1 [%2]")
                                : conflict.winner == MergeSide::Ours ? Tr::tr("Ours wins: %1 [%2]")
                                                                     : Tr::tr("Theirs wins: %1 [%2]");
        text += heading.arg(conflict.subject, toQString(conflict.key)) + u'\n';
        text += Tr::tr("  base:   %1\n  ours:   %2\n  theirs: %3\n").arg(conflict.base, conflict.ours, conflict.theirs);
    }
    if (const std::int64_t more = outcome.conflictCount - std::ssize(outcome.conflicts); more > 0)
        text += Tr::tr("... and %1 more.").arg(displayCount(more)) + u'\n';
    console.printText(text);
}

ExitCode refuse(const MergeOutcome& outcome, const Arguments& arguments, Console& console)
{
    console.tell(Tr::tr("Found %Ln conflict(s). Nothing was changed.", nullptr, int(outcome.unsettledCount)));
    if (!arguments.has("--git-path")) {
        console.tell(Tr::tr("Pass --ours or --theirs to say which side wins, or --take SIDE=KEY for each."));
        return ExitCode::No;
    }
    console.tell(Tr::tr("To settle them, run these in the repository's top folder:\n"
                        "  git cat-file blob \":1:%1\" > base.tmp\n"
                        "  git cat-file blob \":3:%1\" > theirs.tmp\n"
                        "  starwright-cli merge base.tmp \"%1\" theirs.tmp --ours   (or --theirs, or --take SIDE=KEY)\n"
                        "  git add \"%1\"")
                     .arg(arguments.path("--git-path")));
    return ExitCode::No;
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const MergeResolutions resolutions = readResolutions(arguments);
    if (const QFileInfo base(arguments.path("BASE")); base.exists() && base.size() == 0) {
        throw Error(Tr::tr("The base is empty, as when both sides added the file. Without a version that both were "
                           "copied from, nothing tells who changed what. Keep one of the two, or merge them with such "
                           "a version as the base."));
    }
    const auto load = [&](const char* name) { return loadGalaxy(arguments.path(name), console.progress()).value(); };
    const LoadedGalaxy ours = load("OURS");
    const Galaxy base = load("BASE").galaxy;
    MergeOutcome outcome =
        mergeGalaxies(base, ours.galaxy, load("THEIRS").galaxy, resolutions, console.progress()).value();
    checkKeys(resolutions, outcome);
    printConflicts(outcome, console);
    if (!outcome.merged)
        return refuse(outcome, arguments, console);

    const GalaxyDifference gained = diffGalaxies(ours.galaxy, *outcome.merged, console.progress(), 0).value();
    Report report{gained.isEmpty() ? Tr::tr("There was nothing to merge.")
                                   : Tr::tr("Merged: %1.").arg(gained.summary()),
                  outcome.notes};
    if (hasForeignSchema(arguments.path("THEIRS")).value()) {
        report.warnings.append(Tr::tr("Another program has added tables or columns to their file. Those are not "
                                      "merged: any in our file stay as they are."));
    }
    const GalaxyFile saved = arguments.has("--dry-run")
                                 ? ours.file
                                 : saveMerge(ours, outcome.changes, *outcome.merged, console.progress()).value();
    tellOutcome(report, arguments, console);
    // Git merges a temporary copy, and has the earlier version itself.
    if (saved.revision != ours.file.revision && !arguments.has("--git-path"))
        followSave(ours, PreparedStep(ours.galaxy, std::move(outcome.changes)), saved, console);
    return ExitCode::Done;
}

} // namespace

Command mergeCommand()
{
    return {
        "merge",
        Tr::tr("Bring the changes in another copy of a galaxy into ours."),
        {Option::operand("BASE", Tr::tr("The version that both were copied from.")),
         Option::operand("OURS", Tr::tr("Our version, which gets the result.")),
         Option::operand("THEIRS", Tr::tr("Their version.")),
         Option::flag("--ours", Tr::tr("Ours wins every conflict. Their other changes still come in.")),
         Option::flag("--theirs", Tr::tr("Theirs wins every conflict. Our other changes stay.")),
         {"--take", "SIDE=KEY", Tr::tr("Settle one conflict, as in theirs=star/12/name."), Option::Takes::OneEachTime},
         {"--git-path", "PATH", Tr::tr("The file's path in the repository, when git runs the merge.")},
         dryRunOption()},
        run,
        Tr::tr("With a conflict that is not settled, it lists them all, changes nothing and exits with 3.")};
}

} // namespace starwright::cli
