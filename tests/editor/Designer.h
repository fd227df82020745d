#pragma once

#include "SystemFixture.h"

namespace starwright {

/// The editor's window, with the gestures of which a day's work is made.
struct Designer : SystemFixture {
    /// The first star of this name. Throws an Error if there is none.
    Row star(std::string_view name);
    StarSet matches(std::string_view query);
    std::int64_t count(std::string_view query) { return matches(query).count(); }
    QWidget& control(const char* name) const { return child<QWidget>(window, name); }

    /// Takes the first place that the search box finds for what it holds, and waits until the camera is there.
    void takeFirstFound();
    void goTo(const QString& name);
    /// Leaves any tool, selects nothing, and shows the whole galaxy from above.
    void lookAtAll();
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    /// Types over the text of a control of `parent`, and presses Enter.
    void fill(const QWidget& parent, const char* name, const QString& text);
    /// The same for a field of Star Properties, to which it scrolls first.
    void set(const char* name, const QString& text);
    QWidget& scrollTo(const char* fieldName) const;
    void filterBy(const QString& query);
    /// Types `name` into the next dialog that asks for one.
    void expectName(const QString& name);
};

/// Types into a control of a dialog, and leaves it without pressing Enter, which would close the dialog.
void fillIn(const QDialog& dialog, const char* name, const QString& text);

} // namespace starwright
