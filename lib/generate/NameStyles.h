#pragma once

#include "model/Chart.h"

#include <functional>

namespace starwright {

/// Stands where the name of a style would, and means that of each star's own faction. No style can be called so.
inline constexpr std::string_view factionStyle = "faction";
/// The two styles in which galaxies are generated.
inline constexpr std::string_view catalogueStyle = "catalogue";
inline constexpr std::string_view classicalStyle = "classical";

/// A way to make up names: an endless numbered list for each seed, with the shortest or most faithful names first.
/// It may hold a name more than once. Copying it is cheap, and any number of threads may read it.
class NameStyle {
public:
    /// The built-in or learned style that is called `name`, in any case. The error lists the styles.
    static Result<NameStyle> find(const Chart& chart, std::string_view name);
    /// Fails if there are no examples, or one is empty.
    static Result<NameStyle> learn(const LearnedStyle& style);

    const std::string& name() const { return m_name; }
    bool isLearned() const { return m_isLearned; }

    /// Empty where the list has a gap, as in the place of a rude word.
    std::string at(std::uint64_t seed, std::uint64_t number) const { return m_list(seed, number); }
    /// Where to go on if nearly all names round `number` are in use.
    std::uint64_t skipFrom(std::uint64_t number) const;
    /// Whether a learned style has no more names by `number`, and tells them apart by numerals.
    bool hasRunOutAt(std::uint64_t number) const;

private:
    using List = std::function<std::string(std::uint64_t seed, std::uint64_t number)>;

    NameStyle(std::string name, List list, bool isLearned);

    std::string m_name;
    List m_list;
    bool m_isLearned;
};

/// The names of the built-in styles, then those of the chart's own. `factionStyle` is not among them.
std::vector<std::string> nameStyleNames(const Chart& chart);

} // namespace starwright
