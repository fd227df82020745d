#include "formats/endlesssky/DataFile.h"

#include "core/Result.h"
#include "formats/ByteOrderMark.h"

#include <algorithm>

namespace starwright::endlesssky {
namespace {

/// The game takes every control character for a space.
bool isSpace(char character)
{
    return std::uint8_t(character) <= ' ';
}

bool isLineEnd(char character)
{
    return character == '\n' || character == '\r';
}

/// Cuts the first line off `text`, which ends in a line end, and returns it with that end.
std::string_view takeLine(std::string_view& text)
{
    const std::size_t length = std::ranges::find_if(text, isLineEnd) - text.begin();
    const std::string_view line = text.substr(0, length + (text.substr(length).starts_with("\r\n") ? 2 : 1));
    text.remove_prefix(line.size());
    return line;
}

} // namespace

std::string_view DataNode::verb() const
{
    const std::string_view first = tokens.front().text;
    return tokens.size() > 1 && (first == "add" || first == "remove") ? first : std::string_view();
}

std::string_view DataNode::value(std::size_t index) const
{
    return index < values().size() ? values()[index].text : std::string_view();
}

const DataNode* DataNode::child(std::string_view childKey) const
{
    const auto found = std::ranges::find(children.rbegin(), children.rend(), childKey, &DataNode::key);
    return found == children.rend() ? nullptr : &*found;
}

QString DataNode::place() const
{
    return file->path() + u':' + QString::number(lineNumber);
}

DataFile::DataFile(QString path, const QByteArray& bytes)
    : m_path(std::move(path))
    , m_bytes(bytes)
    , m_encoding(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))
    , m_text(m_encoding == QStringConverter::Utf8 ? bytes : QString(QStringDecoder(m_encoding)(bytes)).toUtf8())
{
    if (const std::size_t end = text().find_first_of("\r\n"); end != std::string_view::npos && text()[end] == '\r')
        m_style.lineEnd = text().substr(end).starts_with("\r\n") ? "\r\n" : "\r";
    m_lacksLastLineEnd = m_text.isEmpty() || !isLineEnd(text().back());
    if (m_lacksLastLineEnd)
        m_text.append(QByteArrayView(m_style.lineEnd));
    parse();
}

QByteArray DataFile::encode(QByteArray changed) const
{
    if (m_lacksLastLineEnd && changed.endsWith(QByteArrayView(m_style.lineEnd)))
        changed.chop(std::ssize(m_style.lineEnd));
    if (m_encoding == QStringConverter::Utf8)
        return changed;
    return QStringEncoder(m_encoding, QStringConverter::Flag::WriteBom)(QString::fromUtf8(changed));
}

void DataFile::parse()
{
    std::string_view rest = text().substr(byteOrderMarkSize(text()));
    std::vector<DataNode*> parents;
    for (int lineNumber = 1; !rest.empty(); ++lineNumber) {
        const std::string_view line = takeLine(rest);
        DataNode node{this, lineNumber, {line.begin(), std::ranges::find_if_not(line, isSpace)}, line};
        node.tokens = tokensOf({line.begin(), std::ranges::find_if(line, isLineEnd)}, lineNumber);
        if (node.tokens.empty())
            continue;
        learnStyle(node);
        while (!parents.empty() && parents.back()->indent.size() >= node.indent.size())
            parents.pop_back();
        if (parents.size() >= maxDepth)
            throw Error(Tr::tr("%1: Lines can be indented at most %2 levels deep.").arg(node.place()).arg(maxDepth));
        for (DataNode* parent : parents)
            parent->lines = {parent->lines.begin(), line.end()};
        parents.push_back(&(parents.empty() ? m_nodes : parents.back()->children).emplace_back(std::move(node)));
    }
    const auto parent = std::ranges::find_if(m_nodes, [](const DataNode& node) { return !node.children.empty(); });
    if (parent != m_nodes.end())
        m_style.indentStep = parent->children.front().indent.substr(parent->indent.size());
}

std::vector<DataToken> DataFile::tokensOf(std::string_view line, int lineNumber)
{
    std::vector<DataToken> tokens;
    for (auto start = std::ranges::find_if_not(line, isSpace); start != line.end() && *start != '#';
         start = std::find_if_not(tokens.back().raw.end(), line.end(), isSpace)) {
        if (*start == '"' || *start == '`') {
            const auto close = std::find(start + 1, line.end(), *start);
            if (close == line.end())
                m_openQuotes.push_back(lineNumber);
            tokens.push_back({{start, close == line.end() ? close : close + 1}, {start + 1, close}});
        } else {
            const std::string_view word(start, std::find_if(start, line.end(), isSpace));
            tokens.push_back({word, word});
        }
    }
    return tokens;
}

void DataFile::learnStyle(const DataNode& node)
{
    if (!m_style.quotesAfterKey.contains(node.key()) && canStandBare(node.value()))
        m_style.quotesAfterKey[node.key()] = node.values().front().isQuoted();
}

bool canStandBare(std::string_view text)
{
    // Version 0.9.8 takes each byte that is not ASCII for a space too.
    const auto partsTokens = [](char character) { return isSpace(character) || std::uint8_t(character) > 127; };
    return !text.empty() && text.find_first_of("\"`#") != 0 && std::ranges::none_of(text, partsTokens);
}

} // namespace starwright::endlesssky
