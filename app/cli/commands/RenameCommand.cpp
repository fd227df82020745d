#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/TextTable.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "ops/names/Rename.h"

namespace starwright::cli {
namespace {

constexpr std::int64_t usualPreviewRows = 20;

Naming readNaming(const Arguments& arguments)
{
    if (int(arguments.has("--style")) + int(arguments.has("--pattern")) + int(arguments.has("--find")) != 1)
        throw UsageError{Tr::tr("Give one of --style, --pattern and --find.")};
    if (arguments.has("--find") && !arguments.has("--replace"))
        throw UsageError{Tr::tr("--find needs --replace. To remove the text, write --replace \"\".")};
    if (arguments.has("--find")) {
        return ReplacedNames{arguments.text("--find"), arguments.text("--replace"), arguments.has("--match-case"),
                             arguments.has("--regex")};
    }
    if (arguments.has("--replace") || arguments.has("--match-case") || arguments.has("--regex"))
        throw UsageError{Tr::tr("--replace, --match-case and --regex go with --find.")};
    if (arguments.has("--style"))
        return StyledNames{arguments.text("--style")};
    return PatternNames{arguments.text("--pattern")};
}

void printPreview(const Galaxy& galaxy, const NewNames& names, std::int64_t limit, Console& console)
{
    const Row shown = std::min(Row(limit), Row(names.rows.size()));
    if (shown == 0)
        return;
    QList<QStringList> lines{{Tr::tr("Id"), Tr::tr("Old name"), Tr::tr("New name")}};
    for (Row index = 0; index < shown; ++index) {
        const Row row = names.rows[index];
        lines.append({QString::number(std::int32_t(galaxy.id(row))), toQString(galaxy.name(row)),
                      toQString(names.names[index])});
    }
    console.printText(textTable(lines));
    if (const std::int64_t more = std::ssize(names.rows) - shown; more > 0)
        console.tell(Tr::tr("The preview leaves out %Ln star(s). --preview shows more.", nullptr, int(more)));
}

ExitCode run(const Arguments& arguments, Console& console)
{
    RenameStars request{.scope = {},
                        .naming = readNaming(arguments),
                        .seed = arguments.seed().value_or(1),
                        .includesHandGiven = arguments.has("--include-hand-given")};
    const std::optional<std::int64_t> previewRows = arguments.integer("--preview", 0, maxStars);
    const LoadedScope loaded = loadWhere(arguments, console);
    request.scope = loaded.scope;
    const RenamePlan plan = planRename(loaded.galaxy, request, console.progress()).value();
    printPreview(loaded.galaxy, plan.changes, previewRows.value_or(arguments.has("--dry-run") ? usualPreviewRows : 0),
                 console);
    saveOutcome(loaded, renameStars(loaded.galaxy, plan).value(), arguments, console);
    return ExitCode::Done;
}

} // namespace

Command renameCommand()
{
    return {
        "rename",
        Tr::tr("Give the stars that match a query new names that no other star has."),
        {fileOption(),
         whereOption(),
         {"--style", "NAME", Tr::tr("Make up names in a style, or with \"faction\" in that of each star's faction.")},
         {"--pattern", "TEXT", Tr::tr("Spell names from a pattern, such as {sector}-{n:03}.")},
         {"--find", "TEXT", Tr::tr("Replace this text in the names.")},
         {"--replace", "TEXT", Tr::tr("What to put in its place.")},
         Option::flag("--match-case", Tr::tr("Find the text only in the case in which it is written.")),
         Option::flag("--regex", Tr::tr("Find a regular expression. \\1 stands for its first group.")),
         {"--seed", "S", Tr::tr("Another seed gives other names. By default, 1.")},
         Option::flag("--include-hand-given", Tr::tr("Also replace names that were typed or imported.")),
         {"--preview", "N", Tr::tr("Print the first N old and new names. A dry run prints 20.")},
         dryRunOption()},
        run,
        Tr::tr("In a pattern: any {field}, {sector_name}, {style:NAME}, the counter {n}, and {nth}, which counts "
               "among names that are otherwise alike. The style command lists the styles.\n\n"
               "Example: starwright-cli rename my.galaxy --where station --style frontier --dry-run")};
}

} // namespace starwright::cli
