#pragma once

class QAbstractItemModel;
class QTableView;

namespace starwright {

/// A table to be read, not edited, with columns of equal width. It stays quick with millions of rows.
QTableView* makePlainTable(QAbstractItemModel* model);

} // namespace starwright
