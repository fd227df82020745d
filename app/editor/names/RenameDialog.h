#pragma once

#include "document/Worker.h"
#include "editor/dialogs/FormDialog.h"
#include "ops/names/Rename.h"

class QCheckBox;
class QTableView;

namespace starwright {

class NamingEditor;
class TextTableModel;
class ScopeBox;
class Workspace;

/// Renames many stars. Each change of a setting plans the rename anew on a worker, and the plan in the table is the
/// one that is carried out.
class RenameDialog : public FormDialog {
    Q_OBJECT

public:
    RenameDialog(Workspace& workspace, QWidget* parent);

protected:
    bool run() override;

private:
    Result<RenameStars> request() const;
    void startPlanning();
    void showPlan(Result<RenamePlan> plan);

    Workspace& m_workspace;
    ScopeBox* m_scope;
    NamingEditor* m_naming;
    QCheckBox* m_includesHandGiven;
    QPushButton* m_shuffle;
    TextTableModel* m_preview;
    QTableView* m_table;
    QLabel* m_counts;
    QLabel* m_remarks;
    std::uint64_t m_seed = 1;
    std::optional<RenamePlan> m_plan; ///< None while it is being made, or if the settings have a fault.
    Worker m_worker;
};

} // namespace starwright
