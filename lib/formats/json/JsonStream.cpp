#include "formats/json/JsonStream.h"

#include "core/JsonWriter.h"
#include "formats/ByteOrderMark.h"

#include <QFile>

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <future>

namespace starwright {
namespace {

using enum JsonNode::Kind;

// NOLINTBEGIN(readability-identifier-naming): RapidJSON names the members of streams and handlers.

/// A file as RapidJSON reads it, which counts its lines and ends a part that grows too long.
class CountedFile {
public:
    using Ch = char;

    CountedFile(const QString& path, Progress& progress)
        : m_file(path)
        , m_progress(progress)
    {
        if (!m_file.open(QIODevice::ReadOnly))
            throw Error(Tr::tr("Cannot open %1: %2.").arg(path, m_file.errorString()));
        refill();
        if (m_buffer.startsWith("\xff\xfe") || m_buffer.startsWith("\xfe\xff"))
            throw JsonFault(1, Tr::tr("The file is in UTF-16. Save it as UTF-8."));
        for (std::size_t mark = byteOrderMarkSize(m_buffer.constData()); mark > 0; --mark)
            Take();
    }

    char Peek() const { return *m_next; }
    char Take()
    {
        const char taken = *m_next;
        if (++m_next >= m_end)
            refill();
        return taken;
    }
    std::size_t Tell() const { return std::size_t(m_bytesRead - (m_end - m_next)); }
    // Only parsing in place calls these.
    static char* PutBegin() { return nullptr; }
    static void Put(char) {}
    static std::size_t PutEnd(char*) { return 0; }

    /// Only here can JSON have a line break.
    friend void SkipWhitespace(CountedFile& file)
    {
        for (char next = file.Peek(); next == ' ' || next == '\n' || next == '\r' || next == '\t'; next = file.Peek()) {
            file.m_line += next == '\n' ? 1 : 0;
            file.Take();
        }
    }

    std::int64_t line() const { return m_line; }
    bool isAtEnd() const { return m_buffer.isEmpty(); }
    void beginPart() { m_partStart = m_bytesRead; }

private:
    Q_NEVER_INLINE void refill()
    {
        if (m_bytesRead - m_partStart > JsonStream::maxPartBytes) {
            throw JsonFault(m_line,
                            Tr::tr("One entry is longer than the limit of %1 MB.").arg(JsonStream::maxPartBytes >> 20));
        }
        m_buffer = m_file.read(1 << 18);
        if (m_file.error() != QFile::NoError)
            throw Error(Tr::tr("Cannot read %1: %2.").arg(m_file.fileName(), m_file.errorString()));
        m_next = m_buffer.constData(); // At the end it points to a null character, as RapidJSON expects.
        m_end = m_next + m_buffer.size();
        m_bytesRead += m_buffer.size();
        m_progress.advance(m_buffer.size());
    }

    QFile m_file;
    Progress& m_progress;
    QByteArray m_buffer;
    const char* m_next = nullptr;
    const char* m_end = nullptr;
    std::int64_t m_line = 1;
    std::int64_t m_bytesRead = 0;
    std::int64_t m_partStart = 0;
};

/// Builds nodes of RapidJSON's events, and hands the items of long lists to a worker in batches.
class NodeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, NodeBuilder> {
public:
    NodeBuilder(const JsonStream& stream, CountedFile& file)
        : m_stream(stream)
        , m_file(file)
    {
    }

    // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): that is how a handler overrides its defaults.
    bool Null() { return literal(JsonNode::Kind::Null, "null"); }
    bool Bool(bool value) { return literal(Boolean, value ? "true" : "false"); }
    bool RawNumber(const char* digits, rapidjson::SizeType size, bool) { return literal(Number, {digits, size}); }
    bool String(const char* text, rapidjson::SizeType size, bool)
    {
        return m_verbatimDepth > 0 ? m_verbatim.String(text, size) : addLeaf(Text, {text, size});
    }
    bool Key(const char* text, rapidjson::SizeType size, bool)
    {
        if (m_verbatimDepth > 0)
            return m_verbatim.String(text, size);
        m_key.assign(text, size);
        return true;
    }
    bool StartObject() { return open(Object); }
    bool StartArray() { return open(Array); }
    bool EndObject(rapidjson::SizeType) { return close(Object); }
    bool EndArray(rapidjson::SizeType) { return close(Array); }
    // NOLINTEND(bugprone-derived-method-shadowing-base-method)
    // NOLINTEND(readability-identifier-naming)

    JsonNode takeRoot() { return std::move(m_root); }

    /// Waits until every item so far has been taken, and throws what that threw.
    void finishItems()
    {
        handOver();
        m_worker.get();
    }

private:
    static constexpr std::size_t batchBytes = 1 << 20;
    static constexpr std::size_t listDepth = 2;

