#include "editor/dialogs/FormDialog.h"

#include "editor/controls/NumberBox.h"
#include "editor/shell/Theme.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace starwright {

FormDialog::FormDialog(const QString& title, const QString& buttonText, QWidget* parent)
    : QDialog(parent)
    , m_form(new QFormLayout)
    , m_problem(makeLabel(LabelRole::Problem))
    , m_button(new QPushButton(buttonText))
{
    setWindowTitle(title);
    m_problem->setObjectName("problem");
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_button, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 14);
    layout->setSpacing(12);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addStrut(440);
    m_form->setHorizontalSpacing(14);
    m_form->setVerticalSpacing(8);
    layout->addLayout(m_form);
    layout->addWidget(m_problem);
    layout->addWidget(buttons);
    m_problem->hide();
    m_button->setDefault(true); // Only once it is in the dialog does it keep Cancel from taking Enter.
}

void FormDialog::setReady(bool isReady)
{
    m_button->setEnabled(isReady);
}

int FormDialog::exec()
{
    // The rows were made after the buttons, which would otherwise come first.
    for (int index = 0; index < m_form->count() && !focusWidget(); ++index) {
        QWidget* control = m_form->itemAt(index)->widget();
        if (control && control->isEnabled() && (control->focusPolicy() & Qt::TabFocus) != 0)
            control->setFocus(Qt::TabFocusReason);
    }
    return QDialog::exec();
}

void FormDialog::accept()
{
    const Result<bool> isDone = attempt([this] {
        for (NumberBox* box : findChildren<NumberBox*>()) {
            if (const std::optional<Error> refusal = box->takeRefusal())
                throw Error(*refusal);
        }
        return run();
    });
    const bool hasFailed = !isDone && !isDone.error().isCancellation();
    m_problem->setText(hasFailed ? isDone.error().message() : QString());
    m_problem->setVisible(hasFailed);
    if (isDone && isDone.value())
        QDialog::accept();
}

} // namespace starwright
