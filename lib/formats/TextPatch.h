#pragma once

#include <string>
#include <string_view>
#include <vector>

class QIODevice;

namespace starwright {

/// The bytes of a text from `begin` up to, but not including, `end`.
struct ByteRange {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// Changes to a text that leave every other byte of it as it was.
///
/// All offsets are those of the source, so changes may be asked for in any order. Insertions at one place come out in
/// the order in which they were asked for. A change that lies inside a removed or replaced range goes with it.
class TextPatch {
public:
    /// `source` must outlive the patch.
    explicit TextPatch(std::string_view source);

    void replace(ByteRange range, std::string text);
    void insert(std::size_t offset, std::string text);
    /// Removes every line that `range` touches, with its line break.
    void removeLines(ByteRange range);

    /// The lines that `range` touches, with the last one's line break and without a byte order mark.
    ByteRange linesAround(ByteRange range) const;
    /// The spaces and tabs that begin the line that holds `offset`.
    std::string_view indentAt(std::size_t offset) const;

    /// Writes the changed text. Throws Error if the device refuses it.
    void write(QIODevice& device) const;

private:
    struct Change {
        ByteRange range;
        std::string text;
    };

    std::string_view m_source;
    std::vector<Change> m_changes;
};

} // namespace starwright
