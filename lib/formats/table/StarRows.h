#pragma once

#include "formats/table/TableRow.h"

namespace starwright {

/// Turns the rows of a table into stars. It fills in what they lack from their spectral types, and invents no planets
/// or stations.
class StarRows {
public:
    explicit StarRows(const ColumnPlan& plan);

    /// Adds the row's star, unless its distance is unknown. A bad row throws an Error, and adds nothing.
    void add(const TableRow& row);

    /// The stars, without ids. Only the columns that the plan fills have values.
    const StarTable& table() const { return m_table; }
    const TextColumn& fileIds() const { return m_fileIds; }
    Row size() const { return m_size; }

private:
    struct TextCell {
        const FieldInfo* info;
        bool isNumbered = false; ///< See `TableLayout::numberedColumns`.
        std::string_view text{};
    };

    /// Of tags, or a custom field that is no text.
    struct ValueCell {
        const FieldInfo* info;
        Value value{};
    };

    std::string_view nameOf(const TableRow& row);
    std::string_view sourceIdOf(const TableRow& row);

    StarTable m_table;
    Row m_size = 0;
    std::vector<TextCell> m_otherTexts;
    std::vector<ValueCell> m_otherValues;
    TextColumn m_fileIds;
    std::string m_madeName;
    std::string m_madeId;
};

} // namespace starwright
