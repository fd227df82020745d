#pragma once

#include "model/CustomField.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace starwright {

class Workspace;

/// Lists the galaxy's custom fields, and adds, changes and removes them. Each of those is one undo step.
class FieldListDialog : public QDialog {
    Q_OBJECT

public:
    FieldListDialog(Workspace& workspace, QWidget* parent);

private:
    void showFields(int current);
    int currentRow() const;
    void add();
    void change();
    void remove();

    Workspace& m_workspace;
    QTreeWidget* m_list;
    QLabel* m_emptyState;
    QPushButton* m_change;
    QPushButton* m_remove;
};

} // namespace starwright
