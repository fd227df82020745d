#include "query/NameSet.h"

#include "core/Text.h"
#include "query/FoldedTexts.h"

#include <bit>

namespace starwright {
namespace {

NameKey keyOfFolded(std::string_view folded)
{
    return folded.empty() ? NameKey::Empty : NameKey{std::hash<std::string_view>()(folded)};
}

} // namespace

NameKey nameKey(std::string_view name)
{
    return keyOfFolded(foldCase(name));
}

std::vector<NameKey> nameKeys(const TextBlock& names)
{
    const FoldedTexts folded(names);
    std::vector<NameKey> keys(folded.size());
    for (qsizetype index = 0; index < folded.size(); ++index)
        keys[index] = keyOfFolded(folded[index]);
    return keys;
}

NameSet::NameSet(std::size_t capacity)
    // A small table is kept sparse, so that looking for a name that it lacks nearly always ends at the first place.
    : m_keys(std::bit_ceil(std::max<std::size_t>(capacity * 3 / 2 + 1, 4096)), NameKey::Empty)
    , m_mask(m_keys.size() - 1)
{
}

} // namespace starwright
