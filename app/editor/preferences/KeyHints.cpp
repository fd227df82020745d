#include "editor/preferences/KeyHints.h"

#include "editor/actions/ActionRegistry.h"

#include <QApplication>
#include <QWidget>

namespace starwright {
namespace {

class KeyFollower : public QObject {
public:
    KeyFollower(QWidget* owner, std::function<void()> showKeys)
        : QObject(owner)
        , m_showKeys(std::move(showKeys))
    {
        owner->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
            m_showKeys();
        return false;
    }

private:
    std::function<void()> m_showKeys;
};

} // namespace

QString keyOf(const char* id)
{
    for (const QWidget* window : QApplication::topLevelWidgets()) {
        const auto* actions = window->findChild<ActionRegistry*>({}, Qt::FindDirectChildrenOnly);
        if (const QAction* action = actions ? actions->findChild<QAction*>(QLatin1StringView(id)) : nullptr)
            return action->shortcut().isEmpty() ? action->iconText()
                                                : action->shortcut().toString(QKeySequence::NativeText);
    }
    return {};
}

void followKeys(QWidget* owner, std::function<void()> showKeys)
{
    new KeyFollower(owner, std::move(showKeys));
}

} // namespace starwright
