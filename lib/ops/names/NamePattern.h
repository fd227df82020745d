#pragma once

#include "generate/NameStyles.h"
#include "model/Galaxy.h"

namespace starwright {

/// A text such as `{sector}-{n:03}`, from which stars' names are spelled.
///
/// What follows from the star alone is spelled first, by `outline`. Counters and styled names depend on which names are
/// free, so they are left as blanks.
class NamePattern {
public:
    /// Stands for each blank in an outline. No other control character can be in one.
    static constexpr char blankMark = '\x01';

    struct Part {
        enum class Kind : std::uint8_t {
            Text,
            Field,
            SectorName,
            Counter,      ///< `{n}`: runs through all the stars.
            GroupCounter, ///< `{nth}`: runs through those that have the same outline.
            Style,
        };

        Kind kind = Kind::Text;
        std::string text{};
        Field field = Field::Name;
        std::size_t width = 0; ///< A number is padded with zeros to this many digits.
        std::optional<int> decimals{};
        std::optional<NameStyle> style{};
    };

    /// An error names the column of the fault.
    static Result<NamePattern> parse(std::string_view text, const Chart& chart);

    /// The star's name, with a `blankMark` for each of `blanks`. Any number of threads may call it.
    std::string outline(const Galaxy& galaxy, Row row) const;
    /// The counters and styles, in their order.
    std::vector<Part> blanks() const;
    /// Whether the new name is made from the old one.
    bool usesOldName() const;

private:
    std::vector<Part> m_parts;
};

/// Appends `digits`, a number, with zeros in front of its whole part up to `width` digits.
void appendPadded(std::string& out, std::string_view digits, std::size_t width);

/// The text of a pattern with `{style:newName}` wherever it had `{style:oldName}`.
std::string withStyleRenamed(std::string_view pattern, std::string_view oldName, std::string_view newName);
/// Likewise for a field.
std::string withFieldRenamed(std::string_view pattern, std::string_view oldName, std::string_view newName);

} // namespace starwright
