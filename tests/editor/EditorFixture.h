#pragma once

#include "DialogScript.h"
#include "editor/map/MapView.h"
#include "editor/shell/Application.h"
#include "editor/shell/MainWindow.h"
#include "support/Checks.h"
#include "support/ScratchFolder.h"

#include <QAbstractButton>

namespace starwright {

/// The child of this type and object name. Throws an Error if there is none.
template <class Widget>
Widget& child(const QObject& parent, const char* name = nullptr)
{
    auto* found = parent.findChild<Widget*>(QString::fromUtf8(name));
    if (!found)
        throw Error(u"There is no %1 named \"%2\"."_s.arg(QLatin1StringView(Widget::staticMetaObject.className()),
                                                          QLatin1StringView(name)));
    return *found;
}

/// Gives a window the keyboard, as a window manager would.
void activate(QWidget& window);
void click(QWidget& widget);
/// Clicks the button whose text begins with `text`.
void clickButton(const QWidget& parent, const QString& text);
/// Clicks a text control and types over what it holds, without pressing Enter.
void typeInto(QWidget& control, const QString& text);
/// Opens a combo box and takes the item that begins with `text`.
void chooseItem(QWidget& comboBox, const QString& text);

/// The editor's real window, at the smallest size that it supports, with a generated galaxy opened from a file.
struct EditorFixture {
    explicit EditorFixture(int stars = 400);

    Document& document() { return window.workspace().document(); }
    const Galaxy& galaxy() { return window.workspace().galaxy(); }
    Navigator& navigator() { return window.workspace().navigator(); }
    QString label(const char* name) const;
    /// The control of the Star Properties panel for the field that queries call `name`.
    QWidget& field(const char* name) const;
    /// The galaxy that the file at `path` holds now.
    Galaxy saved() const;

    /// Sends keys to whichever widget has the keyboard.
    void press(QKeyCombination keys);
    void type(const QString& text);
    /// Types over a field's text and presses Enter.
    void enter(const char* name, const QString& text);
    /// Clicks through the menus, by the beginnings of their texts.
    void chooseMenu(const QStringList& texts);

    /// Where a star is drawn on the map.
    QPoint pointOf(Row star);
    /// Whether the two stars are on the map beside the legend, and at least a third of its width apart.
    bool frames(Row left, Row right);
    /// A star that is well inside the map, off its centre, clear of all others, and not selected.
    Row loneStar();
    /// Sends a mouse event through the window to a point on the map.
    void mouse(QTest::MouseAction action, QPoint point, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton);
    /// Selects a `loneStar` with Ctrl and a click, which leaves the camera where it is.
    Row selectStar();
    /// Waits until the camera is still and every star is drawn, and returns the map's pixels.
    QImage settle();

    ScratchFolder folder;
    QString path = folder.filePath(u"home.galaxy"_s);
    Galaxy original;
    MainWindow window;
    MapView& map = child<MapView>(window);
    DialogScript dialogs;
};

/// Runs a test in the editor's application, with Qt's own file dialogs and with the settings in a scratch folder.
int runEditorTest(QObject& test, int argc, char** argv);

} // namespace starwright

#define EDITOR_TEST_MAIN(Test)                                                                                         \
    int main(int argc, char** argv)                                                                                    \
    {                                                                                                                  \
        Test test;                                                                                                     \
        return starwright::runEditorTest(test, argc, argv);                                                            \
    }
