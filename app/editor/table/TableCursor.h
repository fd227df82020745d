#pragma once

#include "model/Scope.h"

#include <QTimer>

namespace starwright {

class Listing;
class Workspace;

/// The star table's current row, and the rules by which it and the document's selection follow each other.
/// A place is an index into the listing's rows.
class TableCursor : public QObject {
    Q_OBJECT

public:
    TableCursor(Workspace& workspace, const Listing& listing);

    /// 0 in an empty listing.
    int place() const { return m_place; }
    /// None in an empty listing.
    std::optional<Row> star() const;
    /// The document's selection, or the one that it is about to get.
    const StarSet& selection() const;

    /// Goes to the nearest row there is, and selects as a click does: that row, with Shift the range from the last
    /// plain click, and with Ctrl in addition. With `isPassing`, as under a held key or in a drag, the document is told
    /// only once the cursor rests, since the map and every panel would follow each step.
    void moveTo(int place, Qt::KeyboardModifiers modifiers = {}, bool isPassing = false);
    void selectAll();
    /// Gives the document any selection that is still waiting.
    void settle();

Q_SIGNALS:
    void changed();
    /// The current row should be brought into view.
    void moved();

private:
    void select(Scope stars);
    void followSelection();
    void followRows(bool isNewList);
    std::optional<int> placeOf(const StarSet& stars) const;

    Workspace& m_workspace;
    const Listing& m_listing;
    int m_place = 0;
    int m_anchor = 0;
    std::optional<Row> m_star; ///< The one to stay with when the rows change.
    std::optional<StarSet> m_waiting;
    bool m_isSelecting = false;
    bool m_seeksSelection = false; ///< The selected stars were not listed yet when they were selected.
    QTimer m_restTimer;
};

} // namespace starwright
