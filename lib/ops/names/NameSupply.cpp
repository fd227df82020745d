#include "ops/names/NameSupply.h"

#include "core/Parallel.h"

#include <algorithm>

namespace starwright {
namespace {

constexpr std::size_t chunkNames = 512;
constexpr std::size_t mostBatchChunks = 64;
/// A stretch of a style's list is used up once fewer than one in this many of its names are of use.
constexpr std::size_t mostTriesPerName = 8;

} // namespace

NameSupply::NameSupply(NameStyle style, std::uint64_t seed)
    : m_style(std::move(style))
    , m_seed(seed)
{
}

std::string_view NameSupply::next()
{
    step();
    ++m_usefulCount;
    return m_chunks.front().names[qsizetype(m_index) - 1];
}

std::string_view NameSupply::claim(NameSet& taken)
{
    while (true) {
        const std::string_view name = next();
        if (taken.insert(m_chunks.front().keys, m_index - 1))
            return name;
        reject();
    }
}

void NameSupply::step()
{
    while (m_chunks.empty() || m_index == m_chunks.front().keys.size()) {
        m_index = 0;
        if (m_chunks.empty())
            makeBatch();
        else
            m_chunks.pop_front();
    }
    ++m_index;
}

void NameSupply::makeBatch()
{
    if (m_usefulCount * mostTriesPerName < m_batchChunks * chunkNames) {
        m_nextNumber = m_style.skipFrom(m_nextNumber);
        m_batchChunks = 0;
    }
    m_batchChunks = std::min(m_batchChunks + 1 + m_batchChunks / 4, mostBatchChunks);
    m_usefulCount = 0;
    m_hasRunOut = m_style.hasRunOutAt(m_nextNumber);
    m_chunks.resize(m_batchChunks);
    parallelFor(m_batchChunks, [this](std::size_t index) {
        Chunk& chunk = m_chunks[index];
        const std::uint64_t first = m_nextNumber + index * chunkNames;
        for (std::uint64_t number = first; number < first + chunkNames; ++number) {
            if (const std::string name = m_style.at(m_seed, number); !name.empty())
                chunk.names.append(name);
        }
        chunk.keys = nameKeys(chunk.names);
    });
    m_nextNumber += m_batchChunks * chunkNames;
}

std::vector<std::string> sampleNames(const NameStyle& style, std::size_t count, std::uint64_t seed)
{
    NameSupply supply(style, seed);
    NameSet taken(count);
    std::vector<std::string> names(count);
    for (std::string& name : names)
        name = supply.claim(taken);
    return names;
}

std::size_t countNames(const NameStyle& style, std::size_t limit)
{
    NameSupply supply(style, 1);
    NameSet taken(limit);
    for (std::size_t count = 0; count < limit; ++count) {
        supply.claim(taken);
        if (supply.hasRunOut())
            return count;
    }
    return limit;
}

} // namespace starwright
