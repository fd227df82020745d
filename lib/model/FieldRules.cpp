#include "model/FieldRules.h"

#include "core/Text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <set>

namespace starwright {
namespace {

constexpr qsizetype maxNameLetters = 64;
constexpr std::size_t maxChoices = 1000;
constexpr std::size_t maxChoiceBytes = 1000;

/// Words of the query language, and keys that an export gives a star beside its fields.
constexpr auto reservedNames = std::to_array<std::string_view>(
    {"and", "or", "not", "in", "within", "along", "inside", "seen", "filter", "true", "false", "bodies"});

constexpr auto typeAliases = std::to_array<std::pair<std::string_view, FieldType>>({
    {"string", FieldType::Text},
    {"int", FieldType::Integer},
    {"float", FieldType::Number},
    {"double", FieldType::Number},
    {"real", FieldType::Number},
    {"bool", FieldType::Boolean},
    {"enum", FieldType::Choice},
    {"colour", FieldType::Color},
    {"reference", FieldType::Star},
    {"ref", FieldType::Star},
    {"star-ref", FieldType::Star},
    {"star-reference", FieldType::Star},
});

void checkName(const std::string& name)
{
    static const QRegularExpression bareWord(
        QRegularExpression::anchoredPattern(QStringLiteral(R"([\p{L}_][\p{L}\p{M}\p{N}_]*)")));
    const QString text = toQString(name);
    if (text.size() > maxNameLetters)
        throw Error(Tr::tr("A name may have at most %1 letters.").arg(maxNameLetters));
    if (!bareWord.match(text).hasMatch()) {
        throw Error(Tr::tr("A name is used in queries, so it must begin with a letter and hold only letters, digits "
                           "and underscores, as in quest_giver."));
    }
    const std::string folded = foldCase(name);
    if (std::ranges::count(reservedNames, folded) > 0)
        throw Error(Tr::tr("Queries or exports use this word themselves. Choose another name."));
    if (std::ranges::count(FieldTable::builtIn(), folded, &FieldInfo::name) > 0)
        throw Error(Tr::tr("A built-in field has this name. Choose another."));
}

void checkRange(const CustomField& field)
{
    const FieldInfo widest = CustomField{.name = {}, .type = field.type}.infoAt(Field::FirstCustom);
    for (const std::optional<double>& limit : {field.min, field.max}) {
        if (!limit)
            continue;
        if (!widest.isNumeric())
            throw Error(Tr::tr("Only an integer or a number has a range."));
        widest.parse(formatValue(*limit)).value();
    }
    if (field.min && field.max && *field.min > *field.max) {
        throw Error(Tr::tr("The minimum, %1, is above the maximum, %2.")
                        .arg(toQString(formatValue(*field.min)), toQString(formatValue(*field.max))));
    }
}

void checkChoices(const CustomField& field)
{
    if (field.type != FieldType::Choice && !field.choices.empty())
        throw Error(Tr::tr("Only a field of the type \"choice\" has choices."));
    if (field.type == FieldType::Choice && field.choices.empty())
        throw Error(Tr::tr("List at least one choice."));
    if (field.choices.size() > maxChoices)
        throw Error(Tr::tr("A field may have at most %1 choices. Use a text instead.").arg(displayCount(maxChoices)));
    const FieldInfo text{.field = {}, .name = {}, .max = maxChoiceBytes};
    std::set<std::string> seen;
    for (const std::string& choice : field.choices) {
        text.check(choice).value();
        if (choice.empty() || trimmed(choice) != choice || choice.find('\n') != std::string::npos)
            throw Error(Tr::tr("A choice must be one line of text, with no space round it."));
        if (!seen.insert(foldCase(choice)).second)
            throw Error(Tr::tr("The choice \"%1\" is listed twice.").arg(toQString(choice)));
    }
}

void settleDefault(CustomField& field)
{
    if (!field.defaultValue)
        return;
    if (field.type == FieldType::Star && *field.defaultValue != Value(noStar))
        throw Error(Tr::tr("The default of a star field is always no star. Select the stars and set it instead."));
    const Result<Value> value = field.infoAt(Field::FirstCustom).check(*field.defaultValue);
    if (!value)
        throw Error(Tr::tr("The default does not fit. %1").arg(value.error().message()));
    field.defaultValue = value.value();
}

Result<Done> settle(CustomField& field, std::set<std::string>& takenNames)
{
    return attempt([&] {
        checkName(field.name);
        if (!takenNames.insert(foldCase(field.name)).second)
            throw Error(Tr::tr("Another field has this name. Choose another."));
        if (std::ranges::count(customFieldTypes(), field.type, &CustomFieldType::type) == 0)
            throw Error(Tr::tr("A custom field cannot have this type."));
        checkRange(field);
        checkChoices(field);
        settleDefault(field);
        FieldTable::builtIn()[Field::Notes].check(field.help).value();
        return Done();
    });
}

} // namespace

const std::vector<CustomFieldType>& customFieldTypes()
{
    static const std::vector<CustomFieldType> types{
        {FieldType::Text, "text", Tr::tr("Text")},       {FieldType::Integer, "integer", Tr::tr("Integer")},
        {FieldType::Number, "number", Tr::tr("Number")}, {FieldType::Boolean, "boolean", Tr::tr("Yes or no")},
        {FieldType::Choice, "choice", Tr::tr("Choice")}, {FieldType::Color, "color", Tr::tr("Colour")},
        {FieldType::Star, "star", Tr::tr("Star")},
    };
    return types;
}

const CustomFieldType& describeFieldType(FieldType type)
{
    const auto& types = customFieldTypes();
    return types.at(std::size_t(std::ranges::find(types, type, &CustomFieldType::type) - types.begin()));
}

Result<FieldType> parseFieldType(std::string_view name)
{
    const std::string wanted = foldCase(trimmed(name));
    for (const auto& [alias, type] : typeAliases) {
        if (alias == wanted)
            return type;
    }
    QStringList names;
    for (const CustomFieldType& known : customFieldTypes()) {
        if (known.name == wanted)
            return known.type;
        names.append(toQString(known.name));
    }
    return Error(Tr::tr("There is no type \"%1\". The types are: %2.").arg(toQString(name), names.join(u", ")));
}

Result<std::vector<CustomField>> checkedCustomFields(std::vector<CustomField> fields)
{
    if (fields.size() > CustomField::maxCount) {
        return Error(
            Tr::tr("A galaxy may have at most %1 custom fields. Remove one, or use tags.").arg(CustomField::maxCount));
    }
    std::set<std::string> takenNames;
    for (CustomField& field : fields) {
        if (const Result<Done> done = settle(field, takenNames); !done) {
            return Error(
                Tr::tr("Field \"%1\": %2").arg(toQString(field.name).left(maxNameLetters), done.error().message()));
        }
    }
    return fields;
}

bool holdsEveryValueOf(const FieldInfo& after, const FieldInfo& before)
{
    const std::set<std::string_view> choices(after.choices.begin(), after.choices.end());
    return after.type == before.type && after.min <= before.min && after.max >= before.max
           && std::ranges::all_of(before.choices, [&](const std::string& choice) { return choices.contains(choice); });
}

} // namespace starwright
