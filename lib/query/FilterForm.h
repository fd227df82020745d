#pragma once

#include "model/Chart.h"

namespace starwright {

/// One condition that is put together from lists: a subject, a test and a value.
struct FilterRule {
    enum class Subject { OfField, Distance, Saved };
    enum class Test {
        Is, ///< For tags, has the tag; for a saved filter, matches it.
        IsNot,
        Under,
        AtMost,
        Over,
        AtLeast,
        Contains,
        Lacks,
        Fits,
        IsSet, ///< For a boolean, is true.
        IsEmpty,
    };

    Subject subject = Subject::OfField;
    std::string name{}; ///< Of the field, the saved filter, or the star from which a distance is measured.
    Test test = Test::Is;
    std::string value{};

    /// The tests that make sense for the subject, the likeliest first.
    std::vector<Test> tests(const FieldTable& fields) const;
    bool takesValue() const;
    /// Blank while a value is missing.
    std::string query() const;

    bool operator==(const FilterRule&) const = default;
};

/// What the controls of the Filters panel say. A star must meet all the parts.
struct FilterForm {
    std::optional<bool> hasStation{};
    std::vector<std::string> classes{}; ///< Letters from O to M, in that order.
    bool excludesClasses = false;
    std::string name{}; ///< A pattern, or else a part of a name.
    std::vector<FilterRule> rules{};
    bool takesAnyRule = false;
    std::string rest{}; ///< A query for all that the other parts cannot say.

    /// A form that means the same as `query`, with as little as it can in `rest`. A faulty query is all there.
    static FilterForm of(std::string_view query, const Chart& chart);
    std::string query() const;

    bool operator==(const FilterForm&) const = default;
};

} // namespace starwright
