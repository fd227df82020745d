#include "Surveyor.h"

#include "editor/actions/ActionRegistry.h"
#include "editor/fields/FieldListDialog.h"
#include "view/Moves.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>

#include <cstdio>

namespace starwright {
namespace {

constexpr int frameMs = 16;
constexpr int keyMs = 60;
constexpr int dragSteps = 20;

/// The button that goes ahead, if it can be pressed.
QAbstractButton* goAhead(const QDialog& dialog)
{
    for (const QDialogButtonBox* box : dialog.findChildren<QDialogButtonBox*>()) {
        for (QAbstractButton* button : box->buttons()) {
            const QDialogButtonBox::ButtonRole role = box->buttonRole(button);
            if ((role == QDialogButtonBox::AcceptRole || role == QDialogButtonBox::YesRole) && button->isVisible()
                && button->isEnabled())
                return button;
        }
    }
    return nullptr;
}

/// One of the files that `app/bench/survey` has left in the working folder, or a new one.
QString answerFor(const QFileDialog& chooser)
{
    static int newFiles = 0;
    const bool wantsFolder = chooser.fileMode() == QFileDialog::Directory;
    if (chooser.acceptMode() == QFileDialog::AcceptOpen && !wantsFolder)
        return chooser.selectedNameFilter().contains(u"*.galaxy") ? u"theirs.galaxy"_s : u"stars.csv"_s;
    const QString name = u"new%1"_s.arg(++newFiles);
    if (wantsFolder)
        QDir::current().mkdir(name);
    return name;
}

/// Fills in the blanks without which a dialog would not go ahead.
void fillBlanks(const QDialog& dialog)
{
    for (const auto& [name, text] :
         {std::pair(u"by"_s, u"0;0;10"_s), std::pair(u"name"_s, u"surveyed"_s), std::pair(u"ruleName"_s, u"Surveyed"_s),
          std::pair(u"ruleQuery"_s, u"station"_s)}) {
        if (auto* line = dialog.findChild<QLineEdit*>(name); line && line->isVisible() && line->text().isEmpty())
            typeInto(*line, text);
    }
}

} // namespace

Surveyor::Surveyor(const QString& pattern)
    : m_pattern(pattern)
{
    dialogs.answerOthers([this](QDialog& dialog) { answer(dialog); });
}

void Surveyor::measure(const QString& name, const std::function<void()>& work, const std::function<void()>& prepare)
{
    if (!name.contains(m_pattern))
        return;
    if (prepare) {
        prepare();
        awaitQuiet();
    }
    const std::size_t position = document().history().position();
    record(name, work);
    if (document().history().position() > position)
        record(name + u"/undo"_s, [this] { trigger(u"undo"_s); });
    tidyUp();
}

void Surveyor::record(const QString& name, const std::function<void()>& work)
{
    m_wasRefused = false;
    m_meter.emplace();
    work();
    awaitQuiet();
    std::printf("%-32s %7.2f s %6.0f ms %6d MB%s\n", qPrintable(name), m_meter->busySeconds(), m_meter->stallMs(),
                Meter::peakMegabytes(), m_wasRefused ? "  (its dialog did not go ahead)" : "");
    std::fflush(stdout);
}

void Surveyor::tidyUp()
{
    for (QWidget* other : QApplication::topLevelWidgets()) {
        if (other != &window && other->isVisible())
            other->close();
    }
    while (document().history().canUndo())
        trigger(u"undo"_s);
    for (const QString& action : {u"leave-flight"_s, u"leave-system"_s, u"end-comparison"_s, u"clear-route"_s,
                                  u"clear-filter"_s, u"select-none"_s, u"tool-select"_s, u"reset-layout"_s})
        trigger(action);
    window.workspace().scene().setStyle({});
    navigator().moveTo(overview(galaxy(), navigator().camera().sizePx()));
    awaitQuiet();
}

QStringList Surveyor::enabledActions(const std::function<void()>& prepare)
{
    if (prepare)
        prepare();
    awaitQuiet();
    QStringList ids;
    for (const QAction* action : child<ActionRegistry>(window).findChildren<QAction*>()) {
        if (action->isEnabled())
            ids.append(action->objectName());
    }
    tidyUp();
    return ids;
}

void Surveyor::trigger(const QString& action)
{
    activate(window);
    child<QAction>(window, qPrintable(action)).trigger();
}

void Surveyor::fill(const char* control, const QString& text)
{
    auto& widget = child<QWidget>(window, control);
    widget.setFocus();
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    for (const QChar character : text) {
        QTest::keyClick(&widget, character.toLatin1());
        idleFor(keyMs);
    }
    awaitQuiet();
    press(Qt::Key_Return);
}

void Surveyor::drag(QPoint from, QPoint to)
{
    const QPoint center = map.rect().center();
    mouse(QTest::MousePress, center + from);
    for (int step = 1; step <= dragSteps; ++step) {
        mouse(QTest::MouseMove, center + from + (to - from) * step / dragSteps);
        idleFor(frameMs);
    }
    mouse(QTest::MouseRelease, center + to);
}

void Surveyor::zoom(int notches)
{
    const QPointF center = map.rect().center();
    for (int notch = 0; notch < notches; ++notch) {
        QWheelEvent event(center, map.mapToGlobal(center), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&map, &event);
        idleFor(frameMs);
    }
}

void Surveyor::answer(QDialog& dialog)
{
    fillBlanks(dialog);
    awaitQuiet();
    if (const auto* chooser = qobject_cast<QFileDialog*>(&dialog)) {
        child<QLineEdit>(dialog, "fileNameEdit").setText(QDir::current().filePath(answerFor(*chooser)));
        dialog.accept();
    } else if (qobject_cast<FieldListDialog*>(&dialog)) {
        clickButton(dialog, galaxy().chart().customFields.empty() ? u"Add"_s : u"Remove"_s);
        dialog.accept();
    } else if (QAbstractButton* button = goAhead(dialog)) {
        button->click();
    }
    if (dialog.isVisible()) {
        m_wasRefused = true;
        dialog.reject();
    }
}

} // namespace starwright
