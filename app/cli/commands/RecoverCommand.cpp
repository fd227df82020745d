#include "cli/SaveArguments.h"
#include "cli/TextTable.h"
#include "cli/commands/Commands.h"
#include "merge/Difference.h"
#include "merge/Merge.h"
#include "recovery/UnsavedWork.h"

#include <algorithm>

namespace starwright::cli {
namespace {

void list(const std::vector<UnsavedWork>& found, Console& console)
{
    if (found.empty())
        return console.tell(Tr::tr("There is no unsaved work to recover."));
    QList<QStringList> rows{{Tr::tr("Id"), Tr::tr("Written"), Tr::tr("Galaxy"), Tr::tr("State"), Tr::tr("Holds")}};
    for (const UnsavedWork& work : found) {
        rows.append({work.id, work.note.written.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss"),
                     work.note.file.path.isEmpty() ? work.title() : QDir::toNativeSeparators(work.note.file.path),
                     work.stateText(), work.note.summary});
    }
    console.printText(textTable(rows));
}

MergeResolutions readWinner(const Arguments& arguments)
{
    if (!arguments.has("--prefer"))
        return {};
    const std::string winner = arguments.text("--prefer");
    if (winner != "work" && winner != "file")
        throw UsageError{Tr::tr("--prefer must be work or file.")};
    return {winner == "file" ? MergeSide::Ours : MergeSide::Theirs};
}

ExitCode refuse(const MergeOutcome& merge, Console& console)
{
    for (const MergeConflict& conflict : merge.conflicts) {
        console.printText(
            Tr::tr("Conflict: %1\n  file: %2\n  work: %3\n").arg(conflict.subject, conflict.ours, conflict.theirs));
    }
    console.tell(Tr::tr("The file has changed since, with %Ln conflict(s). Nothing was changed. Pass --prefer work or "
                        "--prefer file, or settle each in the editor.",
                        nullptr, int(merge.unsettledCount)));
    return ExitCode::No;
}

ExitCode recover(const UnsavedWork& unsaved, const Arguments& arguments, Console& console)
{
    const MergeResolutions winner = readWinner(arguments);
    RecoveredWork recovered = recoverWork(unsaved, console.progress()).value();
    Report report{Tr::tr("Recovered: %1.").arg(unsaved.note.summary)};
    if (recovered.saved && recovered.ancestor) {
        const MergeOutcome merge =
            mergeGalaxies(*recovered.ancestor, recovered.saved->galaxy, recovered.work, winner, console.progress())
                .value();
        if (!merge.merged)
            return refuse(merge, console);
        recovered.work = *merge.merged;
        report.warnings = merge.notes;
        report.warnings.prepend(Tr::tr("The file has changed since, so the work was merged with it."));
    }
    if (!recovered.folder) {
        report.warnings.append(Tr::tr("The file is gone, so this is only the chart and the stars that the work "
                                      "touched. The work is kept, in case the file comes back."));
    }

    if (arguments.has("--out")) {
        saveNewGalaxy(recovered.work, arguments.path("--out"), report, arguments, console);
    } else if (recovered.saved) {
        saveOutcome(*recovered.saved, {changesBetween(recovered.saved->galaxy, recovered.work), report}, arguments,
                    console);
    } else {
        throw Error(recovered.folder ? Tr::tr("This galaxy was never saved. Name a file for it with --out.")
                                     : Tr::tr("The file is gone. Say where it is now with --moved-to, or pass --out "
                                              "to save only the stars that the work touched."));
    }
    if (recovered.folder && !arguments.has("--dry-run"))
        recovered.folder->remove();
    return ExitCode::Done;
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const std::vector<UnsavedWork> found = findUnsavedWork(arguments.path("--moved-to"));
    if (!arguments.has("ID")) {
        if (arguments.has("--discard") || arguments.has("--out") || arguments.has("--prefer"))
            throw UsageError{Tr::tr("Give the id of the work. Without options, this command lists the ids.")};
        list(found, console);
        return ExitCode::Done;
    }
    const QString id = QString::fromStdString(arguments.text("ID"));
    const auto work = std::ranges::find(found, id, &UnsavedWork::id);
    if (work == found.end())
        throw Error(Tr::tr("There is no unsaved work with the id \"%1\", or an editor has it open.").arg(id));
    if (!arguments.has("--discard"))
        return recover(*work, arguments, console);
    if (arguments.has("--out") || arguments.has("--dry-run"))
        throw UsageError{Tr::tr("--discard goes with neither --out nor --dry-run.")};
    discardWork(*work).value();
    console.tell(Tr::tr("Discarded the unsaved work."));
    return ExitCode::Done;
}

} // namespace

Command recoverCommand()
{
    return {"recover",
            Tr::tr("List the work that an editor left unsaved, or save it."),
            {{"ID", {}, Tr::tr("The work to save in its galaxy's file. Without it, all are listed.")},
             {"--out", "NEW.galaxy", Tr::tr("Save the galaxy with the work in this file instead.")},
             {"--moved-to", "FILE", Tr::tr("Where the galaxy's file is now, if it has been moved.")},
             {"--prefer", "work|file", Tr::tr("Which wins a conflict, if the file has changed since.")},
             Option::flag("--discard", Tr::tr("Delete the work instead.")),
             forceOption(),
             dryRunOption()},
            run,
            Tr::tr("With a conflict and no --prefer, it lists them all, changes nothing and exits with 3.")};
}

} // namespace starwright::cli
