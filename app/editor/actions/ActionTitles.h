#pragma once

#include <QString>

class QAction;

namespace starwright {

/// `text` without its access key, which a translation into Chinese appends in brackets, as in "选择(&S)".
QString plainTitle(QString text);

/// Keeps such brackets out of the action's `iconText`, in which Qt would leave "(S)".
void keepTitlePlain(QAction& action);

} // namespace starwright
