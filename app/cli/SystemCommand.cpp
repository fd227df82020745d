#include "cli/Commands.h"
#include "cli/GalaxyArguments.h"
#include "cli/TextTable.h"
#include "core/Text.h"
#include "formats/SystemJson.h"
#include "generate/Systems.h"
#include "model/BodyWords.h"
#include "query/Names.h"

namespace starwright::cli {
namespace {

QString measure(double value)
{
    return value == 0 ? QString() : QString::number(value, 'g', 5);
}

/// Appends the bodies that go round `parent`, each followed by its own, indented.
void appendBodies(QList<QStringList>& rows, const StarSystem& system, std::optional<BodyId> parent, qsizetype indent)
{
    for (const Body& body : system.bodies) {
        if (body.parent != parent)
            continue;
        rows.append({QString(indent, u' ') + toQString(body.name), displayKind(system, body).toLower(),
                     measure(body.orbit.semiMajorAxisAu), measure(body.orbit.periodDays), measure(body.massSolar)});
        appendBodies(rows, system, body.id, indent + 2);
    }
}

QString asText(const StarSystem& system)
{
    QList<QStringList> rows{
        {Tr::tr("Body"), Tr::tr("Kind"), Tr::tr("Orbit (AU)"), Tr::tr("Period (days)"), Tr::tr("Mass (suns)")}};
    appendBodies(rows, system, std::nullopt, 0);
    return textTable(rows);
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const std::string star = arguments.text("STAR");
    const std::optional<StarId> id = referencedId(star);
    const Galaxy galaxy = loadFile(arguments, console, id ? IdRange{*id, *id} : IdRange()).galaxy;
    const StarSystem system = systemOf(galaxy, findStar(galaxy, star).value());
    if (arguments.has("--json"))
        console.print(systemJson(system) + '\n');
    else
        console.printText(asText(system));
    return ExitCode::Done;
}

} // namespace

Command systemCommand()
{
    return {"system",
            Tr::tr("Print a star's planets, moons and stations."),
            {fileOption(), Option::operand("STAR", Tr::tr("The star's name, or id:N.")),
             Option::flag("--json", Tr::tr("Print JSON."))},
            run};
}

} // namespace starwright::cli
