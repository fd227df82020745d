#pragma once

#include "formats/table/SheetMark.h"
#include "formats/table/TableShape.h"

#include <functional>

namespace starwright {

/// A table whose id column has a `SheetMark`. Unlike other tables it needs no position. Failures are thrown as Errors.
class MarkedSheet {
public:
    /// Reads as far as the header. None if the file has no marked one in its first rows.
    static std::optional<MarkedSheet> open(const QString& path, const QString& encoding);
    /// The same for a file that is known to be marked.
    static MarkedSheet reopen(const QString& path, const QString& encoding);

    QString encoding() const { return m_file.encoding(); }
    const QString& path() const { return m_path; }
    const SheetMark& mark() const { return m_mark; }
    Separator separator() const { return m_separator; }
    const std::vector<Heading>& headings() const { return m_headings; }
    std::size_t idColumn() const { return m_idColumn; }

    /// The reader of the sheet's numbers, judged from the first rows. `columns` has the field of each column, if any.
    SheetNumbers numbers(const FieldTable& fields, std::span<const std::optional<Field>> columns,
                         std::optional<DecimalMark> given) const;

    /// Reads some rows on any core. It gives none, or a function that is called in their turn, and says whether it has
    /// dealt with them all.
    using Shortcut = std::function<std::function<bool()>(CsvReader&)>;
    /// Calls `visit` at each row below the header, in order, but for those that `shortcut` takes. It can be called
    /// once.
    void forEachRow(Progress& progress, const std::function<void(const CsvReader&)>& visit,
                    const Shortcut& shortcut = {});

private:
    MarkedSheet(const QString& path, const QString& encoding);
    bool findHeader(Separator separator);

    QString m_path;
    TextFile m_file;
    TextChunk m_rows;
    SheetMark m_mark;
    Separator m_separator = Separator::Comma;
    std::vector<Heading> m_headings;
    std::size_t m_idColumn = 0;
};

} // namespace starwright
