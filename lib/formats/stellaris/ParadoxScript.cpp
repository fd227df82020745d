#include "formats/stellaris/ParadoxScript.h"

#include "core/Text.h"
#include "formats/ByteOrderMark.h"
#include "formats/TextFile.h"

#include <QLocale>

#include <algorithm>

namespace starwright {
namespace {

bool isSpace(char byte)
{
    return static_cast<unsigned char>(byte) <= ' ';
}

bool isSign(char byte)
{
    return byte == '{' || byte == '}' || byte == '=';
}

bool endsWord(char byte)
{
    return isSpace(byte) || isSign(byte) || byte == '#' || byte == '"';
}

void skipSpaceAndComments(std::string_view& rest)
{
    while (!rest.empty() && (isSpace(rest.front()) || rest.front() == '#'))
        rest.remove_prefix(rest.front() == '#' ? std::min(rest.find_first_of("\r\n"), rest.size()) : 1);
}

std::string_view spanning(std::string_view first, std::string_view last)
{
    return {first.begin(), last.end()};
}

} // namespace

bool ScriptEntry::is(std::string_view name) const
{
    return key.size() == name.size() && (key == name || foldsTo(key, name));
}

ParadoxScript::ParadoxScript(QString path, std::string_view text)
    : m_path(std::move(path))
    , m_text(text)
{
}

std::vector<ScriptEntry> ParadoxScript::entries() const
{
    return readEntries(m_text.substr(byteOrderMarkSize(m_text)));
}

std::vector<ScriptEntry> ParadoxScript::entries(const ScriptEntry& block) const
{
    return block.isBlock() ? readEntries(block.value.substr(1, block.value.size() - 2)) : std::vector<ScriptEntry>();
}

ByteRange ParadoxScript::rangeOf(std::string_view part) const
{
    const auto begin = std::size_t(part.begin() - m_text.begin());
    return {begin, begin + part.size()};
}

QString ParadoxScript::at(std::string_view part, const QString& message) const
{
    return atLine(m_path, 1 + std::count(m_text.begin(), part.begin(), '\n'), message);
}

std::vector<ScriptEntry> ParadoxScript::readEntries(std::string_view rest) const
{
    std::vector<ScriptEntry> entries;
    entries.reserve(4);
    for (std::string_view first = takeValue(rest); !first.empty(); first = takeValue(rest)) {
        skipSpaceAndComments(rest);
        if (isSign(first.front()) || !(rest.starts_with('=') || rest.starts_with('{'))) {
            entries.push_back({.value = first, .text = first});
            continue;
        }
        rest.remove_prefix(rest.starts_with('=') ? 1 : 0);
        const std::string_view value = takeValue(rest);
        if (value.empty())
            throw Error(at(first, Tr::tr("\"%1\" has no value. Give it one.").arg(toQString(first))));
        entries.push_back({unquoted(first), value, spanning(first, value)});
    }
    return entries;
}

std::string_view ParadoxScript::takeToken(std::string_view& rest) const
{
    skipSpaceAndComments(rest);
    std::size_t size = 1;
    if (rest.starts_with('"')) {
        while (size < rest.size() && rest[size] != '"')
            size += rest[size] == '\\' ? 2 : 1;
        if (++size > rest.size())
            throw Error(at(rest, Tr::tr("A quote is never closed. Add the missing one, here or on an earlier line.")));
    } else if (!rest.empty() && !isSign(rest.front())) {
        size = std::size_t(std::ranges::find_if(rest, endsWord) - rest.begin());
    }
    const std::string_view token = rest.substr(0, size);
    rest.remove_prefix(token.size());
    return token;
}

std::string_view ParadoxScript::takeValue(std::string_view& rest) const
{
    const std::string_view first = takeToken(rest);
    std::string_view last = first;
    for (int depth = first == "{" ? 1 : 0; depth > 0; depth += int(last == "{") - int(last == "}")) {
        last = takeToken(rest);
        if (last.empty())
            throw Error(at(first, Tr::tr("This block, or one inside it, is never closed. Add the missing }.")));
    }
    return spanning(first, last);
}

ScriptEntry findEntry(std::span<const ScriptEntry> entries, std::string_view key)
{
    const auto found = std::ranges::find_if(entries, [key](const ScriptEntry& entry) { return entry.is(key); });
    return found == entries.end() ? ScriptEntry() : *found;
}

std::string_view unquoted(std::string_view value)
{
    return value.starts_with('"') ? value.substr(1, value.size() - 2) : value;
}

std::string scriptText(std::string_view value)
{
    std::string text;
    for (std::string_view rest = unquoted(value); !rest.empty(); rest.remove_prefix(1)) {
        if (rest.starts_with(R"(\")") || rest.starts_with(R"(\\)"))
            rest.remove_prefix(1);
        text += rest.front();
    }
    return toQString(text).toStdString();
}

std::string scriptQuoted(std::string_view text)
{
    std::string value = "\"";
    for (const char byte : text) {
        if (byte == '"' || byte == '\\')
            value += '\\';
        value += isSpace(byte) ? ' ' : byte;
    }
    return value + '"';
}

std::string scriptNumber(double number)
{
    constexpr int maxDecimals = 12;
    QByteArray text = QByteArray::number(number, 'f', QLocale::FloatingPointShortest);
    if (const qsizetype point = text.indexOf('.'); point >= 0 && text.size() - point - 1 > maxDecimals) {
        const double rounded = QByteArray::number(number, 'f', maxDecimals).toDouble();
        text = QByteArray::number(rounded, 'f', QLocale::FloatingPointShortest);
    }
    return text == "-0" ? "0" : text.toStdString();
}

} // namespace starwright
