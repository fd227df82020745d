#include "generate/StarNames.h"

#include "generate/Purpose.h"
#include "generate/RudeWords.h"

#include <array>
#include <bit>
#include <string_view>
#include <vector>

namespace starwright {
namespace {

std::vector<std::string> letterPairs()
{
    // I and O look like digits. The listed pairs are rude, hateful, or a currency to some spreadsheet.
    constexpr std::string_view letters = "ABCDEFGHJKLMNPQRSTUVWXYZ";
    constexpr std::string_view unwanted =
        "AH BJ BS CP DP FK FT FU GD HH HJ KK KR KZ MF NS PP RP RS SA SB SM SS VD WC WP XX ZL";
    std::vector<std::string> pairs;
    for (const char first : letters) {
        for (const char second : letters) {
            if (const std::string pair{first, second}; unwanted.find(pair) == std::string_view::npos)
                pairs.push_back(pair);
        }
    }
    return pairs;
}

// A name is one start, any number of middles and one end. Each piece holds exactly one run of vowels, and only an end
// closes on a consonant, so a name can be cut up in one way only. After the first letter there is no g, p or z,
// which rules out most rude words. The rest would form where pieces meet, so check any new piece against all others.
constexpr auto starts = std::to_array<std::string_view>(
    {"A",   "Ae",  "Au", "Ba",  "Be",  "Bra", "Bre", "Bri", "Ca",  "Cae", "Ce", "Cha", "Cre", "Cy",  "Da",  "De",
     "Do",  "Dra", "Dy", "E",   "Ei",  "Eu",  "Fa",  "Fae", "Fe",  "Fy",  "Ga", "Ha",  "Hae", "I",   "Io",  "Ja",
     "Ka",  "Kai", "Ke", "Kho", "Kre", "Ky",  "La",  "Le",  "Li",  "Lu",  "Ly", "Mae", "Mi",  "Mei", "My",  "Na",
     "Ne",  "Noe", "Ny", "Oe",  "Pa",  "Pho", "Pra", "Qua", "Que", "Rhe", "Ri", "Ro",  "Sa",  "Sce", "Sha", "Si",
     "Ste", "Sy",  "Ta", "Tha", "The", "To",  "Tri", "Ty",  "Va",  "Ve",  "Vy", "Xa",  "Xe",  "Za",  "Ze",  "Zo"});
constexpr auto middles = std::to_array<std::string_view>(
    {"ba",  "bri", "da",  "de",  "do",  "dra", "dri", "la",  "lbe", "lca", "lde", "le", "li",  "lla",
     "lma", "lo",  "lta", "lu",  "lve", "mbe", "mi",  "nda", "ndo", "nta", "nte", "ra", "rca", "re",
     "lka", "rme", "rva", "ske", "rvi", "tha", "the", "thy", "va",  "ve",  "vi",  "xa"});
constexpr auto ends = std::to_array<std::string_view>(
    {"bar", "bis",  "bor", "cia",  "dan", "dar", "des",  "dia",  "dor",  "dra", "dris", "dron", "dus",  "kor",
     "kyr", "lan",  "las", "leth", "lia", "lin", "lion", "lis",  "lius", "lla", "lon",  "lor",  "los",  "lsa",
     "lun", "lys",  "mar", "mia",  "mir", "mis", "nar",  "ndor", "ndra", "nea", "neth", "nia",  "nix",  "nor",
     "nos", "nthe", "ra",  "ran",  "rax", "rea", "ren",  "res",  "resh", "ria", "riel", "rion", "ris",  "rius",
     "rix", "ros",  "rus", "ryn",  "sar", "sha", "sia",  "sken", "stra", "tar", "thar", "thea", "this", "thon",
     "tor", "tra",  "van", "var",  "ven", "via", "vos",  "xar",  "xia",  "xis"});

/// The piece that the lowest digit of `number` selects. That digit is removed.
template <class Pieces>
std::string_view takePiece(const Pieces& pieces, std::uint64_t& number)
{
    const std::string_view piece = pieces[number % pieces.size()];
    number /= pieces.size();
    return piece;
}

} // namespace

std::uint64_t shuffled(std::uint64_t index, std::uint64_t count, std::uint64_t seed)
{
    // Each step can be reversed within `bits` bits. Repeating until the result is in range keeps it a permutation.
    const int bits = int(std::bit_width(count));
    const std::uint64_t mask = (std::uint64_t{1} << bits) - 1;
    const std::uint64_t key = randomFor(seed, count, Purpose::Name).bits();
    do {
        for (int round = 0; round < 3; ++round) {
            index = (index * 0x9e3779b97f4a7c15 + (key >> (16 * round))) & mask;
            index ^= index >> (bits / 2 + 1);
        }
    } while (index >= count);
    return index;
}

std::string catalogueName(std::uint64_t seed, std::uint32_t number)
{
    static const std::vector<std::string> pairs = letterPairs();
    // The first tier is wide, so that codes of two and three digits are mixed in any galaxy.
    std::uint64_t index = number;
    std::uint64_t firstSerial = 1;
    std::uint64_t serials = 400;
    for (; index >= serials * pairs.size(); serials = firstSerial * 4) {
        index -= serials * pairs.size();
        firstSerial += serials;
    }
    index = shuffled(index, serials * pairs.size(), seed);
    std::string name(takePiece(pairs, index));
    std::uint64_t serial = firstSerial + index;
    for (const std::uint64_t unwanted : unwantedNumbers)
        serial += serial >= unwanted ? 1 : 0;
    return name.append(1, '-').append(std::to_string(serial));
}

std::string properName(std::uint64_t seed, std::uint32_t number)
{
    std::uint64_t index = number;
    std::uint64_t count = starts.size() * ends.size();
    int middleCount = 0;
    for (; index >= count; count *= middles.size(), ++middleCount)
        index -= count;
    index = shuffled(index, count, seed);
    std::string name(takePiece(starts, index));
    for (; middleCount > 0; --middleCount)
        name += takePiece(middles, index);
    return name.append(takePiece(ends, index));
}

} // namespace starwright
