#pragma once

#include <QTreeWidget>

namespace starwright {

class Workspace;

/// Lists the steps of the history, with the present one and the saved one marked. Choosing a step goes to it.
class HistoryPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showSteps();
    void goToCurrentRow();

    Workspace& m_workspace;
    bool m_isBusy = false; ///< While the list follows the document, or the document the list.
};

} // namespace starwright
