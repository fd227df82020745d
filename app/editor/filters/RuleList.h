#pragma once

#include "query/FilterForm.h"

#include <QWidget>

class QVBoxLayout;

namespace starwright {

class ChoiceList;
class RuleRow;
class Workspace;

/// The conditions of the Filters panel: any number of rows, of which a star must meet all or any.
class RuleList : public QWidget {
    Q_OBJECT

public:
    explicit RuleList(Workspace& workspace, QWidget* parent = nullptr);

    /// With `onlySound`, those that have a fault are left out.
    std::vector<FilterRule> rules(bool onlySound) const;
    bool takesAny() const;
    /// That of the first faulty rule; empty if there is none.
    QString fault() const;
    void setRules(const std::vector<FilterRule>& rules, bool takesAny);

Q_SIGNALS:
    void edited();

private:
    void addRule();
    RuleRow* appendRow();
    void removeRow(RuleRow* row);

    Workspace& m_workspace;
    QVBoxLayout* m_layout;
    ChoiceList* m_mode;
    QList<RuleRow*> m_rows;
};

} // namespace starwright
