#pragma once

#include "model/Galaxy.h"
#include "query/Condition.h"
#include "query/FoldedTexts.h"

#include <array>

namespace starwright {

/// The rows of one block, laid out as in a StarSet.
using BlockBits = std::array<StarSet::Word, blockRows / StarSet::wordBits>;

/// The part of `rows` that lies in one block.
BlockBits blockBits(const StarSet& rows, std::size_t block);

/// What the names in a query stand for.
struct NamedStars {
    std::map<std::string, Row> rows;       ///< By the text of a StarReference.
    std::map<std::string, StarSet> routes; ///< By the name in an OnRoute.
};

/// Tests the stars of one block, a column at a time. It reads a field only when a star that is still in question needs
/// it, and then only once.
class BlockScan {
public:
    BlockScan(const Galaxy& galaxy, std::size_t block, const NamedStars& namedStars);

    /// Takes out of `rows` those that fail `condition`.
    void narrow(BlockBits& rows, const Condition& condition);

private:
    void narrow(BlockBits& rows, const NumberAtMost& test);
    void narrow(BlockBits& rows, const NumberAmong& test);
    void narrow(BlockBits& rows, const TextBefore& test);
    void narrow(BlockBits& rows, const TextInRange& test);
    void narrow(BlockBits& rows, const TextAmong& test);
    void narrow(BlockBits& rows, const TextLike& test);
    void narrow(BlockBits& rows, const TagAmong& test);
    void narrow(BlockBits& rows, const TagLike& test);
    void narrow(BlockBits& rows, const StarAmong& test);
    void narrow(BlockBits& rows, const Within& test);
    void narrow(BlockBits& rows, const InVolume& test);
    void narrow(BlockBits& rows, const OnRoute& test);
    void narrow(BlockBits& rows, const AllOf& test);

    std::span<const double> numbers(Field field);
    const FoldedTexts& texts(Field field);

    const Galaxy& m_galaxy;
    std::size_t m_block;
    const NamedStars& m_namedStars;
    std::map<Field, QList<double>> m_numbers;
    std::map<Field, FoldedTexts> m_texts;
};

} // namespace starwright
