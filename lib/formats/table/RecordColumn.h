#pragma once

#include "formats/table/RecordEntry.h"
#include "model/Galaxy.h"

namespace starwright {

struct StarBatch;

/// The last column of a sheet that is exported for a spreadsheet. Each of its cells has a `RecordEntry` for each field
/// of the row, so that an import can tell a cell that was edited from one that the galaxy has since left behind.
///
/// The heading lists the recorded fields, as in `as_exported:name/x#/y#`, so other columns may be moved or deleted. A
/// cell is one word, which no spreadsheet rewrites.
///
/// Whoever can test a guess against an entry can find its value: a choice at once, and a number digit by digit. So a
/// cell is enciphered, with the galaxy's identity as the key, of which a sheet's mark lacks 74 random bits. It starts
/// with a keyed hash of the id and the entries. That shows whether it was changed, and also picks the key stream, so
/// the same row always gives the same cell, and any other row an unrelated one.
class RecordColumn {
public:
    static constexpr std::string_view title = "as_exported";

    /// For an export of these fields, of which the first must be the id.
    RecordColumn(const Galaxy& galaxy, std::span<const Field> fields);
    /// The column that `heading` heads in a sheet of `galaxy`, if it is one.
    static std::optional<RecordColumn> parse(std::string_view heading, const Galaxy& galaxy);
    static bool isHeading(std::string_view heading);

    std::string heading() const;
    /// Which of a record's entries is that of the field with this name, if any.
    std::optional<std::size_t> placeOf(std::string_view name) const;

    /// Appends the cell of the star at `index` in a batch of the export.
    void appendCell(std::string& out, const StarBatch& batch, qsizetype index) const;
    /// The entries in `cell`. None if it was changed, or is another star's.
    std::optional<std::vector<RecordEntry>> read(StarId star, std::string_view cell) const;

private:
    struct Recorded {
        std::string name;
        RecordEntry::Form form;
        std::size_t column = 0; ///< Among the fields of an export.
    };

    explicit RecordColumn(const Galaxy& galaxy);
    std::uint64_t keyedHash(std::span<const char> bytes) const;
    std::uint32_t sealOf(std::span<const char> idAndEntries) const;
    void toggleCipher(StarId star, std::uint32_t seal, std::span<char> entries) const;

    QByteArray m_key;
    std::vector<Recorded> m_fields;
};

} // namespace starwright
