#include "cli/SaveArguments.h"
#include "cli/TextTable.h"
#include "cli/commands/Commands.h"
#include "core/Parallel.h"
#include "core/Text.h"
#include "generate/Generator.h"

namespace starwright::cli {
namespace {

constexpr int maxThreads = 1024;

Recipe chosenRecipe(const Arguments& arguments)
{
    const char* base = arguments.has("--preset") ? "--preset" : "--shape";
    Recipe recipe = arguments.has(base) ? optionValue(base, presetRecipe(arguments.text(base))) : presets()[0].recipe;
    const auto set = [&](std::string_view key, std::string_view value) {
        if (const Result<Done> done = recipe.set(key, value); !done)
            throw UsageError{done.error().message()};
    };
    for (const char* option : {"--shape", "--stars", "--seed"}) {
        if (arguments.has(option))
            set(std::string_view(option).substr(2), arguments.text(option));
    }
    for (const auto& [key, value] : arguments.pairs("--set"))
        set(key, value);
    return recipe;
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const Recipe recipe = chosenRecipe(arguments);
    std::optional<ThreadLimit> threadLimit;
    if (const auto threads = arguments.integer("--threads", 1, maxThreads))
        threadLimit.emplace(int(*threads));
    const QString path = arguments.path("OUT");
    checkMayCreate(path, arguments);

    const Galaxy galaxy = generateGalaxy(recipe, console.progress()).value();
    const Report report{Tr::tr("Generated %Ln star(s).", nullptr, int(galaxy.starCount()))};
    saveNewGalaxy(galaxy, path, report, arguments, console);
    return ExitCode::Done;
}

QString details()
{
    QList<QStringList> presetRows;
    for (const Preset& preset : presets())
        presetRows.append({{}, toQString(preset.name), preset.label});
    QList<QStringList> keyRows;
    for (const RecipeParameter& parameter : recipeParameters()) {
        const QString range =
            Tr::tr("%1 to %2 %3")
                .arg(toQString(formatValue(parameter.min)), toQString(formatValue(parameter.max)), parameter.unit);
        keyRows.append({{}, toQString(parameter.key), range, parameter.help});
    }
    return Tr::tr("Presets:\n%1\nKeys for --set:\n%2\n"
                  "Example: starwright-cli generate my.galaxy --stars 50000 --seed 7 --set arms=4")
        .arg(textTable(presetRows), textTable(keyRows));
}

} // namespace

Command generateCommand()
{
    return {"generate",
            Tr::tr("Make a new galaxy."),
            {Option::operand("OUT", Tr::tr("The .galaxy file to write.")),
             {"--stars", "N", Tr::tr("How many stars.")},
             {"--seed", "S", Tr::tr("The same seed and settings give the same galaxy.")},
             {"--shape", "NAME", Tr::tr("The shape. Alone, it also picks the preset of that name.")},
             {"--preset", "NAME", Tr::tr("The settings to start from. By default, the first below.")},
             {"--set", "KEY=VALUE", Tr::tr("Change one setting. May be repeated."), Option::Takes::OneEachTime},
             {"--threads", "N", Tr::tr("Use at most this many threads.")},
             forceOption(),
             dryRunOption()},
            run,
            details()};
}

} // namespace starwright::cli
