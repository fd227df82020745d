#pragma once

#include "document/Worker.h"
#include "editor/dialogs/FormDialog.h"
#include "ops/importing/ImportPreview.h"

class QCheckBox;
class QComboBox;
class QPlainTextEdit;
class QRadioButton;
class QStandardItemModel;
class QTabWidget;

namespace starwright {

class ColumnMapper;
class ImportSettings;
class Workspace;

/// Imports tables, catalogues or a game's map, as a new galaxy or into the open one. Before anything changes, a worker
/// tries the import, and the dialog shows how the files are understood and what would come of it.
class ImportDialog : public FormDialog {
    Q_OBJECT

public:
    /// `mayDiscard` is asked before the open galaxy is replaced.
    ImportDialog(Workspace& workspace, QStringList paths, std::function<bool()> mayDiscard, QWidget* parent);

    /// That of the import, without the warnings that the preview has shown.
    Report report() const;
    bool isPreviewing() const { return m_worker.isBusy(); }

protected:
    bool run() override;

private:
    void addRows();
    ImportStars request() const;
    void startPreview();
    void showPreview(const ImportPreview& preview);
    void showFile();
    /// Shows only the rows that mean something to a file of this kind.
    void showRows(bool isTable, const QString& formatLabel);
    bool isSheetOfGalaxy() const;
    void importInto(const ImportStars& stars);

    Workspace& m_workspace;
    QStringList m_paths;
    std::function<bool()> m_mayDiscard;
    ImportPreview m_preview;
    Report m_report;
    QComboBox* m_file;
    QRadioButton* m_asNew;
    QRadioButton* m_intoOpen;
    ImportSettings* m_settings;
    QTabWidget* m_rows;
    ColumnMapper* m_mapper;
    QStandardItemModel* m_problemRows;
    QCheckBox* m_skipsBadRows;
    QPlainTextEdit* m_verdict;
    Worker m_worker;
};

} // namespace starwright
