#pragma once

#include <QHash>
#include <QTreeWidget>

#include <cstdint>

namespace starwright {

class Workspace;
struct GalaxyChange;

/// Lists the steps of the history and the stars that each touched, with the present one and the saved one marked.
/// Choosing a step goes to it.
class HistoryPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void noteStep(const GalaxyChange& change);
    void showSteps();
    void goToCurrentRow();

    Workspace& m_workspace;
    QHash<std::uint64_t, QString> m_subjects; ///< The stars of each step, by the state that it leads to.
    bool m_isBusy = false;                    ///< While the list follows the document, or the document the list.
};

} // namespace starwright
