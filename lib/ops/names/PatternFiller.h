#pragma once

#include "ops/names/NamePattern.h"
#include "ops/names/NameSupply.h"

#include <unordered_map>

namespace starwright {

/// Turns outlines into names that are free, one after another. While a name is taken its counters skip on and its
/// styles draw again. One with no blanks gets a number after it.
class PatternFiller {
public:
    PatternFiller(std::vector<NamePattern::Part> blanks, std::uint64_t seed);

    /// A name for `outline` that is not in `taken`, to which it is added. It stays valid until the next call.
    std::string_view claim(std::string_view outline, NameSet& taken);

    /// How many names got a number that their outline did not ask for.
    std::int64_t suffixCount() const { return m_suffixCount; }
    std::span<const NameSupply> supplies() const { return m_supplies; }

private:
    std::string_view claimAsItIs(std::string_view name, NameSet& taken);
    void fill(std::string_view outline, std::int64_t groupNumber);

    std::vector<NamePattern::Part> m_blanks;
    std::vector<NameSupply> m_supplies;
    bool m_countsGroups = false;
    std::int64_t m_number = 0;
    std::unordered_map<NameKey, std::int64_t> m_groupNumbers;
    std::int64_t m_suffixCount = 0;
    std::string m_name;
};

} // namespace starwright
