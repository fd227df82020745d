#include "ops/names/PatternFiller.h"

#include "core/Random.h"

namespace starwright {

using Kind = NamePattern::Part::Kind;

PatternFiller::PatternFiller(std::vector<NamePattern::Part> blanks, std::uint64_t seed)
    : m_blanks(std::move(blanks))
{
    for (const NamePattern::Part& blank : m_blanks) {
        m_countsGroups |= blank.kind == Kind::GroupCounter;
        if (blank.style)
            m_supplies.emplace_back(*blank.style, Random(seed, m_supplies.size()).bits());
    }
}

std::string_view PatternFiller::claim(std::string_view outline, NameSet& taken)
{
    if (m_blanks.empty())
        return claimAsItIs(outline, taken);
    while (true) {
        ++m_number;
        fill(outline, m_countsGroups ? ++m_groupNumbers[nameKey(outline)] : 0);
        if (taken.insert(nameKey(m_name)))
            return m_name;
        for (NameSupply& supply : m_supplies)
            supply.reject();
    }
}

std::string_view PatternFiller::claimAsItIs(std::string_view name, NameSet& taken)
{
    const NameKey key = nameKey(name);
    if (taken.insert(key))
        return name;
    ++m_suffixCount;
    std::int64_t& suffix = m_groupNumbers.try_emplace(key, 1).first->second;
    do {
        m_name.assign(name).append(1, ' ').append(std::to_string(++suffix));
    } while (!taken.insert(nameKey(m_name)));
    return m_name;
}

void PatternFiller::fill(std::string_view outline, std::int64_t groupNumber)
{
    m_name.clear();
    auto supply = m_supplies.begin();
    for (const NamePattern::Part& blank : m_blanks) {
        const std::size_t mark = outline.find(NamePattern::blankMark);
        m_name += outline.substr(0, mark);
        outline.remove_prefix(mark + 1);
        if (blank.kind == Kind::Style)
            m_name += (supply++)->next();
        else
            appendPadded(m_name, std::to_string(blank.kind == Kind::Counter ? m_number : groupNumber), blank.width);
    }
    m_name += outline;
}

} // namespace starwright
