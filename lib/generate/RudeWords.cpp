#include "generate/RudeWords.h"

#include <algorithm>
#include <bitset>

namespace starwright {
namespace {

constexpr auto rudePieces = std::to_array<std::string_view>(
    {"anal", "anus",   "arse",  "ass",   "bitch", "boob",  "butt", "chink", "clit", "cock", "coon", "crap",
     "cum",  "cunt",   "dago",  "dick",  "dik",   "dildo", "dong", "dyke",  "fag",  "fart", "fuc",  "fuk",
     "gook", "hitler", "homo",  "jap",   "jew",   "jiz",   "kike", "kkk",   "kok",  "krap", "kum",  "kunt",
     "nazi", "negr",   "nig",   "paki",  "pedo",  "penis", "piss", "poo",   "porn", "pube", "puss", "puta",
     "rape", "retard", "semen", "sex",   "shag",  "shit",  "slag", "slut",  "smut", "spic", "suck", "tit",
     "turd", "twat",   "urin",  "vagin", "vulva", "wang",  "wank", "whor",  "wog",  "wop"});

char lowered(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? char(letter - 'A' + 'a') : letter;
}

/// Five bits of each of the first three letters, which are the same in either case.
std::size_t openingOf(std::string_view text)
{
    return std::size_t((text[0] & 31) << 10 | (text[1] & 31) << 5 | (text[2] & 31));
}

bool hasRudePiece(std::string_view name)
{
    // Few places in a name open like any piece, so the list is seldom read.
    static const auto openings = [] {
        std::bitset<1 << 15> bits;
        for (const std::string_view piece : rudePieces)
            bits.set(openingOf(piece));
        return bits;
    }();
    const auto beginsHere = [&name](std::string_view piece) {
        return std::ranges::equal(name.substr(0, piece.size()), piece, {}, lowered);
    };
    for (; name.size() >= 3; name.remove_prefix(1)) {
        if (openings[openingOf(name)] && std::ranges::any_of(rudePieces, beginsHere))
            return true;
    }
    return false;
}

bool hasUnwantedNumber(std::string_view name)
{
    std::uint64_t number = 0;
    for (std::size_t index = 0; index <= name.size(); ++index) {
        if (index < name.size() && name[index] >= '0' && name[index] <= '9')
            number = number * 10 + std::uint64_t(name[index] - '0');
        else if (number != 0 && std::ranges::binary_search(unwantedNumbers, number))
            return true;
        else
            number = 0;
    }
    return false;
}

} // namespace

bool isRude(std::string_view name)
{
    return hasRudePiece(name) || hasUnwantedNumber(name);
}

} // namespace starwright
