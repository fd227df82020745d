#pragma once

#include "document/Worker.h"
#include "editor/dialogs/FormDialog.h"
#include "model/Chart.h"

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace starwright {

class Workspace;

/// Adds, changes or removes a learned name style, and shows the names that it makes as examples are typed or pasted.
class NameStylesDialog : public FormDialog {
    Q_OBJECT

public:
    NameStylesDialog(Workspace& workspace, QWidget* parent);

    /// The name under which the style is saved.
    QString styleName() const;

protected:
    bool run() override;

private:
    /// The learned style that is being changed; none for a new one.
    std::optional<LearnedStyle> chosenStyle() const;
    void listStyles();
    void showChosenStyle();
    void startSampling();
    void removeChosenStyle();

    Workspace& m_workspace;
    QComboBox* m_styles;
    QPushButton* m_remove;
    QLineEdit* m_name;
    QPlainTextEdit* m_examples;
    QPlainTextEdit* m_samples;
    QLabel* m_status;
    Worker m_worker;
};

} // namespace starwright
