#pragma once

#include "generate/NameStyles.h"
#include "query/NameSet.h"

#include <deque>

namespace starwright {

/// Hands out the names of a style in their order. They are made in batches on all cores, and are the same on any
/// number of them. Where nearly all names of a batch are of no use it skips ahead, so it never searches for long.
class NameSupply {
public:
    NameSupply(NameStyle style, std::uint64_t seed);

    /// The next name, which stays valid until the one after it is asked for.
    std::string_view next();
    /// Notes that the last name was of no use.
    void reject() { --m_usefulCount; }
    /// The next name that is not in `taken`, to which it is added.
    std::string_view claim(NameSet& taken);

    const NameStyle& style() const { return m_style; }
    /// Whether names have begun to end in numerals, for want of others.
    bool hasRunOut() const { return m_hasRunOut; }

private:
    struct Chunk {
        TextBlock names;
        std::vector<NameKey> keys;
    };

    /// Moves to the next name, which is then the one before `m_index` in the first chunk.
    void step();
    void makeBatch();

    NameStyle m_style;
    std::uint64_t m_seed;
    std::uint64_t m_nextNumber = 0;
    std::deque<Chunk> m_chunks;
    std::size_t m_index = 0;
    std::size_t m_batchChunks = 0;
    std::size_t m_usefulCount = 0;
    bool m_hasRunOut = false;
};

/// The first `count` different names of a style.
std::vector<std::string> sampleNames(const NameStyle& style, std::size_t count, std::uint64_t seed = 1);

/// About how many different names a style gives before it runs out, or `limit` if it gives more.
std::size_t countNames(const NameStyle& style, std::size_t limit);

} // namespace starwright
