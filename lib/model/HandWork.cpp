#include "model/HandWork.h"

#include "core/Parallel.h"

#include <algorithm>

namespace starwright {
namespace {

StarSet starsWithBits(const Galaxy& galaxy, Field field, std::uint8_t bits)
{
    const Column<std::uint8_t>& column = galaxy.table().typed<std::uint8_t>(field);
    constexpr std::size_t blockWords = blockRows / StarSet::wordBits;
    QList<StarSet::Word> words(qsizetype(blockCount(column.size()) * blockWords));
    parallelFor(blockCount(column.size()), [&, out = words.data()](std::size_t block) {
        const std::span values(column.block(block));
        if (std::ranges::count(values, 0) == std::ssize(values))
            return;
        for (std::size_t first = 0; first < values.size(); first += StarSet::wordBits) {
            StarSet::Word word = 0;
            for (std::size_t index = std::min(first + StarSet::wordBits, values.size()); index-- > first;)
                word = word << 1 | StarSet::Word((values[index] & bits) != 0);
            out[block * blockWords + first / StarSet::wordBits] = word;
        }
    });
    return StarSet(std::move(words)) & galaxy.stars();
}

} // namespace

HandEdit handEditOf(Field field)
{
    switch (field) {
    case Field::Name:
        return HandEdit::Name;
    case Field::Faction:
        return HandEdit::Faction;
    case Field::Stations:
        return HandEdit::Stations;
    default:
        return HandEdit::Other;
    }
}

StarSet handEditedStars(const Galaxy& galaxy, HandEdit kind)
{
    return starsWithBits(galaxy, Field::HandEdits, std::uint8_t(kind));
}

StarSet flaggedStars(const Galaxy& galaxy, Field flag)
{
    return starsWithBits(galaxy, flag, 1);
}

void markAsHandMade(StarTable& stars)
{
    const auto markIf = [](bool isSet, HandEdit kind) { return isSet ? std::uint8_t(kind) : 0; };
    Column<std::uint8_t> marks;
    for (Row row = 0; row < stars.size(); ++row) {
        marks.append(std::uint8_t(markIf(!stars.text(Field::Name, row).empty(), HandEdit::Name)
                                  | markIf(!stars.text(Field::Faction, row).empty(), HandEdit::Faction)
                                  | markIf(stars.typed<std::uint8_t>(Field::Stations)[row] > 0, HandEdit::Stations)));
    }
    stars.column(Field::HandEdits) = marks;
    stars.column(Field::Pinned) = Column<std::uint8_t>(stars.size(), 1);
}

void markAsImported(StarTable& stars)
{
    Column<std::uint8_t>& marks = stars.typed<std::uint8_t>(Field::HandEdits);
    Column<std::uint8_t> more;
    for (Row row = 0; row < stars.size(); ++row)
        more.append(marks[row] | std::uint8_t(HandEdit::AsImported));
    marks = more;
}

} // namespace starwright
