#include "formats/TextPatch.h"

#include "core/Result.h"
#include "formats/ByteOrderMark.h"

#include <QIODevice>

#include <algorithm>
#include <tuple>

namespace starwright {

TextPatch::TextPatch(std::string_view source)
    : m_source(source)
{
}

void TextPatch::replace(ByteRange range, std::string text)
{
    m_changes.push_back({.range = range, .text = std::move(text)});
}

void TextPatch::insert(std::size_t offset, std::string text)
{
    replace({offset, offset}, std::move(text));
}

void TextPatch::removeLines(ByteRange range)
{
    replace(linesAround(range), {});
}

ByteRange TextPatch::linesAround(ByteRange range) const
{
    const std::size_t before = m_source.substr(0, range.begin).rfind('\n');
    const std::size_t after = m_source.find('\n', range.end > range.begin ? range.end - 1 : range.begin);
    return {before == std::string_view::npos ? byteOrderMarkSize(m_source) : before + 1,
            after == std::string_view::npos ? m_source.size() : after + 1};
}

std::string_view TextPatch::indentAt(std::size_t offset) const
{
    const std::string_view rest = m_source.substr(linesAround({offset, offset}).begin);
    return rest.substr(0, rest.find_first_not_of(" \t"));
}

void TextPatch::write(QIODevice& device) const
{
    // At one offset the insertions come first, then the widest range, which swallows the others.
    std::vector<const Change*> changes;
    changes.reserve(m_changes.size());
    for (const Change& change : m_changes)
        changes.push_back(&change);
    std::ranges::stable_sort(changes, {}, [](const Change* change) {
        const auto [begin, end] = change->range;
        return std::tuple(begin, end > begin, -static_cast<std::ptrdiff_t>(end));
    });

    const auto put = [&](std::string_view text) {
        if (!text.empty() && device.write(text.data(), qint64(text.size())) != std::ssize(text))
            throw Error(device.errorString());
    };
    std::size_t done = 0;
    for (const Change* change : changes) {
        if (change->range.begin >= done) {
            put(m_source.substr(done, change->range.begin - done));
            put(change->text);
        }
        done = std::max(done, change->range.end);
    }
    put(m_source.substr(done));
}

} // namespace starwright
