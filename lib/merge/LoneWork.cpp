#include "merge/LoneWork.h"

#include "merge/StarComparison.h"
#include "model/HandWork.h"

namespace starwright::merging {
namespace {

bool hasMark(const Galaxy& galaxy, StarId star, HandEdit mark)
{
    return (galaxy.table().typed<std::uint8_t>(Field::HandEdits)[rowIn(galaxy, star)] & unsigned(mark)) != 0;
}

/// Whether a generated star has no value in the field, so that any value is someone's work.
bool startsBlank(const FieldInfo& info)
{
    return info.isCustom()
           || FieldMask{Field::Faction, Field::Tags, Field::Notes, Field::System, Field::Locked}.contains(info.field);
}

bool isFilled(const Galaxy& galaxy, StarId star, const FieldInfo& theirInfo)
{
    const FieldInfo& info = *galaxy.fields().counterpart(theirInfo);
    const AnyColumn& values = galaxy.table().column(info.field);
    return valueAt(values, rowIn(galaxy, star)) != valueAt(repeatValue(values, info.defaultValue, 1), 0);
}

} // namespace

LoneWork::LoneWork(const Galaxy& ours, const Galaxy& theirs)
    : m_ours(ours)
    , m_theirs(theirs)
    , m_ourCuts(cutPairsOf(ours.chart()))
    , m_theirCuts(cutPairsOf(theirs.chart()))
{
}

std::optional<MergeSide> LoneWork::inStar(StarId star, std::span<const Field> fields) const
{
    struct Signs {
        bool isFilled = false;
        bool isMarked = false;
        bool isPicked = false;
    };
    const auto signsIn = [&](const Galaxy& galaxy) {
        Signs signs;
        for (const Field field : fields) {
            const FieldInfo& info = m_theirs.fields()[field];
            signs.isFilled |= startsBlank(info) && isFilled(galaxy, star, info);
            signs.isMarked |= hasMark(galaxy, star, handEditOf(field));
            signs.isPicked |= handEditOf(field) != HandEdit::Other && hasMark(galaxy, star, HandEdit::Picked);
        }
        return signs;
    };
    const Signs ours = signsIn(m_ours);
    const Signs theirs = signsIn(m_theirs);
    const std::optional<MergeSide> filler = loneSide(ours.isFilled, theirs.isFilled);
    const std::optional<MergeSide> marker = loneSide(ours.isMarked, theirs.isMarked);
    // A value that the only side with a mark has cleared may have been cleared on purpose.
    if (filler && marker && filler != marker)
        return std::nullopt;
    // The other side may have had the same mark, and replaced the value with generated work.
    if (!filler && marker && hasMark(marker == MergeSide::Ours ? m_theirs : m_ours, star, HandEdit::GivenUp))
        return std::nullopt;
    if (filler || ours.isMarked || theirs.isMarked)
        return filler ? filler : marker;
    return loneSide(ours.isPicked, theirs.isPicked);
}

std::optional<MergeSide> LoneWork::inLane(const Lane& ours, const Lane& theirs) const
{
    const auto showsWork = [](const Lane& lane, const CutPairs& cuts) {
        return lane.kind == Lane::Kind::None ? cuts.contains(lane.pair()) : lane.isHandMade;
    };
    return loneSide(showsWork(ours, m_ourCuts), showsWork(theirs, m_theirCuts));
}

std::optional<MergeSide> LoneWork::loneSide(bool isInOurs, bool isInTheirs)
{
    if (isInOurs == isInTheirs)
        return std::nullopt;
    return isInOurs ? MergeSide::Ours : MergeSide::Theirs;
}

} // namespace starwright::merging
