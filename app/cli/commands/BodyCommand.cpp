#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/StarArgument.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "generate/Systems.h"
#include "model/BodyWords.h"
#include "ops/systems/Bodies.h"

#include <algorithm>

namespace starwright::cli {
namespace {

BodyKind kindToAdd(const Arguments& arguments)
{
    const std::string word = foldCase(arguments.text("--add"));
    const auto found = std::ranges::find(bodyKindNames, word == "ring" ? "belt" : word);
    if (found == bodyKindNames.end()) {
        throw UsageError{Tr::tr("--add: \"%1\" is not one of star, planet, moon, belt, ring and station.")
                             .arg(toQString(arguments.text("--add")))};
    }
    return BodyKind(found - bodyKindNames.begin());
}

void checkUsage(const Arguments& arguments)
{
    if (arguments.has("--add") == arguments.has("BODY"))
        throw UsageError{Tr::tr("Give either --add KIND or a BODY.")};
    const int verbs = int(arguments.has("--add") || arguments.has("--parent")) + int(arguments.has("--remove"))
                      + int(arguments.has("--duplicate"));
    if (verbs > 1 || (arguments.has("--remove") && arguments.has("--set")))
        throw UsageError{Tr::tr("--remove goes with no other change, and --duplicate only with --set.")};
    if (verbs == 0 && !arguments.has("--set"))
        throw UsageError{Tr::tr("Say what to do with the body: --set, --parent, --duplicate or --remove.")};
    if (!arguments.has("--add"))
        return;
    const bool needsWorld = kindToAdd(arguments) == BodyKind::Moon || foldsTo(arguments.text("--add"), "ring");
    if (needsWorld && !arguments.has("--parent"))
        throw UsageError{Tr::tr("A moon or a ring needs --parent BODY, the planet that it goes round.")};
}

Result<Outcome> carryOut(const Arguments& arguments, const LoadedStar& loaded, const StarSystem& system,
                         const std::vector<BodySetting>& settings)
{
    const auto bodyIn = [&](const char* option) {
        return arguments.has(option) ? findBody(system, arguments.text(option)).value() : primaryStar;
    };
    if (arguments.has("--add"))
        return addBody(loaded.galaxy, {loaded.star, kindToAdd(arguments), bodyIn("--parent"), settings});
    if (arguments.has("--remove"))
        return removeBody(loaded.galaxy, {loaded.star, bodyIn("BODY")});
    if (arguments.has("--duplicate"))
        return duplicateBody(loaded.galaxy, {loaded.star, bodyIn("BODY"), settings});
    if (arguments.has("--parent"))
        return reparentBody(loaded.galaxy, {loaded.star, bodyIn("BODY"), bodyIn("--parent"), settings});
    return changeBody(loaded.galaxy, {loaded.star, bodyIn("BODY"), settings});
}

ExitCode run(const Arguments& arguments, Console& console)
{
    checkUsage(arguments);
    std::vector<BodySetting> settings;
    for (const auto& [property, value] : arguments.pairs("--set"))
        settings.push_back({property, value});

    const LoadedStar loaded = loadStar(arguments, console);
    const StarSystem system = systemOf(loaded.galaxy, loaded.star);
    const bool makesBody = arguments.has("--add") || arguments.has("--duplicate");
    saveOutcome(loaded, carryOut(arguments, loaded, system, settings).value(), arguments, console,
                makesBody ? std::to_string(int(nextBodyId(system))) + '\n' : std::string());
    return ExitCode::Done;
}

QString details()
{
    QStringList lines{Tr::tr("Properties:")};
    for (const BodyProperty& property : bodyProperties())
        lines.append(QStringLiteral("  %1 %2").arg(toQString(property.info.name), -23).arg(property.info.help));
    lines << QString()
          << Tr::tr(R"(Example: starwright-cli body my.galaxy Sol --add station --parent "Sol b" --set owner=League)");
    return lines.join(u'\n');
}

} // namespace

Command bodyCommand()
{
    return {
        "body",
        Tr::tr("Add, change, move, copy or delete a body of a star's system."),
        {fileOption(),
         starOption(),
         {"BODY", {}, Tr::tr("The body's name, or id:N.")},
         {"--add", "KIND", Tr::tr("Add a star, planet, moon, belt, ring or station, and print its id.")},
         {"--parent", "BODY", Tr::tr("What it is to go round. For --add, the star by default.")},
         Option::flag("--remove", Tr::tr("Delete the body, with all that goes round it.")),
         Option::flag("--duplicate", Tr::tr("Copy the body, with all that goes round it, and print the copy's id.")),
         {"--set", "KEY=VALUE", Tr::tr("Properties of the body, or of the new one."), Option::Takes::Several},
         dryRunOption()},
        run,
        details()};
}

} // namespace starwright::cli
