#pragma once

#include "document/Filter.h"

#include <QScopedValueRollback>
#include <QTimer>

namespace starwright {

/// A filter's matches in the order of one field, kept current through edits: the rows of a table.
///
/// It follows a moment later, and on a worker unless that is quick. After an edit it sorts only the stars that changed.
class Listing : public QObject {
    Q_OBJECT

public:
    Listing(const Document& document, const Filter& filter);

    /// While it lags, some may hold a star that is gone, or that no longer matches.
    std::span<const Row> rows() const { return *m_rows; }
    /// The same rows as a set.
    const StarSet& stars() const { return m_listed; }
    bool isBusy() const { return m_worker.isBusy(); }
    /// Whether the rows may differ from the sorted matches.
    bool isStale() const;

    /// An inactive listing does no work, and catches up when it is made active. It starts inactive.
    void setActive(bool isActive);

    Field sortField() const { return m_field; }
    Qt::SortOrder sortOrder() const { return m_order; }
    void sortBy(Field field, Qt::SortOrder order);

    /// Keeps the rows as they are, until `release`, another order or query, or an edit that is not made through
    /// `holdThrough`.
    void hold();
    void release();
    bool isHeld() const { return m_isHeld; }
    /// Holds the rows, and calls `edit`, which changes the document.
    template <class Edit>
    auto holdThrough(Edit edit)
    {
        hold();
        const QScopedValueRollback ownEdit(m_isOwnEdit, true);
        return edit();
    }

Q_SIGNALS:
    /// The rows have changed. `isNewList` if that is due to another galaxy, order or query, and not to an edit.
    void changed(bool isNewList);
    /// It may have become busy, stale or held, or ceased to be.
    void statusChanged();

private:
    using Rows = std::shared_ptr<const std::vector<Row>>;

    void restart();
    void note(const GalaxyChange& change);
    void findSortField();
    void update();
    void takeOver(Rows rows, StarSet stars);

    const Document& m_document;
    const Filter& m_filter;
    QString m_query;
    std::string m_fieldName = "id";
    Field m_field = Field::Id;
    Qt::SortOrder m_order = Qt::AscendingOrder;

    Rows m_rows = std::make_shared<std::vector<Row>>();
    StarSet m_listed;
    StarSet m_misplaced; ///< Listed stars that may no longer be where they belong.
    StarSet m_coming;    ///< What the worker is listing.
    bool m_isNewList = true;
    bool m_isActive = false;
    bool m_isHeld = false;
    bool m_isOwnEdit = false;
    QTimer m_timer;
    Worker m_worker;
};

} // namespace starwright
