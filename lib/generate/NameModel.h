#pragma once

#include "core/Random.h"
#include "generate/NamePieces.h"

#include <array>
#include <map>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>

namespace starwright {

/// Makes up names that resemble some examples, in any script.
///
/// A name takes the outline of one example: its words, capitals, breaks, and the kind of each piece. Each piece is
/// then drawn from those of its kind that stand at the same end of a word in any example, and often from those that
/// follow the piece before it there. Words that many examples share, such as "Port", stay as they are.
class NameModel {
public:
    /// From this stage on, names end in a numeral.
    static constexpr int firstNumeralStage = 4;

    /// There must be an example, and none may be empty.
    explicit NameModel(std::span<const std::string> examples);

    /// Each stage strays further from the examples than the one before, and so has more names. Before the numerals,
    /// the result is empty if it came out rude or as one of the examples.
    std::string draw(int stage, Random random) const;

private:
    enum class Place : std::uint8_t { Middle, First, Last, Alone, Any };
    enum Casing : std::uint8_t { Lower, Title, Upper };

    struct Slot {
        std::uint32_t pool;
        Casing casing;
    };
    struct Outline {
        std::vector<Slot> parts{};
        std::size_t growthIndex = 0;  ///< The slot before which the name can be made longer.
        std::vector<Slot> syllable{}; ///< What is put in there.
    };

    std::uint32_t poolFor(NamePiece::Kind kind, QChar::Script script, Place place);
    std::uint32_t pieceFor(const QString& text);
    void learnFixedWord(Outline& outline, const QString& word);
    void learnWord(Outline& outline, const std::vector<NamePiece>& word);
    std::string spell(const Outline& outline, int extraSyllables, double faithfulness, Random& random) const;

    std::vector<std::string> m_examples;
    std::unordered_set<std::string> m_foldedExamples;
    std::vector<Outline> m_outlines;
    std::vector<std::array<std::string, 3>> m_spellings; ///< Of each piece, in each casing.
    std::vector<std::vector<std::uint32_t>> m_pools;     ///< A piece is in a pool once for each time that it was seen.
    std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> m_followers; ///< By piece, and the next one's pool.
    std::map<QString, std::uint32_t> m_pieceOfText;
    std::map<std::tuple<NamePiece::Kind, QChar::Script, Place>, std::uint32_t> m_poolOfKind;
};

} // namespace starwright
