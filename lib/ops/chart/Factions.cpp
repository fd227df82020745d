#include "ops/chart/Factions.h"

#include "core/Named.h"
#include "core/Text.h"
#include "generate/NameStyles.h"
#include "model/Factions.h"
#include "model/FieldValues.h"
#include "ops/StoredQueries.h"
#include "ops/chart/Territories.h"
#include "ops/names/NameSupply.h"

#include <QRegularExpression>

#include <algorithm>

namespace starwright {
namespace {

/// Every star that a faction holds stores its name.
constexpr qsizetype maxNameLength = 80;

/// The capital's name or, if it has none or only a code such as `WE-332` or `Gl 551`, a proper name made up for it.
QString namesake(const Galaxy& galaxy, Row capital)
{
    static const QRegularExpression wordy(QStringLiteral(R"(^\D+$|\p{Ll}{3}|\p{Lo})"));
    if (const QString name = toQString(galaxy.name(capital)).simplified(); name.contains(wordy))
        return name.left(40);
    const NameStyle style = NameStyle::find(galaxy.chart(), classicalStyle).value();
    return toQString(sampleNames(style, 1, std::uint64_t(galaxy.id(capital))).front());
}

std::string freshName(const Galaxy& galaxy, std::optional<StarId> capital)
{
    const std::optional<Row> star = capital ? galaxy.rowOf(*capital) : std::nullopt;
    const QStringList forms{Tr::tr("%1 Union"),   Tr::tr("%1 Empire"),   Tr::tr("%1 League"),
                            Tr::tr("%1 Compact"), Tr::tr("%1 Dominion"), Tr::tr("%1 Republic")};
    const QString& form = forms[std::ssize(galaxy.chart().factions) % forms.size()];
    const QString base = star ? form.arg(namesake(galaxy, *star)) : Tr::tr("New Faction");
    std::string name = base.toStdString();
    for (int number = 2; findFaction(galaxy.chart(), name); ++number)
        name = base.toStdString() + ' ' + std::to_string(number);
    return name;
}

void checkName(const std::string& name, std::span<const Faction> others)
{
    const QString text = toQString(name);
    if (text.trimmed().isEmpty())
        throw Error(Tr::tr("A faction needs a name."));
    if (text.size() > maxNameLength)
        throw Error(Tr::tr("A faction's name can have at most %1 characters.").arg(maxNameLength));
    if (text.toStdString() != name
        || std::ranges::any_of(text, [](QChar letter) { return letter.category() == QChar::Other_Control; }))
        throw Error(Tr::tr("A faction's name must be one line of text."));
    if (const Faction* other = findNamed(others, name))
        throw Error(Tr::tr("There is a faction \"%1\" already. Choose another name.").arg(toQString(other->name)));
}

void checkCapital(const Galaxy& galaxy, StarId capital, std::span<const Faction> others)
{
    const std::optional<Row> star = galaxy.rowOf(capital);
    if (!star)
        throw Error(Tr::tr("There is no star with id %1.").arg(int(capital)));
    if (const auto other = std::ranges::find(others, capital, &Faction::capital); other != others.end()) {
        throw Error(Tr::tr("%1 is the capital of %2 already. Choose another star.")
                        .arg(displayName(galaxy, *star), toQString(other->name)));
    }
}

/// `faction` as the chart holds it. It throws if that cannot be, beside the `others`.
Faction checked(const Galaxy& galaxy, Faction faction, std::span<const Faction> others)
{
    faction.name = std::string(trimmed(faction.name));
    checkName(faction.name, others);
    const FieldInfo colors{.field = {}, .name = {}, .type = FieldType::Color, .max = 1000};
    faction.color = std::get<std::string>(colors.parse(faction.color).value());
    if (faction.color.empty())
        faction.color = freshFactionColor(others);
    if (faction.capital)
        checkCapital(galaxy, *faction.capital, others);
    if (!faction.nameStyle.empty())
        faction.nameStyle = NameStyle::find(galaxy.chart(), faction.nameStyle)->name();
    if (!(faction.weight >= minFactionWeight && faction.weight <= maxFactionWeight))
        throw Error(Tr::tr("A faction's weight must be from %L1 to %L2.").arg(minFactionWeight).arg(maxFactionWeight));
    if (faction.reachLy && !(*faction.reachLy >= minReachLy && *faction.reachLy <= maxReachLy)) {
        throw Error(Tr::tr("A faction's reach must be from %L1 to %2 ly, or have no limit.")
                        .arg(minReachLy)
                        .arg(displayCount(qint64(maxReachLy))));
    }
    return faction;
}

void joinCapital(Draft& draft, const Faction& faction, Report& report)
{
    const Galaxy& galaxy = draft.galaxy();
    const std::optional<Row> star = faction.capital ? galaxy.rowOf(*faction.capital) : std::nullopt;
    if (!star || galaxy.table().text(Field::Faction, *star) == faction.name)
        return;
    if (flaggedStars(galaxy, Field::Locked).contains(*star))
        report.warnings.append(Tr::tr("%1 is locked, so its faction stays as it is.").arg(displayName(galaxy, *star)));
    else
        draft.set(Field::Faction, StarSet::of(*star), faction.name);
}

} // namespace

Result<Outcome> addFaction(const Galaxy& galaxy, Faction faction)
{
    return attempt([&] {
        Chart chart = galaxy.chart();
        if (chart.factions.size() >= maxFactions)
            throw Error(Tr::tr("A galaxy can have at most %1 factions. Remove one first.").arg(maxFactions));
        if (faction.name.empty())
            faction.name = freshName(galaxy, faction.capital);
        faction = checked(galaxy, std::move(faction), chart.factions);
        chart.factions.push_back(faction);

        Report report{Tr::tr("Added the faction %1.").arg(toQString(faction.name))};
        Draft draft(galaxy);
        draft.setChart(std::move(chart));
        joinCapital(draft, faction, report);
        return Outcome{draft.changes(Tr::tr("Add Faction")), report};
    });
}

void followFactionRename(Chart& chart, std::string_view oldName, std::string_view newName)
{
    followChoiceRename(chart, "faction", oldName, newName);
    renameInTerritories(chart, oldName, newName);
}

Result<Outcome> changeFaction(const Galaxy& galaxy, std::string_view name, Faction faction)
{
    return attempt([&] {
        const std::size_t place = findFaction(galaxy.chart(), name).value();
        const Faction& old = galaxy.chart().factions[place];
        Chart chart = galaxy.chart();
        std::vector<Faction> others = chart.factions;
        others.erase(others.begin() + std::ptrdiff_t(place));
        faction = checked(galaxy, std::move(faction), others);
        chart.factions[place] = faction;

        const bool isRenamed = faction.name != old.name;
        if (isRenamed)
            followFactionRename(chart, old.name, faction.name);
        Report report{faction == old ? Tr::tr("The faction %1 is like that already.").arg(toQString(old.name))
                                     : Tr::tr("Changed the faction %1.").arg(toQString(faction.name))};
        Draft draft(galaxy);
        draft.setChart(std::move(chart));
        if (isRenamed)
            draft.set(Field::Faction, starsOfFaction(galaxy, place), faction.name);
        if (faction.capital != old.capital)
            joinCapital(draft, faction, report);
        return Outcome{draft.changes(isRenamed ? Tr::tr("Rename Faction") : Tr::tr("Change Faction")), report};
    });
}

Result<Outcome> removeFaction(const Galaxy& galaxy, std::string_view name)
{
    return attempt([&] {
        const std::size_t place = findFaction(galaxy.chart(), name).value();
        const std::string& oldName = galaxy.chart().factions[place].name;
        const std::string& field = galaxy.fields()[Field::Faction].name;
        const StarSet stars = starsOfFaction(galaxy, place);
        const Report report{
            Tr::tr("Removed the faction %1, which leaves %Ln star(s) unclaimed.", nullptr, int(stars.count()))
                .arg(toQString(oldName)),
            queriesUsingChoice(galaxy.chart(), field, oldName)};

        Chart chart = galaxy.chart();
        chart.factions.erase(chart.factions.begin() + std::ptrdiff_t(place));
        followChoiceRemoval(chart, field, oldName);
        renameInTerritories(chart, oldName, {});
        Draft draft(galaxy);
        draft.set(Field::Faction, stars, std::string());
        draft.mark(stars & handEditedStars(galaxy, HandEdit::Faction), HandEdit::Faction, false);
        draft.setChart(std::move(chart));
        return Outcome{draft.changes(Tr::tr("Remove Faction")), report};
    });
}

} // namespace starwright
