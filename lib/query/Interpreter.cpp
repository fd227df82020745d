#include "query/Interpreter.h"

#include "core/EncodingFault.h"
#include "core/Text.h"
#include "query/Journeys.h"
#include "query/NamedEntry.h"
#include "query/Parser.h"
#include "query/PlaceTerms.h"
#include "query/Terms.h"

#include <QStringList>

#include <algorithm>
#include <functional>

namespace starwright {
namespace {

/// A filter that uses another twice, which uses a third twice, and so on, would double at each step. So the text that
/// a query takes in more than once is limited, to some ten thousand conditions.
constexpr std::size_t maxRepeatedBytes = 250'000;

/// Each use of a route by another is a search of its own, and they would double in the same way.
constexpr int maxInnerRoutes = 100;

/// A fault that already names the saved filter or route in which it lies.
struct FilterFault {
    QString cause;
};

/// Makes the stars that a saved filter names point at the column where the filter is used.
void moveTo(Condition& condition, std::size_t column)
{
    if (auto* within = std::get_if<Within>(&condition.test)) {
        if (auto* star = std::get_if<StarReference>(&within->center))
            star->column = column;
    } else if (auto* among = std::get_if<StarAmong>(&condition.test)) {
        for (StarReference& star : among->stars)
            star.column = column;
    } else if (auto* route = std::get_if<OnRoute>(&condition.test)) {
        route->column = column;
    } else if (auto* all = std::get_if<AllOf>(&condition.test)) {
        for (Condition& part : all->parts)
            moveTo(part, column);
    }
}

/// Looks up the fields, functions and saved filters of one query.
class Interpreter {
public:
    explicit Interpreter(const Chart& chart)
        : m_chart(chart)
        , m_fields(FieldTable::of(chart))
    {
    }

    std::optional<Condition> read(std::string_view text, int depth)
    {
        return parseCondition(text, std::bind_front(&Interpreter::readTerm, this), depth);
    }

private:
    Condition readTerm(const WrittenTerm& term, int depth)
    {
        if (term.isCallOf("filter"))
            return readFilterCall(term, depth);
        if (term.isCallOf("route"))
            return readRouteCall(term, depth);
        if (term.form == WrittenTerm::Form::Call)
            return placeTerm(term);
        m_lastField = &findField(term);
        return comparison(*m_lastField, m_chart.grid, term);
    }

    const FieldInfo& findField(const WrittenTerm& term) const
    {
        const Token& name = term.name;
        const Result<Field> field = m_fields.find(name.text);
        if (field)
            return m_fields[field.value()];
        if (foldsTo(name.text, "filter") || foldsTo(name.text, "route") || isPlaceFunction(name.text))
            throw QueryFault(name.column, Tr::tr("\"%1\" takes its values in brackets.").arg(toQString(name.text)));
        // As in "class = G or K", and in "1 < mass".
        const bool isChoice = m_lastField && m_lastField->type == FieldType::Choice && m_lastField->parse(name.text);
        const bool isAlone = term.form == WrittenTerm::Form::Alone;
        if (isAlone && findSavedFilter(m_chart, name.text)) {
            throw QueryFault(name.column,
                             Tr::tr("To use this saved filter, write filter(%1).").arg(toQString(name.spelling())));
        }
        if (const FieldInfo* owner = isAlone && !isChoice ? fieldWithChoice(name.text) : nullptr) {
            throw QueryFault(name.column, Tr::tr("To match the stars that have this value, write %1 = %2.")
                                              .arg(toQString(owner->name), toQString(name.spelling())));
        }
        if (isChoice || parseNumber(name.text) || (name.kind == Token::Kind::Quoted && isAlone)) {
            throw QueryFault(name.column,
                             Tr::tr("Each condition begins with a field, as in mass > 2 or class in (G, K)."));
        }
        throw QueryFault(name.column, field.error().message());
    }

    /// Null if `value` is no faction, class or choice.
    const FieldInfo* fieldWithChoice(std::string_view value) const
    {
        const auto found = std::ranges::find_if(m_fields, [&](const FieldInfo& info) {
            return info.type == FieldType::Choice && !value.empty() && info.parse(value);
        });
        return found == m_fields.end() ? nullptr : &*found;
    }

