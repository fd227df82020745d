#pragma once

#include "core/Prefetch.h"
#include "model/Column.h"

#include <utility>
#include <vector>

namespace starwright {

/// A hash that names share if they differ only in case. Among 10 million names, two others share one once in 300,000
/// galaxies.
enum class NameKey : std::uint64_t { Empty };

NameKey nameKey(std::string_view name);
std::vector<NameKey> nameKeys(const TextBlock& names);

/// A set of names in any case, held as their keys in one flat table. It never holds the empty name.
class NameSet {
public:
    /// It must never be given more than `capacity` names.
    explicit NameSet(std::size_t capacity);

    bool contains(NameKey key) const { return m_keys[placeOf(key)] != NameKey::Empty; }
    /// False if the name was there already, or is empty.
    bool insert(NameKey key) { return std::exchange(m_keys[placeOf(key)], key) != key; }
    /// `insert(keys[index])` for a caller that goes through `keys` in order, which hides the wait for memory.
    bool insert(std::span<const NameKey> keys, std::size_t index)
    {
        constexpr std::size_t lookAhead = 16;
        if (index + lookAhead < keys.size())
            prefetch(&m_keys[std::size_t(keys[index + lookAhead]) & m_mask]);
        return insert(keys[index]);
    }

private:
    std::size_t placeOf(NameKey key) const
    {
        std::size_t place = std::size_t(key) & m_mask;
        while (m_keys[place] != NameKey::Empty && m_keys[place] != key)
            place = (place + 1) & m_mask;
        return place;
    }

    std::vector<NameKey> m_keys;
    std::size_t m_mask;
};

} // namespace starwright
