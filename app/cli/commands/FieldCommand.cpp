#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/TextTable.h"
#include "cli/commands/Commands.h"
#include "core/Named.h"
#include "core/Text.h"
#include "model/FieldRules.h"
#include "ops/stars/Fields.h"
#include "view/wording/FieldWording.h"

#include <algorithm>
#include <array>

namespace starwright::cli {
namespace {

constexpr std::array definingOptions{"--type",    "--min",    "--max",       "--default", "--choices",
                                     "--private", "--public", "--help-text", "--rename",  "--rename-choice"};

void printFields(std::span<const CustomField> fields, Console& console)
{
    if (fields.empty())
        return console.tell(Tr::tr("The galaxy has no custom fields. Define one with: field FILE NAME --type TYPE"));
    QList<QStringList> rows;
    for (const CustomField& field : fields) {
        rows.append({toQString(field.name), toQString(describeFieldType(field.type).name), describeField(field),
                     toQString(field.help).simplified()});
    }
    console.printText(textTable(rows));
}

/// Gives `field` another type, and keeps as much of its definition as that can use.
void retype(CustomField& field, FieldType type)
{
    field.type = type;
    if (type != FieldType::Integer && type != FieldType::Number)
        field.min = field.max = std::nullopt;
    if (type != FieldType::Choice)
        field.choices.clear();
    const auto converted = parseDefault(field, formatValue(field.defaultValue.value_or("")));
    field.defaultValue = converted && type != FieldType::Star ? converted.value() : std::nullopt;
}

void readLimit(const Arguments& arguments, const char* option, std::optional<double>& limit)
{
    if (!arguments.has(option))
        return;
    limit = parseNumber(trimmed(arguments.text(option)));
    if (!limit && arguments.text(option) != "none")
        throw UsageError{Tr::tr("%1 takes a number, or none.").arg(QString::fromUtf8(option))};
}

void renameChoices(const Arguments& arguments, ChangeField& request)
{
    CustomField& field = request.definition;
    const CustomField old = field;
    for (const auto& [from, to] : arguments.pairs("--rename-choice")) {
        const std::string* choice = findNamed(old.choices, trimmed(from));
        if (!choice)
            throw Error(Tr::tr(R"(The field "%1" has no choice "%2".)").arg(toQString(old.name), toQString(from)));
        const std::string& name = request.renamedChoices[*choice] = trimmed(to);
        field.choices[std::size_t(choice - old.choices.data())] = name;
        if (old.defaultValue == Value(*choice))
            field.defaultValue = name;
    }
}

/// `field` as the options change it.
ChangeField chosenChange(const Arguments& arguments, const CustomField& old)
{
    ChangeField request{old.name, old};
    CustomField& field = request.definition;
    renameChoices(arguments, request);
    if (arguments.has("--type"))
        retype(field, optionValue("--type", parseFieldType(arguments.text("--type"))));
    if (arguments.has("--rename"))
        field.name = arguments.text("--rename");
    readLimit(arguments, "--min", field.min);
    readLimit(arguments, "--max", field.max);
    if (arguments.has("--choices"))
        field.choices = arguments.list("--choices");
    if (arguments.has("--default"))
        field.defaultValue = parseDefault(field, arguments.text("--default")).value();
    if (arguments.has("--private") && arguments.has("--public"))
        throw UsageError{Tr::tr("Give either --private or --public.")};
    field.isPrivate = arguments.has("--private") || (field.isPrivate && !arguments.has("--public"));
    if (arguments.has("--help-text"))
        field.help = arguments.text("--help-text");
    return request;
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const bool defines = std::ranges::any_of(definingOptions, [&](const char* name) { return arguments.has(name); });
    const bool removes = arguments.has("--remove");
    if (defines && removes)
        throw UsageError{Tr::tr("--remove takes no options that define a field.")};
    if ((defines || removes) && !arguments.has("NAME"))
        throw UsageError{Tr::tr("Give the NAME of the field.")};

    const Chart chart = readFileChart(arguments);
    const std::string name = arguments.text("NAME");
    if (!defines && !removes) {
        printFields(arguments.has("NAME") ? std::vector{findCustomField(chart, name).value()} : chart.customFields,
                    console);
    } else if (arguments.has("--type") && std::ranges::count(chart.customFields, name, &CustomField::name) == 0) {
        // A name in another case is refused as taken, so that it cannot convert a field by accident.
        const CustomField field = chosenChange(arguments, {name}).definition;
        // The file itself gives every star the default.
        const LoadedGalaxy loaded = loadFile(arguments, console, fewestStars);
        saveOutcome(loaded, defineField(loaded.galaxy, field).value(), arguments, console);
    } else {
        findCustomField(chart, name).value();
        const LoadedGalaxy loaded = loadFile(arguments, console);
        const ChangeField request = chosenChange(arguments, findCustomField(loaded.galaxy.chart(), name).value());
        Result<Outcome> outcome =
            removes ? removeField(loaded.galaxy, name) : changeField(loaded.galaxy, request, console.progress());
        saveOutcome(loaded, std::move(outcome).value(), arguments, console);
    }
    return ExitCode::Done;
}

} // namespace

Command fieldCommand()
{
    return {"field",
            Tr::tr("Define, change, remove or list custom fields."),
            {fileOption(),
             {"NAME", {}, Tr::tr("The field. Without one, all are listed.")},
             {"--type", "TYPE", Tr::tr("text, integer, number, boolean, choice, color or star. A new field needs it.")},
             {"--min", "N", Tr::tr("The least integer or number, or none.")},
             {"--max", "N", Tr::tr("The greatest integer or number, or none.")},
             {"--choices", "a,b", Tr::tr("What a choice can be.")},
             {"--default", "VALUE", Tr::tr("The value of new stars, and of all stars in a new field.")},
             Option::flag("--private", Tr::tr("Leave the field out of exports.")),
             Option::flag("--public", Tr::tr("Export the field. This is the default.")),
             {"--help-text", "TEXT", Tr::tr("What the field means. The editor shows it as a tooltip.")},
             {"--rename", "NEW", Tr::tr("Give the field another name.")},
             {"--rename-choice", "OLD=NEW", Tr::tr("Rename a choice on every star. May be repeated."),
              Option::Takes::OneEachTime},
             Option::flag("--remove", Tr::tr("Remove the field with all its values.")),
             dryRunOption()},
            run,
            Tr::tr("Example: starwright-cli field my.galaxy security --type number --min 0 --max 1 --default 0.5")};
}

} // namespace starwright::cli
