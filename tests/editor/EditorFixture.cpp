#include "EditorFixture.h"

#include "editor/actions/FileActions.h"
#include "editor/saving/Saving.h"
#include "generate/Generator.h"
#include "view/overlays/Legend.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QMenuBar>
#include <QSettings>

namespace starwright {
namespace {

constexpr int patienceMs = 60'000;

QAction* actionTitled(const QWidget& menu, const QString& text)
{
    for (QAction* action : menu.actions()) {
        if (action->iconText() == text)
            return action;
    }
    for (QAction* action : menu.actions()) {
        if (action->iconText().startsWith(text))
            return action;
    }
    throw Error(u"The menu has no \"%1\"."_s.arg(text));
}

void clickAt(const QWidget& widget, QPoint point)
{
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {}, widget.mapTo(widget.window(), point));
}

/// Sends `input`, and waits for any save that it starts.
template <class Input>
void sendAndAwaitSave(MainWindow& window, Input input)
{
    const Saving& saving = window.files().saving();
    const bool wasSaving = saving.isBusy();
    input();
    // A save holds back its questions for as long as a button is down.
    if (!wasSaving && saving.isBusy() && QApplication::mouseButtons() == Qt::NoButton)
        QVERIFY(QTest::qWaitFor([&] { return !saving.isBusy(); }, patienceMs));
}

/// Forgets the settings, before the window is made and reads them, and generates a galaxy.
Galaxy startAfresh(int stars)
{
    QSettings().clear();
    Progress progress;
    return generateGalaxy({.stars = double(stars)}, progress).value();
}

} // namespace

void activate(QWidget& window)
{
    QVERIFY(QTest::qWaitForWindowExposed(&window, patienceMs));
    window.activateWindow();
    QVERIFY(QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; }, patienceMs));
}

void click(QWidget& widget)
{
    if (!widget.isActiveWindow())
        activate(*widget.window());
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    const QPoint point(8, widget.height() / 2); // A check box takes no click to the right of its text.
    QVERIFY2(widget.visibleRegion().contains(point), qPrintable(widget.objectName() + u" is out of sight."_s));
    clickAt(widget, point);
}

void clickButton(const QWidget& parent, const QString& text)
{
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
        if (button->text().remove(u'&').startsWith(text))
            return click(*button);
    }
    QFAIL(qPrintable(u"There is no button \"%1\"."_s.arg(text)));
}

void typeInto(QWidget& control, const QString& text)
{
    click(control);
    QVERIFY(control.hasFocus());
    QTest::keyClick(&control, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&control, Qt::Key_Backspace);
    QTest::keyClicks(&control, text);
}

void chooseItem(QWidget& comboBox, const QString& text)
{
    auto& list = dynamic_cast<QComboBox&>(comboBox);
    const int index = list.findText(text, Qt::MatchStartsWith | Qt::MatchCaseSensitive);
    QVERIFY2(index >= 0, qPrintable(text));
    click(list);
    QTRY_VERIFY(list.view()->isVisible());
    QTest::keyClick(list.view(), Qt::Key_Home);
    for (int row = 0; row < index && list.view()->currentIndex().row() < index; ++row) // Down skips separators.
        QTest::keyClick(list.view(), Qt::Key_Down);
    QTest::keyClick(list.view(), Qt::Key_Return);
    QTRY_VERIFY(!list.view()->isVisible());
}

EditorFixture::EditorFixture(int stars)
    : original(startAfresh(stars))
{
    Progress progress;
    VERIFY_OK(saveGalaxy(original, path, progress));
    window.setWindowState(Qt::WindowNoState);
    window.resize(1366, 768);
    window.show();
    activate(window);
    window.files().open(path);
    settle();
}

QString EditorFixture::label(const char* name) const
{
    const QLabel& found = child<QLabel>(window, name);
    return found.isVisible() ? found.text() : QString();
}

QWidget& EditorFixture::field(const char* name) const
{
    return child<QWidget>(window, QByteArray("field_").append(name).constData());
}

