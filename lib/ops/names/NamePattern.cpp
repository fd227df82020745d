#include "ops/names/NamePattern.h"

#include "core/EncodingFault.h"
#include "core/Named.h"
#include "core/Text.h"
#include "model/FieldValues.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>

namespace starwright {
namespace {

using Part = NamePattern::Part;
using Kind = Part::Kind;

constexpr std::size_t mostPatternBytes = 1000;

/// Cuts a pattern into a doubled brace, a `{key}` or `{key:detail}`, a stray brace, or other text.
QRegularExpressionMatchIterator tokensOf(std::string_view pattern)
{
    static const QRegularExpression token(
        QStringLiteral(R"((?<doubled>\{\{|\}\})|\{(?<key>[^{}:]*)(?::(?<detail>[^{}]*))?\}|(?<stray>[{}])|[^{}]+)"));
    return token.globalMatch(toQString(pattern));
}

std::string keyOf(const QRegularExpressionMatch& token)
{
    return foldCase(token.captured(u"key").trimmed().toStdString());
}

/// `pattern` with `text` in the place of one group of each token that `isMeant`.
std::string withGroupReplaced(std::string_view pattern, QStringView group, std::string_view text,
                              const std::function<bool(const QRegularExpressionMatch&)>& isMeant)
{
    QString result;
    for (const QRegularExpressionMatch& token : tokensOf(pattern)) {
        QString part = token.captured();
        if (token.hasCaptured(group) && isMeant(token))
            part.replace(token.capturedStart(group) - token.capturedStart(), token.capturedLength(group),
                         toQString(text));
        result += part;
    }
    return result.toStdString();
}

void readFormat(Part& part, const QString& format, bool isNumber, bool hasDecimals)
{
    static const QRegularExpression form(QStringLiteral(R"(^(?:0?([1-9]))?(?:\.([0-9]))?$)"));
    const QRegularExpressionMatch match = form.match(format);
    if (!format.isEmpty() && !isNumber)
        throw Error(Tr::tr("Only a number can have a format such as \"%1\".").arg(format));
    if (!match.hasMatch() || (match.hasCaptured(2) && !hasDecimals)) {
        throw Error(Tr::tr("\"%1\" is not a format here. Write {n:03} for three digits, or {mass:.1} for one decimal.")
                        .arg(format));
    }
    part.width = match.captured(1).toUInt();
    if (match.hasCaptured(2))
        part.decimals = match.captured(2).toInt();
}

Part readPart(const QRegularExpressionMatch& token, const Chart& chart, const FieldTable& fields)
{
    if (token.hasCaptured(u"doubled"))
        return {.text = token.captured().first(1).toStdString()};
    if (token.hasCaptured(u"stray"))
        throw Error(Tr::tr("This %1 has no partner. For the brace itself, write %1%1.").arg(token.captured()));
    if (!token.hasCaptured(u"key"))
        return {.text = token.captured().toStdString()};

    const std::string key = keyOf(token);
    const QString detail = token.captured(u"detail").trimmed();
    if (key.empty())
        throw Error(Tr::tr("The braces are empty. Put a field in them, or n for a counter."));
    if (key == "style")
        return {.kind = Kind::Style, .style = NameStyle::find(chart, detail.toStdString()).value()};

    Part part;
    if (key == "n" || key == "nth") {
        part.kind = key == "n" ? Kind::Counter : Kind::GroupCounter;
        readFormat(part, detail, true, false);
    } else if (key == "sector_name") {
        part.kind = Kind::SectorName;
        readFormat(part, detail, false, false);
    } else {
        part = {.kind = Kind::Field, .field = fields.find(key).value()};
        if (fields[part.field].visibility == FieldVisibility::Private)
            throw Error(Tr::tr("\"%1\" is private, and names are exported.").arg(toQString(key)));
        readFormat(part, detail, fields[part.field].isNumeric(), fields[part.field].type == FieldType::Number);
    }
    return part;
}

/// A name is one line, whatever a field holds.
void appendOnOneLine(std::string& out, std::string_view text)
{
    for (const char byte : text)
        out += std::uint8_t(byte) < ' ' ? ' ' : byte;
}

void appendField(std::string& out, const Galaxy& galaxy, Row row, const Part& part)
{
    const FieldInfo& info = galaxy.fields()[part.field];
    const Value value = fieldValue(galaxy, row, part.field);
    if (const auto* text = std::get_if<std::string>(&value)) {
        appendOnOneLine(out, *text);
    } else if (info.type == FieldType::Star) {
        if (const std::optional<Row> star = galaxy.rowOf(StarId(std::get<std::int64_t>(value))))
            appendOnOneLine(out, galaxy.name(*star));
    } else if (const auto* number = std::get_if<double>(&value)) {
        std::array<char, 400> digits; // Room for the largest double.
        const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), *number,
                                           std::chars_format::fixed, part.decimals.value_or(info.decimals));
        appendPadded(out, {digits.data(), written.ptr}, part.width);
    } else {
        appendPadded(out, formatValue(value), part.width);
    }
}

