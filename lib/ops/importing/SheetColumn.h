#pragma once

#include "formats/table/RecordEntry.h"
#include "formats/table/RoundedColumn.h"
#include "formats/table/SheetNumbers.h"
#include "model/Galaxy.h"

#include <functional>

namespace starwright {

/// Compares the cells of one column of a galaxy's own sheet with the values that were exported, and tells edits from
/// what a spreadsheet does to cells that nobody touched.
class SheetColumn {
public:
    struct Edit {
        Row star;
        std::int64_t line;
        Value value;
    };

    struct Cell {
        Row star;
        std::int64_t line;
        std::string_view text;
    };

    /// What an export would now give for a star.
    using PresentValue = std::function<Value(Row)>;

    /// `galaxy` and `numbers` must outlive it.
    SheetColumn(const Galaxy& galaxy, FieldInfo info, std::size_t index, const SheetNumbers& numbers,
                PresentValue present);

    const FieldInfo& info() const { return m_info; }
    std::size_t index() const { return m_index; }
    /// The stars whose value has changed in the galaxy since the export, as far as their records tell.
    const StarSet& outdated() const { return m_outdated; }

    /// Whether the cell has the star's value as it is now. A row of such cells asks for nothing, whatever was exported.
    bool showsPresent(const Cell& cell);
    /// Takes over from a copy of the column that was only asked `showsPresent`.
    void addShown(const SheetColumn& copy) { m_format.add(copy.m_format); }
    /// Takes a cell, with its `entry` in the row's record. Without one, the star's value counts as the exported one.
    /// Throws an Error if the field cannot hold the cell.
    void compare(const Cell& cell, const RecordEntry* entry);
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
        Row star = 0;

        void add(const Cell& cell);
    };

    struct Rounded {
        Row star;
        std::int32_t line;
        double shown;
        double original;
    };

    std::string cellText(const Value& value) const;
    void compareOutdated(const Cell& cell, const RecordEntry& entry, const Value& present);
    void compareWith(const Cell& cell, const Value& exported);
    bool keepsNumber(std::string_view cell, std::optional<double> shown, double original);
    bool keepsNumber(std::string_view cell, double original);
    void compareNumber(const Cell& cell, const Value& exported);
    void compareText(Cell cell, const Value& exported);
    void compareOther(const Cell& cell, const Value& exported);
    void edit(const Cell& cell, const std::optional<Value>& exported);
    Value read(std::string_view cell);

    const Galaxy* m_galaxy;
    FieldInfo m_info;
    std::size_t m_index;
    const SheetNumbers* m_numbers;
    PresentValue m_present;
    StarSet m_outdated;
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
