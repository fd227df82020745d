#include "query/FilterForm.h"

#include "core/Named.h"
#include "core/Text.h"
#include "model/SpectralType.h"
#include "query/Query.h"
#include "query/QueryText.h"
#include "query/WrittenTerm.h"

#include <algorithm>
#include <array>

namespace starwright {
namespace {

using enum FilterRule::Test;
using Subject = FilterRule::Subject;

/// More rows than this are harder to read than the query.
constexpr std::size_t maxRulesRead = 12;

/// Whether two queries differ only in spacing, case, quotes and the spelling of operators.
bool readAlike(std::string_view first, std::string_view second)
{
    return std::ranges::equal(tokensOf(first), tokensOf(second), [](const Token& left, const Token& right) {
        return left.isValue() ? right.isValue() && foldCase(left.pattern) == foldCase(right.pattern)
                              : left.kind == right.kind;
    });
}

/// What may have been typed into a control for a term's first value.
std::vector<std::string> possibleValues(const WrittenTerm& term)
{
    const std::string text = term.values.empty() ? std::string() : term.values.front().text;
    if (text.size() > 2 && text.starts_with('*') && text.ends_with('*'))
        return {text.substr(1, text.size() - 2), text};
    return {text};
}

/// Finds the rule for a query of one term, by trying those that it could be.
std::optional<FilterRule> readRule(std::string_view query, const FieldTable& fields)
{
    const std::vector<WrittenTerm> terms = termsOf(query);
    if (terms.size() != 1)
        return std::nullopt;
    const WrittenTerm& term = terms.front();
    FilterRule rule;
    if (term.form == WrittenTerm::Form::Call)
        rule = {term.isCallOf("filter") ? Subject::Saved : Subject::Distance, term.values.back().text};
    else
        rule.name = fields[fields.find(term.name.text).value()].name;
    for (const FilterRule::Test test : rule.tests(fields)) {
        for (const std::string& value : possibleValues(term)) {
            rule.test = test;
            rule.value = rule.takesValue() ? value : std::string();
            if (readAlike(rule.query(), query))
                return rule;
        }
    }
    return std::nullopt;
}

/// Gives `query` to a quick control of `form` that is still unused, if there is one that can say it.
bool readQuickControl(FilterForm& form, std::string_view query)
{
    const std::vector<WrittenTerm> terms = termsOf(query);
    if (terms.size() != 1)
        return false;
    const WrittenTerm& term = terms.front();
    const auto says = [&](const FilterForm& part) { return readAlike(part.query(), query); };
    for (const bool hasStation : {true, false}) {
        if (!form.hasStation && says({.hasStation = hasStation})) {
            form.hasStation = hasStation;
            return true;
        }
    }
    for (const std::string& name : possibleValues(term)) {
        if (form.name.empty() && says({.name = name})) {
            form.name = name;
            return true;
        }
    }
    FilterForm classes{.excludesClasses = term.isNegative()};
    for (int index = 0; index <= int(StarClass::M); ++index) {
        const std::string letter(classLetter(StarClass(index)));
        if (std::ranges::any_of(term.values, [&](const Token& value) { return isSameName(value.text, letter); }))
            classes.classes.push_back(letter);
    }
    if (!form.classes.empty() || !says(classes))
        return false;
    form.classes = classes.classes;
    form.excludesClasses = classes.excludesClasses;
    return true;
}

/// Gives `query`, which is one rule or a choice between several, to the rules of `form`, if it goes with those there.
bool readRules(FilterForm& form, std::string_view query, const FieldTable& fields)
{
    const std::vector<std::string> parts = alternativesOf(withoutBrackets(query));
    if (form.takesAnyRule || (parts.size() > 1 && !form.rules.empty())
        || form.rules.size() + parts.size() > maxRulesRead)
        return false;
    std::vector<FilterRule> rules = form.rules;
    for (const std::string& part : parts) {
        const std::optional<FilterRule> rule = readRule(part, fields);
        if (!rule)
            return false;
        rules.push_back(*rule);
    }
    form.rules = rules;
    form.takesAnyRule = parts.size() > 1;
    return true;
}

} // namespace

std::vector<FilterRule::Test> FilterRule::tests(const FieldTable& fields) const
{
    if (subject != Subject::OfField)
        return subject == Subject::Saved ? std::vector{Is, IsNot} : std::vector{AtMost, Over};
    const Result<Field> field = fields.find(name);
    if (!field)
        return {test};
    switch (fields[field.value()].type) {
    case FieldType::Integer:
    case FieldType::Number:
        return {Under, AtMost, Is, IsNot, AtLeast, Over};
    case FieldType::Boolean:
        return {IsSet, IsEmpty};
    case FieldType::Text:
        // A column of numbers with blanks in it is imported as text.
        if (fields[field.value()].isCustom())
            return {Contains, Lacks, Is, IsNot, Fits, IsSet, IsEmpty, Under, AtMost, AtLeast, Over};
        return {Contains, Lacks, Is, IsNot, Fits, IsSet, IsEmpty};
    case FieldType::Tags:
        return {Is, IsNot, Fits, IsSet, IsEmpty};
    default:
        return {Is, IsNot, IsSet, IsEmpty};
    }
}

bool FilterRule::takesValue() const
{
    return subject != Subject::Saved && test != IsSet && test != IsEmpty;
}

std::string FilterRule::query() const
{
    const std::string_view typed = trimmed(value);
    if (trimmed(name).empty() || (takesValue() && typed.empty()))
        return {};
    const std::string left = Token::of(name).spelling();
    const std::string right = Token::of(typed).spelling();
    if (subject == Subject::Saved)
        return (test == Is ? "filter(" : "not filter(") + left + ')';
    if (subject == Subject::Distance)
        return (test == AtMost ? "within(" : "not within(") + right + ", " + left + ')';
    if (!takesValue())
        return test == IsSet ? left : "not " + left;
    if (test == Contains || test == Lacks)
        return left + (test == Contains ? " ~ " : " !~ ") + containsPattern(typed);
    if (test == Fits)
        return left + " ~ " + quoteText(typed);
    constexpr auto symbols = std::to_array({" = ", " != ", " < ", " <= ", " > ", " >= "});
    return left + symbols.at(std::size_t(test)) + right;
}

FilterForm FilterForm::of(std::string_view query, const Chart& chart)
{
    if (const Result<Query> parsed = Query::parse(query, chart); !parsed || parsed->matchesEverything())
        return {.rest = std::string(query)};
    const FieldTable fields = FieldTable::of(chart);
    FilterForm form;
    for (const std::string& part : requirementsOf(query)) {
        if (!readQuickControl(form, part) && !readRules(form, part, fields))
            form.rest.append(form.rest.empty() ? "" : " and ").append(part);
    }
    form.rest = withoutBrackets(form.rest);
    return form;
}

std::string FilterForm::query() const
{
    std::string whole = hasStation ? *hasStation ? "station" : "not station" : "";
    std::string letters;
    for (const std::string& letter : classes)
        letters.append(letters.empty() ? "" : ", ").append(letter);
    if (!letters.empty())
        whole = bothOf(whole, (excludesClasses ? "class not in (" : "class in (") + letters + ')');
    const bool isPattern = name.find_first_of("*?") != std::string::npos;
    whole = bothOf(whole, FilterRule{.name = "name", .test = isPattern ? Fits : Contains, .value = name}.query());

    std::string joined;
    for (const FilterRule& rule : rules) {
        if (const std::string term = rule.query(); !term.empty())
            joined = takesAnyRule && !joined.empty() ? eitherOf(joined, term) : bothOf(joined, term);
    }
    return bothOf(bothOf(whole, joined), rest);
}

} // namespace starwright
