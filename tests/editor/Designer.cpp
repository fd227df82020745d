#include "Designer.h"

#include "core/Text.h"
#include "query/Names.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QScrollArea>

namespace starwright {

Row Designer::star(std::string_view name)
{
    const std::vector<Row> rows = starsNamed(galaxy(), name).rows();
    return rows.empty() ? throw Error(u"There is no star \"%1\"."_s.arg(toQString(name))) : rows.front();
}

StarSet Designer::matches(std::string_view query)
{
    return scopeOf(galaxy(), query)->stars;
}

void Designer::takeFirstFound()
{
    press(Qt::Key_Return);
    QTRY_VERIFY(child<QLineEdit>(window, "search").text().isEmpty());
    settle();
}

void Designer::goTo(const QString& name)
{
    typeInto(control("search"), name);
    takeFirstFound();
}

void Designer::lookAtAll()
{
    map.setFocus();
    for (const Qt::Key key : {Qt::Key_V, Qt::Key_Escape, Qt::Key_1, Qt::Key_Home})
        press(key);
    settle();
}

void Designer::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    mouse(QTest::MousePress, from, modifiers);
    mouse(QTest::MouseMove, (from + to) / 2, modifiers);
    mouse(QTest::MouseMove, to, modifiers);
    mouse(QTest::MouseRelease, to, modifiers);
}

void Designer::fill(const QWidget& parent, const char* name, const QString& text)
{
    typeInto(child<QWidget>(parent, name), text);
    press(Qt::Key_Return);
}

void Designer::set(const char* name, const QString& text)
{
    scrollTo(name);
    enter(name, text);
}

QWidget& Designer::scrollTo(const char* fieldName) const
{
    QCoreApplication::processEvents();
    QWidget& wanted = field(fieldName);
    for (QWidget* holder = &wanted; holder; holder = holder->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(holder))
            area->ensureWidgetVisible(&wanted);
    }
    return wanted;
}

void Designer::filterBy(const QString& query)
{
    fill(window, "filterQuery", query);
    QTRY_VERIFY(window.workspace().filter().matches() == matches(query.toStdString()));
}

void Designer::expectName(const QString& name)
{
    dialogs.expect<QInputDialog>([name](QInputDialog& dialog) {
        typeInto(child<QLineEdit>(dialog), name);
        clickButton(dialog, u"OK"_s);
    });
}

void fillIn(const QDialog& dialog, const char* name, const QString& text)
{
    auto& control = child<QWidget>(dialog, name);
    typeInto(control, text);
    control.clearFocus();
    while (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
}

} // namespace starwright
