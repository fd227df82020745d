#pragma once

#include "document/Worker.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace starwright {

class DuplicateList;
class Workspace;

/// Lists the stars that share a name, and can tell them apart. It looks for them only while it is shown.
class DuplicatesPanel : public QWidget {
    Q_OBJECT

public:
    explicit DuplicatesPanel(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void startSearch();
    void showCount();
    void selectAll();

    Workspace& m_workspace;
    DuplicateList* m_list;
    QLabel* m_count;
    QPushButton* m_selectAll;
    QPushButton* m_rename;
    Worker m_worker;
};

} // namespace starwright