Galaxy EditorFixture::saved() const
{
    Progress progress;
    return loadGalaxy(path, progress).value().galaxy;
}

void EditorFixture::press(QKeyCombination keys)
{
    activate(window);
    sendAndAwaitSave(window, [&] { QTest::keyClick(window.windowHandle(), keys.key(), keys.keyboardModifiers()); });
}

void EditorFixture::type(const QString& text)
{
    activate(window);
    for (const QChar character : text)
        QTest::keyClick(window.windowHandle(), character.toLatin1());
}

void EditorFixture::enter(const char* name, const QString& text)
{
    typeInto(field(name), text);
    press(Qt::Key_Return);
}

void EditorFixture::chooseMenu(const QStringList& texts)
{
    activate(window);
    const QMenuBar& bar = *window.menuBar();
    QAction* action = actionTitled(bar, texts.front());
    clickAt(bar, bar.actionGeometry(action).center());
    for (const QString& text : texts.mid(1)) {
        QMenu* menu = action->menu();
        QVERIFY(QTest::qWaitForWindowExposed(menu, patienceMs));
        action = actionTitled(*menu, text);
        sendAndAwaitSave(window, [&] { clickAt(*menu, menu->actionGeometry(action).center()); });
        if (action->menu())
            QTRY_VERIFY(action->menu()->isVisible());
    }
}

QPoint EditorFixture::pointOf(Row star)
{
    const ScreenPoint point = navigator().camera().project(galaxy().position(star)).value_or(ScreenPoint(-100));
    return QPointF(point.x, point.y).toPoint();
}

bool EditorFixture::frames(Row left, Row right)
{
    const QRect free = map.rect().adjusted(int(legendCornerPx.x), 0, 0, 0);
    return free.contains(pointOf(left)) && free.contains(pointOf(right))
           && pointOf(right).x() - pointOf(left).x() > map.width() / 3;
}

Row EditorFixture::loneStar()
{
    const std::vector<Row> stars = galaxy().stars().rows();
    for (const Row star : stars) {
        const QPoint point = pointOf(star);
        const auto isNear = [&](Row other) { return other != star && (pointOf(other) - point).manhattanLength() < 16; };
        if (star != document().selectedStar() && map.rect().adjusted(120, 120, -120, -160).contains(point)
            && (point - map.rect().center()).manhattanLength() > 60 && std::ranges::none_of(stars, isNear))
            return star;
    }
    throw Error(u"No star stands alone."_s);
}

void EditorFixture::mouse(QTest::MouseAction action, QPoint point, Qt::KeyboardModifiers modifiers,
                          Qt::MouseButton button)
{
    activate(window);
    QTest::mouseEvent(action, window.windowHandle(), action == QTest::MouseMove ? Qt::NoButton : button, modifiers,
                      map.mapTo(&window, point));
}

Row EditorFixture::selectStar()
{
    const Row star = loneStar();
    mouse(QTest::MouseClick, pointOf(star), Qt::AltModifier);
    QTest::qVerify(document().selectedStar() == star, "The click selects the star.", "", __FILE__, __LINE__);
    return star;
}

QImage EditorFixture::settle()
{
    const auto isSettled = [this] {
        if (navigator().isGliding() || window.workspace().scene().isPreparing())
            return false;
        map.repaint();
        return map.isAtRest();
    };
    QTest::qVerify(QTest::qWaitFor(isSettled, patienceMs), "The map comes to rest.", "", __FILE__, __LINE__);
    return map.grabFramebuffer();
}

int runEditorTest(QObject& test, int argc, char** argv)
{
    const ScratchFolder settings;
    qputenv("XDG_STATE_HOME", QFile::encodeName(settings.filePath(u"state"_s)));
    QSettings::setDefaultFormat(QSettings::IniFormat);
    for (const QSettings::Format format : {QSettings::IniFormat, QSettings::NativeFormat})
        QSettings::setPath(format, QSettings::UserScope, settings.path());
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const std::unique_ptr<QApplication> application = makeEditorApplication(argc, argv);
    return QTest::qExec(&test, argc, argv);
}

} // namespace starwright