    Condition readFilterCall(const WrittenTerm& term, int depth)
    {
        if (term.values.size() != 1)
            throw QueryFault(term.name.column,
                             Tr::tr("Give the name of one saved filter, as in filter(\"Frontier\")."));
        const std::size_t column = term.values.front().column;
        const Result<const SavedFilter*> filter = findSavedFilter(m_chart, term.values.front().text);
        if (!filter)
            throw QueryFault(column, filter.error().message());
        if (isNested())
            return readFilter(*filter.value(), depth);
        try {
            Condition condition = readFilter(*filter.value(), depth);
            moveTo(condition, column);
            return condition;
        } catch (const FilterFault& fault) {
            throw QueryFault(column, fault.cause);
        }
    }

    Condition readFilter(const SavedFilter& filter, int depth)
    {
        const QString name = toQString(filter.name);
        if (std::ranges::count(m_open, &filter) > 0)
            throw FilterFault{Tr::tr("The saved filter \"%1\" cannot use itself, even through others.").arg(name)};
        m_repeatedBytes += m_used.insert(&filter).second ? 0 : filter.query.size();
        if (m_repeatedBytes > maxRepeatedBytes) {
            throw FilterFault{
                Tr::tr("The saved filter \"%1\" is used too many times over. Let fewer filters use it.").arg(name)};
        }
        m_open.push_back(&filter);
        try {
            Condition condition = read(filter.query, depth + 1).value_or(Condition{AllOf{}});
            m_open.pop_back();
            return condition;
        } catch (const QueryFault& fault) {
            throw FilterFault{Tr::tr("The saved filter \"%1\" has a fault. %2").arg(name, fault.cause())};
        }
    }

    Condition readRouteCall(const WrittenTerm& term, int depth)
    {
        if (term.values.size() != 1)
            throw QueryFault(term.name.column, Tr::tr("Give the name of one saved route, as in route(\"Spice Run\")."));
        const std::size_t column = term.values.front().column;
        const Result<const Journey*> route = findSavedRoute(m_chart, term.values.front().text);
        if (!route)
            throw QueryFault(column, route.error().message());
        const bool isOutermost = !isNested();
        try {
            checkRoute(*route.value(), depth);
        } catch (const FilterFault& fault) {
            if (isOutermost)
                throw QueryFault(column, fault.cause);
            throw;
        }
        return {OnRoute{route.value()->name, column}};
    }

    /// Reads the route's own queries, only to find their faults.
    void checkRoute(const Journey& route, int depth)
    {
        const QString name = toQString(route.name);
        if (std::ranges::count(m_openRoutes, &route) > 0)
            throw FilterFault{Tr::tr("The route \"%1\" cannot use itself, even through others.").arg(name)};
        if (!m_openRoutes.empty() && ++m_innerRoutes > maxInnerRoutes)
            throw FilterFault{Tr::tr("Routes can use other routes only %1 times in all.").arg(maxInnerRoutes)};
        m_openRoutes.push_back(&route);
        try {
            read(route.avoid, depth + 1);
            read(route.refuelAt, depth + 1);
            m_openRoutes.pop_back();
        } catch (const QueryFault& fault) {
            throw FilterFault{Tr::tr("The route \"%1\" has a fault. %2").arg(name, fault.cause())};
        }
    }

    bool isNested() const { return !m_open.empty() || !m_openRoutes.empty(); }

    const Chart& m_chart;
    FieldTable m_fields;
    const FieldInfo* m_lastField = nullptr;
    std::vector<const SavedFilter*> m_open; ///< Those being read, from the outermost in.
    std::set<const SavedFilter*> m_used;
    std::size_t m_repeatedBytes = 0;
    std::vector<const Journey*> m_openRoutes;
    int m_innerRoutes = 0;
};

} // namespace

std::optional<Condition> interpret(std::string_view text, const Chart& chart)
{
    if (const std::optional<QString> fault = encodingFault(text))
        throw QueryFault(1, *fault);
    return Interpreter(chart).read(text, 0);
}

Result<const SavedFilter*> findSavedFilter(const Chart& chart, std::string_view name)
{
    return findEntry(chart.savedFilters, name, Tr::tr("There is no saved filter \"%1\": none has been saved yet."),
                     Tr::tr("There is no saved filter \"%1\". The saved filters are: %2."));
}

} // namespace starwright