    /// Makes an empty `node` the value that begins here.
    void fill(JsonNode& node, JsonNode::Kind kind, std::string_view content = {})
    {
        if (m_open.empty() && kind != Object)
            throw JsonFault(m_file.line(), Tr::tr("This is not a Starwright export, which is one JSON object."));
        if (++(m_isInLongList ? m_itemValues : m_otherValues) > JsonStream::maxPartValues) {
            throw JsonFault(m_file.line(), Tr::tr("One entry holds more than the limit of %1 values.")
                                               .arg(displayCount(JsonStream::maxPartValues)));
        }
        constexpr std::size_t maxKeyBytes = 1000;
        if (m_key.size() > maxKeyBytes)
            throw JsonFault(m_file.line(), Tr::tr("A key is longer than the limit of %1 bytes.").arg(maxKeyBytes));
        const bool isItem = !m_open.empty() && m_open.back().kind == Array;
        node.key.append(isItem ? m_open.back().key : m_key);
        node.kind = kind;
        node.line = m_file.line();
        node.content.append(content);
    }

    bool addLeaf(JsonNode::Kind kind, std::string_view content)
    {
        // Nearly all values are members of an item, and moving one costs as much as making it.
        if (m_open.size() > listDepth) {
            fill(m_open.back().children.emplace_back(), kind, content);
            return true;
        }
        JsonNode leaf;
        fill(leaf, kind, content);
        return add(std::move(leaf));
    }

    bool literal(JsonNode::Kind kind, std::string_view text)
    {
        if (m_verbatimDepth == 0)
            return addLeaf(kind, text);
        m_verbatim.literal(text);
        return true;
    }

    bool open(JsonNode::Kind kind)
    {
        if (std::ssize(m_open) + m_verbatimDepth >= JsonStream::maxDepth) {
            throw JsonFault(
                m_file.line(),
                Tr::tr("Arrays and objects lie deeper than the limit of %1 levels.").arg(JsonStream::maxDepth));
        }
        if (m_verbatimDepth > 0) {
            ++m_verbatimDepth;
            return kind == Array ? m_verbatim.StartArray() : m_verbatim.StartObject();
        }
        JsonNode opened;
        fill(opened, kind);
        if (kind == Array && m_open.size() == 1 && std::ranges::count(m_stream.longLists, opened.key) > 0) {
            m_stream.beginList(m_open.front());
            m_isInLongList = true;
        } else if (kind == Array && m_isInLongList && opened.key == m_stream.verbatimKey) {
            opened.kind = Verbatim;
            m_verbatimDepth = 1;
            m_verbatimText.Clear();
            m_verbatim.Reset(m_verbatimText);
            m_verbatim.StartArray();
        } else if (m_isInLongList && m_open.size() == listDepth) {
            opened.children.reserve(m_lastItemSize);
        }
        m_open.push_back(std::move(opened));
        return true;
    }

    bool close(JsonNode::Kind kind)
    {
        if (m_verbatimDepth > 0) {
            kind == Array ? m_verbatim.EndArray() : m_verbatim.EndObject();
            if (--m_verbatimDepth > 0)
                return true;
            m_open.back().content.assign(m_verbatimText.GetString(), m_verbatimText.GetSize());
        }
        if (m_open.size() == listDepth && std::exchange(m_isInLongList, false))
            finishItems();
        JsonNode closed = std::move(m_open.back());
        m_open.pop_back();
        return add(std::move(closed));
    }

    bool add(JsonNode value)
    {
        if (m_open.empty()) {
            m_root = std::move(value);
        } else if (m_isInLongList && m_open.size() == listDepth) {
            m_lastItemSize = value.children.size();
            m_batch.push_back(std::move(value));
            m_itemValues = 0;
            m_file.beginPart();
            if (m_file.Tell() - m_batchStart >= batchBytes)
                handOver();
        } else {
            m_open.back().children.push_back(std::move(value));
        }
        return true;
    }

    void handOver()
    {
        if (m_worker.valid())
            m_worker.get();
        m_batchStart = m_file.Tell();
        m_worker =
            std::async(std::launch::async, [&take = m_stream.takeItem, batch = std::exchange(m_batch, {})]() mutable {
                std::ranges::for_each(batch, std::cref(take));
                batch.clear(); // Or else the reader would, which has more to do.
            });
    }

    const JsonStream& m_stream;
    CountedFile& m_file;
    JsonNode m_root;
    std::vector<JsonNode> m_open; ///< From the root inward.
    std::string m_key;
    bool m_isInLongList = false;
    std::int64_t m_itemValues = 0;
    std::int64_t m_otherValues = 0;
    int m_verbatimDepth = 0;
    rapidjson::StringBuffer m_verbatimText;
    JsonWriter m_verbatim{m_verbatimText};
    std::vector<JsonNode> m_batch;
    std::size_t m_batchStart = 0;
    std::size_t m_lastItemSize = 0;
    std::future<void> m_worker;
};

} // namespace

JsonNode JsonStream::read(const QString& path, Progress& progress) const
{
    CountedFile file(path, progress);
    NodeBuilder builder(*this, file);
    // Numbers stay text, since RapidJSON's own reading of them can be wrong in the last digit.
    const rapidjson::ParseResult result =
        rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(file, builder);
    if (result.IsError()) {
        builder.finishItems(); // An earlier fault goes first.
        throw JsonFault(file.line(),
                        file.isAtEnd()
                            ? Tr::tr("The file ends too soon. Export it or copy it again.")
                            : Tr::tr("This is not JSON. %1").arg(QString::fromUtf8(GetParseError_En(result.Code()))));
    }
    return builder.takeRoot();
}

} // namespace starwright
