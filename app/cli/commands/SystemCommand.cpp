#include "cli/GalaxyArguments.h"
#include "cli/StarArgument.h"
#include "cli/TextTable.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "formats/json/SystemJson.h"
#include "generate/Systems.h"
#include "model/BodyWords.h"
#include "model/SystemPhysics.h"

#include <cmath>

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
        rows.append({QString::number(int(body.id)), QString(indent, u' ') + toQString(body.name),
                     displayKind(system, body).toLower(), measure(body.orbit.semiMajorAxisAu),
                     measure(body.orbit.periodDays), measure(body.massSolar),
                     measure(std::round(temperatureK(system, body)))});
        appendBodies(rows, system, body.id, indent + 2);
    }
}

QString asText(const StarSystem& system)
{
    QList<QStringList> rows{{Tr::tr("Id"), Tr::tr("Body"), Tr::tr("Kind"), Tr::tr("Orbit (AU)"),
                             Tr::tr("Period (days)"), Tr::tr("Mass (suns)"), Tr::tr("Temperature (K)")}};
    appendBodies(rows, system, std::nullopt, 0);
    QString text = textTable(rows);
    const std::vector<Oddity> odd = oddities(system);
    if (!odd.empty())
        text += u'\n' + Tr::tr("Oddities:") + u'\n';
    for (const Oddity& oddity : odd)
        text += Tr::tr("%1: %2").arg(toQString(system.find(oddity.body)->name), oddity.text) + u'\n';
    return text;
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const LoadedStar loaded = loadStar(arguments, console);
    const StarSystem system = systemOf(loaded.galaxy, loaded.star);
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
            {fileOption(), starOption(), Option::flag("--json", Tr::tr("Print JSON."))},
            run};
}

} // namespace starwright::cli
