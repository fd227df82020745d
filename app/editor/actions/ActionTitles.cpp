#include "editor/actions/ActionTitles.h"

#include <QAction>
#include <QRegularExpression>

namespace starwright {

using namespace Qt::StringLiterals;

QString plainTitle(QString text)
{
    static const QRegularExpression accessKey(uR"(\(&[^&]\)|&(.))"_s);
    return text.replace(accessKey, uR"(\1)"_s);
}

void keepTitlePlain(QAction& action)
{
    const auto follow = [&action, shown = QString()]() mutable {
        if (std::exchange(shown, action.text()) != action.text() && shown.contains(u"(&"))
            action.setIconText(plainTitle(shown));
    };
    QObject::connect(&action, &QAction::changed, &action, follow);
    Q_EMIT action.changed();
}

} // namespace starwright
