#include "core/Named.h"
#include "merge/Renamings.h"
#include "merge/Steps.h"
#include "ops/stars/Fields.h"

namespace starwright::merging {
namespace {

/// Whether `galaxy` already uses the new name for something else.
bool isInTheWay(const Galaxy& galaxy, const Renaming& renaming)
{
    return std::ranges::any_of(namesLike(galaxy.chart(), renaming), [&](const std::string& name) {
        return name != renaming.from && isSameName(name, renaming.to);
    });
}

void followRenaming(Sides& sides, MergeSide side, const Renaming& renaming, Progress& progress)
{
    Galaxy& other = sides[otherThan(side)];
    if (isInTheWay(other, renaming))
        return;
    applyRenaming(sides.base(), renaming, progress);
    applyRenaming(other, renaming, progress);
    const QString sentence = side == MergeSide::Ours
                                 ? Tr::tr(R"(Ours renamed the %1 "%2" to "%3", and theirs follows.)")
                                 : Tr::tr(R"(Theirs renamed the %1 "%2" to "%3", and ours follows.)");
    sides.note(sentence.arg(toQString(renaming.noun()), toQString(renaming.from), toQString(renaming.to)));
}

void settleRenamings(Sides& sides, const Renaming& ours, const Renaming& theirs, Progress& progress)
{
    const ValueWords& words = sides.words();
    const auto describe = [&] { return Versions{words(ours.from), words(ours.to), words(theirs.to)}; };
    const Spot spot = Spot().member(ours.noun()).item(ours.from).member("name");
    const MergeSide side = ours.to == theirs.to ? MergeSide::Ours : sides.settle(spot, describe);
    const Renaming& winner = side == MergeSide::Ours ? ours : theirs;
    const Renaming second{winner.kind, side == MergeSide::Ours ? theirs.to : ours.to, winner.to, winner.field};
    if (isInTheWay(sides[otherThan(side)], second))
        return;
    applyRenaming(sides.base(), winner, progress);
    applyRenaming(sides[otherThan(side)], second, progress);
}

} // namespace

void alignNames(Sides& sides, Progress& progress)
{
    for (const Renaming::Kind kind : Renaming::kinds) {
        std::vector<Renaming> theirs = findRenamings(sides.base(), sides.theirs(), kind);
        for (const Renaming& ours : findRenamings(sides.base(), sides.ours(), kind)) {
            const auto rival = std::ranges::find_if(
                theirs, [&](const Renaming& other) { return other.from == ours.from && other.field == ours.field; });
            if (rival == theirs.end()) {
                followRenaming(sides, MergeSide::Ours, ours, progress);
            } else {
                settleRenamings(sides, ours, *rival, progress);
                theirs.erase(rival);
            }
        }
        for (const Renaming& renaming : theirs)
            followRenaming(sides, MergeSide::Theirs, renaming, progress);
    }
}

void alignTypes(Sides& sides, Progress& progress)
{
    for (const CustomField& old : std::vector(sides.base().chart().customFields)) {
        for (const MergeSide side : bothSides) {
            Galaxy& other = sides[otherThan(side)];
            const CustomField* fresh = itemNamed(sides[side].chart().customFields, old.name);
            const CustomField* others = itemNamed(other.chart().customFields, old.name);
            if (!fresh || !others || fresh->type == old.type || (*others != old && *others != *fresh))
                continue;
            Result<Outcome> forBase = changeField(sides.base(), {old.name, *fresh}, progress);
            Result<Outcome> forOther = changeField(other, {old.name, *fresh}, progress);
            if (forBase && forOther) {
                applyTo(sides.base(), std::move(forBase->changes));
                applyTo(other, std::move(forOther->changes));
            }
            break;
        }
    }
}

} // namespace starwright::merging
