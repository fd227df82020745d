#pragma once

#include "core/Result.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QLabel;

namespace starwright {

class QueryEdit;
class Workspace;

/// The rows of a form that choose the stars to export: all, the filter's matches, the selection or a query's matches.
/// Each comes down to a query, so that a preset can keep it.
class ExportScopeRows : public QObject {
    Q_OBJECT

public:
    /// Appends the rows to `form`.
    ExportScopeRows(Workspace& workspace, QFormLayout& form);

    /// Chooses a selection of several stars; or else the filter's matches if a filter is set, even a faulty one; or
    /// else all.
    void followWorkspace();
    void setQuery(const std::string& query);
    /// Blank for all stars. It fails if the filter or the query is chosen, and has a fault.
    Result<std::string> query() const;

Q_SIGNALS:
    void changed();

private:
    enum class Source { All, Filter, Selection, Typed };

    Source source() const;
    void choose(Source source);
    void showRows();

    Workspace& m_workspace;
    QFormLayout& m_form;
    QComboBox* m_source;
    QueryEdit* m_query;
    QLabel* m_fault;
    Result<std::string> m_selection; ///< The query that gives the selected stars.
};

} // namespace starwright
