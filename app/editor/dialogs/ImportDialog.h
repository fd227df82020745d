#pragma once

#include "editor/dialogs/FormDialog.h"
#include "ops/Import.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QRadioButton;

namespace starwright {

class Workspace;

/// Imports tables or catalogues, as a new galaxy or into the open one. Every setting starts as what the files say
/// themselves.
class ImportDialog : public FormDialog {
    Q_OBJECT

public:
    /// `mayDiscard` is asked before the open galaxy is replaced.
    ImportDialog(Workspace& workspace, QStringList paths, std::function<bool()> mayDiscard, QWidget* parent);

    Report report() const;

protected:
    bool run() override;

private:
    ImportStars request() const;

    Workspace& m_workspace;
    QStringList m_paths;
    std::function<bool()> m_mayDiscard;
    Report m_report;
    QRadioButton* m_asNew;
    QComboBox* m_layout;
    QComboBox* m_unit;
    QComboBox* m_frame;
    QComboBox* m_decimal;
    QComboBox* m_encoding;
    QLineEdit* m_columns;
    QCheckBox* m_skipsBadRows;
};

} // namespace starwright
