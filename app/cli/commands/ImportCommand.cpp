#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/TextTable.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "formats/Formats.h"
#include "formats/LengthUnit.h"
#include "model/FieldRules.h"
#include "ops/importing/Import.h"

#include <algorithm>
#include <array>

namespace starwright::cli {
namespace {

/// The enumerator at the place of the option's value among two `words`; none if the option was not given.
template <class Enum>
std::optional<Enum> choice(const Arguments& arguments, const char* option, std::array<std::string_view, 2> words)
{
    if (!arguments.has(option))
        return std::nullopt;
    const auto found = std::ranges::find(words, foldCase(arguments.text(option)));
    if (found == words.end()) {
        throw UsageError{
            Tr::tr("%1 takes %2 or %3.").arg(QString::fromUtf8(option), toQString(words[0]), toQString(words[1]))};
    }
    return Enum(found - words.begin());
}

ImportStars chosenRequest(const Arguments& arguments)
{
    ImportStars request{.paths = {}, .format = arguments.text("--format")};
    optionValue("--format", findImportFormat(request.format));
    for (const std::string& path : arguments.texts("IN"))
        request.paths.append(QFile::decodeName(path.c_str()));

    ImportOptions& options = request.options;
    for (const auto& [target, column] : arguments.pairs("--map"))
        options.columns[std::string(trimmed(target))] = column;
    options.leftOut = arguments.texts("--leave-out");
    for (const auto& [column, type] : arguments.pairs("--new-field"))
        options.newFieldTypes[column] = optionValue("--new-field", parseFieldType(type));
    options.addsFields = !arguments.has("--no-new-fields");
    if (arguments.has("--unit"))
        options.lyPerUnit = optionValue("--unit", lyPerUnit(arguments.text("--unit")));
    if (arguments.has("--scale"))
        options.scale = parseNumber(arguments.text("--scale")).value_or(0);
    options.frame = choice<Frame>(arguments, "--frame", {"galactic", "equatorial"});
    options.decimalMark = choice<DecimalMark>(arguments, "--decimal", {"point", "comma"});
    options.encoding = toQString(arguments.text("--encoding"));
    options.skipBadRows = arguments.has("--skip-bad-rows");
    if (arguments.has("--into"))
        options.customFields = readSummary(arguments.path("--into"))->chart.customFields;
    if (const Result<Done> checked = options.check(); !checked)
        throw UsageError{checked.error().message()};
    return request;
}

ExitCode run(const Arguments& arguments, Console& console)
{
    if (arguments.has("--out") == arguments.has("--into"))
        throw UsageError{Tr::tr("Give either --out NEW.galaxy or --into FILE.")};
    const ImportStars request = chosenRequest(arguments);
    if (arguments.has("--out")) {
        const QString path = arguments.path("--out");
        checkMayCreate(path, arguments);
        const ImportedGalaxy imported = importGalaxy(request, console.progress()).value();
        saveNewGalaxy(imported.galaxy, path, imported.report, arguments, console);
    } else {
        const LoadedGalaxy loaded = loadGalaxy(arguments.path("--into"), console.progress()).value();
        Outcome outcome = importStars(loaded.galaxy, request, console.progress()).value();
        saveOutcome(loaded, std::move(outcome), arguments, console);
    }
    return ExitCode::Done;
}

QString details()
{
    QList<QStringList> formats;
    for (const ImportFormat& format : importFormats())
        formats.append({{}, toQString(format.id), format.label});
    return Tr::tr("Formats:\n%1\nExample: starwright-cli import canon.csv --out my.galaxy --map name=Title --unit pc")
        .arg(textTable(formats));
}

} // namespace

Command importCommand()
{
    return {
        "import",
        Tr::tr("Read stars, lanes and stations from sheets or catalogues."),
        {Option::operand("IN", Tr::tr("The tables or XML files to read, or folders of them."), Option::Takes::Several),
         {"--out", "NEW.galaxy", Tr::tr("Make a new galaxy of the stars.")},
         {"--into", "FILE", Tr::tr("Add the stars, lanes and stations to this galaxy.")},
         {"--format", "F", Tr::tr("The format of the files. By default, each extension and header decides.")},
         {"--map", "FIELD=COLUMN",
          Tr::tr("Fill a field, or ra, dec, distance or parallax, from the column with this heading or number. "
                 "For lanes and stations: from, to, star, or such as station.name. May be repeated."),
          Option::Takes::OneEachTime},
         {"--leave-out", "COLUMN", Tr::tr("Do not read the column with this heading or number. May be repeated."),
          Option::Takes::OneEachTime},
         {"--new-field", "COLUMN=TYPE", Tr::tr("Make a custom field of this type from a column. May be repeated."),
          Option::Takes::OneEachTime},
         Option::flag("--no-new-fields", Tr::tr("Leave out the other columns, which would become custom fields.")),
         {"--unit", "U", Tr::tr("The unit of length: %1.").arg(lengthUnitSymbols())},
         {"--scale", "K", Tr::tr("Multiply every position by this.")},
         {"--frame", "F", Tr::tr("The tables' axes: galactic or equatorial.")},
         {"--encoding", "E", Tr::tr("Such as windows-1252. By default UTF-8, or what a byte order mark says.")},
         {"--decimal", "MARK", Tr::tr("Settle numbers like 1,234: point or comma.")},
         Option::flag("--skip-bad-rows", Tr::tr("Leave out and report the rows that cannot be read.")),
         forceOption(),
         dryRunOption()},
        run,
        details()};
}

} // namespace starwright::cli
