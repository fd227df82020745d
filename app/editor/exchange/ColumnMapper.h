#pragma once

#include "formats/table/TablePreview.h"

#include <QTableWidget>

class QComboBox;

namespace starwright {

/// The first rows of a table that is to be imported. Under each heading, a list says what the column becomes and lets
/// the user choose otherwise: a field, a new field of some type, or nothing.
class ColumnMapper : public QTableWidget {
    Q_OBJECT

public:
    explicit ColumnMapper(QWidget* parent = nullptr);

    /// Where the choices must serve several files, they go `byHeading` and not by a column's number.
    void showTable(const TablePreview& table, bool byHeading);
    /// Puts the user's choices in `options`.
    void fill(ImportOptions& options) const;

Q_SIGNALS:
    void edited();

private:
    void showUses(int column, const TablePreview& table, const std::string& reference);
    void choose(const std::string& reference, const QComboBox& list);

    std::map<std::string, ColumnPreview> m_choices; ///< By the column's heading or number.
};

} // namespace starwright
