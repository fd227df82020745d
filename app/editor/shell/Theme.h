#pragma once

#include <QIcon>

class QApplication;
class QLabel;

namespace starwright {

/// Gives the application its dark look, its font and its icon.
void applyTheme(QApplication& application);

/// One of our own icons, by its file's name.
QIcon themeIcon(const char* name);

/// Gives a control the look of one whose text has been refused, or takes that away.
void markRefused(QWidget& control, bool isRefused);

/// How a label looks. The names are those in theme.qss.
enum class LabelRole { Plain, Caption, Hint, Strong, Problem };

/// A label that never reads its text as HTML, so it is safe for users' text. Hints and problems wrap.
QLabel* makeLabel(LabelRole role, const QString& text = {}, QWidget* parent = nullptr);
void setRole(QLabel& label, LabelRole role);

} // namespace starwright
