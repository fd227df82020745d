#pragma once

#include "document/Worker.h"
#include "editor/fields/TypedEditor.h"

class QCompleter;
class QStandardItemModel;

namespace starwright {

/// The editor of a star field: a name that is completed as it is typed, and a button that goes to the star.
class StarEditor : public LineEditor {
public:
    StarEditor(const FieldInfo& info, Workspace& workspace);

    void showValue(const SharedValue& shared) override;

private:
    std::optional<Row> star() const;
    void search();
    void offer(const Galaxy& galaxy, std::span<const Row> stars);

    QToolButton* m_goButton;
    QStandardItemModel* m_offers;
    QCompleter* m_completer;
    Worker m_searcher;
};

} // namespace starwright
