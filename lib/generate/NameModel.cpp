#include "generate/NameModel.h"

#include "core/Text.h"
#include "generate/RudeWords.h"

#include <algorithm>

namespace starwright {
namespace {

using Kind = NamePiece::Kind;

constexpr std::uint32_t noPiece = UINT32_MAX;

QString textOf(const std::vector<NamePiece>& word)
{
    QString text;
    for (const NamePiece& piece : word)
        text += piece.text;
    return text;
}

std::uint64_t followerKey(std::uint32_t piece, std::uint32_t pool)
{
    return std::uint64_t{piece} << 32 | pool;
}

template <class T>
const T& anyOf(const std::vector<T>& items, Random& random)
{
    return items[random.below(std::uint32_t(items.size()))];
}

} // namespace

NameModel::NameModel(std::span<const std::string> examples)
    : m_examples(examples.begin(), examples.end())
{
    std::vector<std::vector<std::vector<NamePiece>>> names;
    std::map<QString, int> uses;
    for (const std::string& example : examples) {
        m_foldedExamples.insert(foldCase(example));
        for (const auto& word : names.emplace_back(cutIntoWords(toQString(example))))
            ++uses[textOf(word)];
    }
    const auto usesOf = [&](const std::vector<NamePiece>& word) {
        return word.front().kind == Kind::Break ? INT_MAX : uses[textOf(word)];
    };
    for (const auto& words : names) {
        // Its rarest word always varies, or the outline could spell nothing but the example.
        const int fewestUses = usesOf(*std::ranges::min_element(words, {}, usesOf));
        Outline& outline = m_outlines.emplace_back();
        for (const std::vector<NamePiece>& word : words) {
            if (usesOf(word) > fewestUses || word.front().kind == Kind::Break)
                learnFixedWord(outline, textOf(word));
            else
                learnWord(outline, word);
        }
    }
}

std::uint32_t NameModel::poolFor(Kind kind, QChar::Script script, Place place)
{
    const auto [entry, isNew] = m_poolOfKind.try_emplace({kind, script, place}, std::uint32_t(m_pools.size()));
    if (isNew)
        m_pools.emplace_back();
    return entry->second;
}

std::uint32_t NameModel::pieceFor(const QString& text)
{
    const QString lower = text.toLower();
    const auto [entry, isNew] = m_pieceOfText.try_emplace(lower, std::uint32_t(m_spellings.size()));
    if (isNew) {
        const QString title = lower.front().toTitleCase() + lower.sliced(1);
        m_spellings.push_back({lower.toStdString(), title.toStdString(), lower.toUpper().toStdString()});
    }
    return entry->second;
}

void NameModel::learnFixedWord(Outline& outline, const QString& word)
{
    outline.parts.push_back({std::uint32_t(m_pools.size()), Lower});
    m_pools.push_back({std::uint32_t(m_spellings.size())});
    m_spellings.push_back({word.toStdString()});
}

void NameModel::learnWord(Outline& outline, const std::vector<NamePiece>& word)
{
    const QString text = textOf(word);
    const bool isInCapitals = text.size() > 1 && text.isUpper();
    const Casing innerCasing = isInCapitals ? Upper : Lower;
    std::uint32_t previous = noPiece;
    for (const NamePiece& piece : word) {
        const bool isLast = &piece == &word.back();
        const Place place =
            previous == noPiece ? (isLast ? Place::Alone : Place::First) : (isLast ? Place::Last : Place::Middle);
        const std::uint32_t id = pieceFor(piece.text);
        const std::uint32_t pool = poolFor(piece.kind, piece.script, place);
        const std::uint32_t widePool = poolFor(piece.kind, piece.script, Place::Any);
        m_pools[pool].push_back(id);
        m_pools[widePool].push_back(id);
        if (previous != noPiece)
            m_followers[followerKey(previous, pool)].push_back(id);
        previous = id;
        outline.parts.push_back({pool, !isInCapitals && piece.text.front().isUpper() ? Title : innerCasing});
    }

    // Repeating the kinds of the last two pieces keeps vowels and consonants alternating.
    if (word.size() < 2 || (word.back().kind == Kind::Digit && !outline.syllable.empty()))
        return;
    const auto slotLike = [&](const NamePiece& piece) {
        return Slot{poolFor(piece.kind, piece.script, Place::Any), innerCasing};
    };
    outline.growthIndex = outline.parts.size() - 1;
    outline.syllable = {slotLike(word.back())};
    if (word.back().kind == Kind::Vowels || word.back().kind == Kind::Consonants)
        outline.syllable.push_back(slotLike(word[word.size() - 2]));
}

std::string NameModel::spell(const Outline& outline, int extraSyllables, double faithfulness, Random& random) const
{
    std::string name;
    std::uint32_t previous = noPiece;
    const auto fill = [&](const Slot& slot) {
        const auto followers =
            random.chance(faithfulness) ? m_followers.find(followerKey(previous, slot.pool)) : m_followers.end();
        previous = anyOf(followers == m_followers.end() ? m_pools[slot.pool] : followers->second, random);
        name += m_spellings[previous][slot.casing];
    };
    for (std::size_t index = 0; index < outline.parts.size(); ++index) {
        for (int extra = 0; index == outline.growthIndex && extra < extraSyllables; ++extra)
            std::ranges::for_each(outline.syllable, fill);
        fill(outline.parts[index]);
    }
    return name;
}

std::string NameModel::draw(int stage, Random random) const
{
    const bool hasNumeral = stage >= firstNumeralStage;
    const int extraSyllables = hasNumeral ? 0 : std::max(0, stage - 1);
    std::string name = spell(anyOf(m_outlines, random), extraSyllables, stage == 0 ? 0.75 : 0.1, random);
    if (!hasNumeral)
        return isRude(name) || m_foldedExamples.contains(foldCase(name)) ? std::string() : name;

    if (isRude(name))
        name = anyOf(m_examples, random);
    std::uint64_t numerals = 8;
    for (int digits = firstNumeralStage; digits < std::min(stage, firstNumeralStage + 12); ++digits)
        numerals *= 10;
    const std::string numeral = std::to_string(2 + random.bits() % numerals);
    return isRude(numeral) ? std::string() : name + ' ' + numeral;
}

} // namespace starwright
