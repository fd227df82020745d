#include "ops/chart/Drives.h"

#include "core/Named.h"
#include "core/Text.h"
#include "ops/chart/ChartEntries.h"
#include "ops/chart/DesignRules.h"
#include "query/Journeys.h"

namespace starwright {
namespace {

std::string checkedDriveName(const Galaxy& galaxy, std::string_view name)
{
    std::string plain = checkedEntryName(galaxy, name, Tr::tr("A saved drive needs a name."));
    if (driveKindNamed(plain))
        throw Error(Tr::tr("\"%1\" is a kind of drive. Choose another name.").arg(toQString(plain)));
    return plain;
}

/// Puts `fresh` in the place of `old`, which is one of the chart's drives, there and in the routes. Rules follow too,
/// unless the drive loses its name.
void replaceDrive(Chart& chart, const Drive* old, const Drive& fresh)
{
    for (Journey& route : chart.routes) {
        if (route.drive.name == old->name)
            route.drive = fresh;
    }
    for (DesignRule& rule : chart.rules) {
        if (rule.journey.drive.name == old->name && !fresh.name.empty())
            rule.journey.drive = fresh;
    }
    *placeAmong(chart.drives, old) = fresh;
}

/// It mends the rules that have lost a drive of its name.
void addDrive(Chart& chart, const Drive& drive)
{
    for (DesignRule& rule : chart.rules) {
        if (isSameName(rule.journey.drive.name, drive.name))
            rule.journey.drive = drive;
    }
    chart.drives.push_back(drive);
}

} // namespace

Result<Outcome> saveDrive(const Galaxy& galaxy, const Drive& drive)
{
    return attempt([&] {
        checkDrive(drive).value();
        Drive saved = drive;
        saved.name = checkedDriveName(galaxy, drive.name);
        if (saved.kind == Drive::Kind::Lanes)
            saved.rangeLy = 0;
        Chart chart = galaxy.chart();
        const Result<const Drive*> old = findSavedDrive(chart, saved.name);
        if (old)
            replaceDrive(chart, old.value(), saved);
        else
            addDrive(chart, saved);
        const QString summary = old ? Tr::tr("Replaced the drive \"%1\".") : Tr::tr("Saved the drive \"%1\".");
        return chartOutcome(galaxy, chart, Tr::tr("Save Drive"), summary.arg(toQString(saved.name)));
    });
}

Result<Outcome> renameDrive(const Galaxy& galaxy, std::string_view name, std::string_view newName)
{
    return attempt([&] {
        Chart chart = galaxy.chart();
        const Drive* old = findSavedDrive(chart, name).value();
        Drive renamed = *old;
        renamed.name = checkedDriveName(galaxy, newName);
        if (const Result<const Drive*> other = findSavedDrive(chart, renamed.name); other && other.value() != old)
            throw Error(Tr::tr("There is already a drive \"%1\". Choose another name.").arg(toQString(renamed.name)));
        const QString summary =
            Tr::tr(R"(Renamed the drive "%1" to "%2".)").arg(toQString(old->name), toQString(renamed.name));
        replaceDrive(chart, old, renamed);
        return chartOutcome(galaxy, chart, Tr::tr("Rename Drive"), summary);
    });
}

Result<Outcome> removeDrive(const Galaxy& galaxy, std::string_view name)
{
    return attempt([&] {
        Chart chart = galaxy.chart();
        const Drive* old = findSavedDrive(chart, name).value();
        Drive nameless = *old;
        const QString summary = Tr::tr("Removed the drive \"%1\".").arg(toQString(std::exchange(nameless.name, {})));
        replaceDrive(chart, old, nameless);
        chart.drives.erase(placeAmong(chart.drives, old));
        Outcome outcome = chartOutcome(galaxy, chart, Tr::tr("Remove Drive"), summary);
        warnOfFaultyRules(galaxy.chart(), chart, outcome.report);
        return outcome;
    });
}

} // namespace starwright
