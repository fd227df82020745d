#pragma once

#include <QDialog>
#include <QMessageBox>
#include <QTimer>

#include <deque>
#include <functional>

namespace starwright {

/// Answers modal dialogs, in the order in which they are expected, while the event that opened them is still running.
///
/// The test fails if a dialog is unexpected, is left open by its answer, or never comes.
class DialogScript : public QObject {
public:
    DialogScript();
    ~DialogScript() override;

    /// `answer` is given the next dialog, and must close it.
    template <class Dialog, class Answer>
    void expect(const Answer& answer)
    {
        m_steps.push_back({&Dialog::staticMetaObject, [answer](QDialog& open) { answer(static_cast<Dialog&>(open)); }});
    }

    /// Has `answer` take every dialog that is not expected.
    void answerOthers(std::function<void(QDialog&)> answer) { m_answerOthers = std::move(answer); }

    /// Types `path` into the next file dialog.
    void expectFile(const QString& path);
    /// Checks that the next message box says `part`, and clicks `button`.
    void expectMessage(const QString& part, QMessageBox::StandardButton button = QMessageBox::Ok);

private:
    struct Step {
        const QMetaObject* type;
        std::function<void(QDialog&)> answer;
    };

    void look();
    void answer(QDialog& dialog);

    std::deque<Step> m_steps;
    std::function<void(QDialog&)> m_answerOthers;
    QList<QDialog*> m_beingAnswered;
    QTimer m_timer;
};

} // namespace starwright
