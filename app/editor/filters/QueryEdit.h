#pragma once

#include "editor/controls/SuggestingEdit.h"
#include "query/Query.h"

namespace starwright {

/// A line edit for a query. It completes what is typed, and underlines the first fault. Its owner shows the
/// fault's message.
class QueryEdit : public SuggestingEdit {
    Q_OBJECT

public:
    explicit QueryEdit(Workspace& workspace, QWidget* parent = nullptr);

    /// None while the query is sound. A fault in naming a star comes a moment late, since a worker looks for stars.
    const std::optional<FaultyPart>& fault() const { return m_fault; }
    /// The fault in brief. Empty while suggestions are offered, since the query is then only unfinished.
    QString faultText() const;

Q_SIGNALS:
    void faultChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void check();
    void setFault(std::optional<FaultyPart> fault);
    void showFault();

    std::optional<FaultyPart> m_fault;
    Worker m_checker;
};

} // namespace starwright
