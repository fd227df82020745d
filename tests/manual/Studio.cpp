#include "Studio.h"

#include <QAction>
#include <QDockWidget>
#include <QProcess>
#include <QScreen>

#include <algorithm>
#include <ctime>

namespace starwright {
namespace {

constexpr int jpegQuality = 85;
constexpr int lullMs = 400;
constexpr int mostLulls = 150;
/// Timers and an idle Qt 3D take less processor time than this in one lull.
constexpr std::clock_t idleTicks = CLOCKS_PER_SEC / 50;

QImage screenOf(const QWidget& window)
{
    return window.screen()->grabWindow(0).toImage();
}

bool isDrawing(const QWidget* widget)
{
    const auto* canvas = qobject_cast<const MapCanvas*>(widget);
    return canvas && canvas->isVisible() && !canvas->isAtRest();
}

} // namespace

void runCli(const QTemporaryDir& folder, const QString& arguments)
{
    QProcess cli;
    cli.setWorkingDirectory(folder.path());
    cli.start(QStringLiteral(CLI_PROGRAM), QProcess::splitCommand(arguments));
    if (!cli.waitForFinished(-1) || cli.exitStatus() != QProcess::NormalExit || cli.exitCode() != 0)
        throw Error(arguments + u": "_s + QString::fromUtf8(cli.readAllStandardError()));
}

void publish(const QImage& picture, const QString& name)
{
    if (!QTest::currentTestFailed())
        QVERIFY(picture.save(QDir(QStringLiteral(IMAGE_FOLDER)).filePath(name), nullptr,
                             name.endsWith(u".jpg") ? jpegQuality : -1));
}

Studio::Studio(int stars)
    : EditorFixture(stars)
{
    QApplication::setCursorFlashTime(0);
    QCursor::setPos(window.screen()->geometry().bottomRight());
}

void Studio::trigger(const char* action)
{
    activate(window);
    auto& found = child<QAction>(window, action);
    QVERIFY2(found.isEnabled(), action);
    found.trigger();
}

void Studio::fill(const char* panel, const char* control, const QString& text)
{
    awaitStillness();
    typeInto(child<QWidget>(child<QDockWidget>(window, panel), control), text);
    awaitStillness();
    press(Qt::Key_Return);
}

void Studio::goTo(const QString& place)
{
    typeInto(child<QWidget>(window, "search"), place);
    awaitStillness();
    press(Qt::Key_Return);
    awaitStillness();
}

void Studio::inDialog(const char* action, const QString& button, const std::function<void(QDialog&)>& steps)
{
    dialogs.expect<QDialog>([button, steps](QDialog& dialog) {
        if (steps)
            steps(dialog);
        clickButton(dialog, button);
    });
    trigger(action);
}

void Studio::awaitStillness()
{
    // Labels stay while they can, so which are left would depend on the frames of a glide.
    if (const Viewpoint destination = navigator().destination(); navigator().isGliding())
        navigator().moveTo(destination);
    QImage before;
    for (int lull = 0; lull < mostLulls; ++lull) {
        const std::clock_t start = std::clock();
        QTest::qWait(lullMs);
        const bool isIdle =
            std::clock() - start < idleTicks && std::ranges::none_of(QApplication::allWidgets(), isDrawing);
        for (QWidget* toast : window.findChildren<QWidget*>(u"toast"_s))
            toast->hide();
        const QImage now = screenOf(window);
        if (isIdle && now == before)
            return;
        before = now;
    }
    QFAIL("The screen does not come to rest.");
}

void Studio::shoot(const QString& name, std::initializer_list<const QWidget*> widgets)
{
    awaitStillness();
    QRect area;
    for (const QWidget* widget : widgets) {
        QVERIFY2(widget->isVisible(), qPrintable(name));
        area |= QRect(widget->mapToGlobal(QPoint()), widget->size());
    }
    publish(screenOf(window).copy(area), name);
}

void Studio::shootMapWith(const QString& name, const char* panel)
{
    shoot(name, {window.centralWidget(), &child<QDockWidget>(window, panel)});
}

} // namespace starwright
