#pragma once

#include "formats/table/RoundedColumn.h"
#include "formats/table/SheetNumbers.h"
#include "model/Galaxy.h"

namespace starwright {

/// Compares the cells of one column of a galaxy's own sheet with the stars' values, and tells the designer's edits from
/// what a spreadsheet does to cells that nobody touched.
class SheetColumn {
public:
    struct Edit {
        Row star;
        std::int64_t line;
        Value value;
    };

    /// `galaxy` and `numbers` must outlive it.
    SheetColumn(const Galaxy& galaxy, FieldInfo info, std::size_t index, const SheetNumbers& numbers);

    const FieldInfo& info() const { return m_info; }
    std::size_t index() const { return m_index; }

    /// Takes the cell of a star whose value an export would now give as `present`. Throws an Error if the field cannot
    /// hold it.
    void compare(Row star, std::int64_t line, std::string_view cell, const Value& present);
    /// Forgets the edit in the row at `line`, which is the last one so far.
    void dropRow(std::int64_t line);

    /// The edits, once all rows are in; a faction is as it was typed. `warnings` gains all that differs and is not
    /// among them. `listed` are the stars that have a row.
    std::vector<Edit> finish(const StarSet& listed, const QString& path, QStringList& warnings);

private:
    /// Cells that are passed over for one reason, and the first of them.
    struct Tally {
        int cells = 0;
        std::int64_t line = 0;
        std::string shown{};
        std::string kept{};

        void add(std::int64_t at, std::string_view cell, const Value& present);
    };

    struct Rounded {
        Row star;
        std::int32_t line;
        double shown;
        double original;
    };

    void compareNumber(Row star, std::int64_t line, std::string_view cell, const Value& present);
    void compareText(Row star, std::int64_t line, std::string_view cell, const Value& present);
    void compareOther(Row star, std::int64_t line, std::string_view cell, const Value& present);
    void edit(Row star, std::int64_t line, std::string_view cell, const Value& present);
    Value read(std::string_view cell);

    const Galaxy* m_galaxy;
    FieldInfo m_info;
    std::size_t m_index;
    const SheetNumbers* m_numbers;
    std::map<std::string, Value, std::less<>> m_namedStars; ///< Each takes a search.
    RoundedColumn m_format;
    std::vector<Edit> m_edits;
    std::vector<Rounded> m_rounded;
    std::vector<Edit> m_blankReferences; ///< Each with the star that is referred to now.
    Tally m_resaved;
    Tally m_misread;
    Tally m_blank;
    Tally m_readOnly;
};

} // namespace starwright
