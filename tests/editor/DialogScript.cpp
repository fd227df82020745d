#include "DialogScript.h"

#include "EditorFixture.h"

#include <QFileDialog>

namespace starwright {

DialogScript::DialogScript()
{
    connect(&m_timer, &QTimer::timeout, this, &DialogScript::look);
    m_timer.start(10);
}

DialogScript::~DialogScript()
{
    if (!m_steps.empty() && !QTest::currentTestFailed())
        QTest::qFail(qPrintable(u"No %1 came."_s.arg(QLatin1StringView(m_steps.front().type->className()))), __FILE__,
                     __LINE__);
}

void DialogScript::expectFile(const QString& path)
{
    expect<QFileDialog>([path](QFileDialog& dialog) {
        typeInto(child<QWidget>(dialog, "fileNameEdit"), path);
        QTest::keyClick(&child<QWidget>(dialog, "fileNameEdit"), Qt::Key_Return);
    });
}

void DialogScript::expectMessage(const QString& part, QMessageBox::StandardButton button)
{
    expect<QMessageBox>([part, button](QMessageBox& box) {
        QVERIFY2(box.text().contains(part), qPrintable(box.text()));
        QVERIFY(box.button(button));
        click(*box.button(button));
    });
}

void DialogScript::look()
{
    // A job's progress, which is a plain QDialog, goes away by itself.
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->metaObject() == &QDialog::staticMetaObject || m_beingAnswered.contains(dialog))
        return;
    m_beingAnswered.append(dialog);
    // A timer does not fire inside its own slot, and an answer may open the next dialog.
    QTimer::singleShot(0, dialog, [this, dialog] {
        answer(*dialog);
        if (dialog->isVisible()) {
            dialog->reject();
            QTest::qFail("A dialog was left open.", __FILE__, __LINE__);
        }
        m_beingAnswered.removeOne(dialog);
    });
}

void DialogScript::answer(QDialog& dialog)
{
    if (m_steps.empty() && m_answerOthers)
        return m_answerOthers(dialog);
    const auto* box = qobject_cast<QMessageBox*>(&dialog);
    QVERIFY2(!m_steps.empty() && m_steps.front().type->cast(&dialog),
             qPrintable(u"Unexpected dialog: "_s + (box ? box->text() : dialog.windowTitle())));
    const Step step = m_steps.front();
    m_steps.pop_front();
    activate(dialog);
    step.answer(dialog);
}

} // namespace starwright