void appendSectorName(std::string& out, const Grid& grid, const Vec3& position)
{
    if (const std::optional<GridCell> cell = grid.cellAt(position)) {
        const auto named = grid.sectorNames.find(*cell);
        appendOnOneLine(out, named == grid.sectorNames.end() ? grid.addressText(cell).substr(1) : named->second);
    }
}

} // namespace

Result<NamePattern> NamePattern::parse(std::string_view text, const Chart& chart)
{
    if (trimmed(text).empty())
        return Error(Tr::tr("The pattern is empty. Write one such as {sector}-{n:03}."));
    if (text.size() > mostPatternBytes)
        return Error(Tr::tr("The pattern is longer than the limit of %1 bytes.").arg(displayCount(mostPatternBytes)));
    if (const std::optional<QString> fault = encodingFault(text))
        return Error(*fault);
    const FieldTable fields = FieldTable::of(chart);
    NamePattern pattern;
    for (const QRegularExpressionMatch& token : tokensOf(text)) {
        const Result<Part> part = attempt([&] { return readPart(token, chart, fields); });
        if (!part) {
            return Error(
                Tr::tr("Column %1 of the pattern: %2").arg(token.capturedStart() + 1).arg(part.error().message()));
        }
        pattern.m_parts.push_back(part.value());
    }
    return pattern;
}

std::string NamePattern::outline(const Galaxy& galaxy, Row row) const
{
    std::string name;
    for (const Part& part : m_parts) {
        if (part.kind == Kind::Text)
            appendOnOneLine(name, part.text);
        else if (part.kind == Kind::Field)
            appendField(name, galaxy, row, part);
        else if (part.kind == Kind::SectorName)
            appendSectorName(name, galaxy.grid(), galaxy.position(row));
        else
            name += blankMark;
    }
    return name;
}

std::vector<Part> NamePattern::blanks() const
{
    std::vector<Part> blanks;
    std::ranges::copy_if(m_parts, std::back_inserter(blanks), [](const Part& part) {
        return part.kind == Kind::Counter || part.kind == Kind::GroupCounter || part.kind == Kind::Style;
    });
    return blanks;
}

bool NamePattern::usesOldName() const
{
    return std::ranges::any_of(m_parts, [](const Part& part) {
        return part.kind == Kind::Field && (part.field == Field::Name || part.field == Field::Address);
    });
}

void appendPadded(std::string& out, std::string_view digits, std::size_t width)
{
    if (digits.starts_with('-')) {
        out += '-';
        digits.remove_prefix(1);
    }
    const std::size_t wholeDigits = std::min(digits.find('.'), digits.size());
    out.append(width - std::min(width, wholeDigits), '0').append(digits);
}

std::string withStyleRenamed(std::string_view pattern, std::string_view oldName, std::string_view newName)
{
    return withGroupReplaced(pattern, u"detail", newName, [&](const QRegularExpressionMatch& token) {
        return keyOf(token) == "style" && isSameName(token.captured(u"detail").trimmed().toStdString(), oldName);
    });
}

std::string withFieldRenamed(std::string_view pattern, std::string_view oldName, std::string_view newName)
{
    return withGroupReplaced(pattern, u"key", newName,
                             [&](const QRegularExpressionMatch& token) { return keyOf(token) == foldCase(oldName); });
}

} // namespace starwright
