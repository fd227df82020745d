#pragma once

#include "editor/compare/MergePreview.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTabWidget;

namespace starwright {

class ConflictList;
class ConflictsPage;
class DetailList;
class Workspace;

/// Another copy of the open galaxy.
struct OtherCopy {
    Galaxy galaxy;
    QString name;
    std::optional<Galaxy> ancestor{}; ///< If it is known. Otherwise the designer is asked.
};

/// Previews a merge of another copy into the open galaxy, has its conflicts settled, and makes it as one undo step.
class MergeDialog : public QDialog {
    Q_OBJECT

public:
    MergeDialog(Workspace& workspace, OtherCopy theirs, QWidget* parent);

    /// Runs the dialog, and after a merge has `comparison` show what it changed. False if there was no merge.
    static bool run(Workspace& workspace, LiveComparison& comparison, const OtherCopy& theirs, QWidget* parent);

    bool isBusy() const { return m_worker.isBusy(); }
    void accept() override;

private:
    void startAfresh();
    void startPreview();
    void showPreview(Result<MergePreview> preview);
    void showStatus(const QString& text, bool isProblem);

    Workspace& m_workspace;
    OtherCopy m_theirs;
    bool m_asksForAncestor = !m_theirs.ancestor;
    Questions m_questions = Questions::WhereBothWorked;
    ConflictList* m_conflicts;
    DetailList* m_incoming;
    ConflictsPage* m_conflictsPage;
    QTabWidget* m_tabs;
    QLabel* m_summary;
    QLabel* m_status;
    QLabel* m_problem;
    QPushButton* m_merge;
    std::optional<MergeOutcome> m_ready; ///< Only while it is current and no conflict is open.
    Worker m_worker;
};

} // namespace starwright
