#pragma once

#include <QObject>

#include <functional>

namespace starwright {

/// Follows what is typed over a value in a text control. Leaving the control commits it, Escape drops it, and Undo and
/// Redo are the window's unless there is typing for them to work on.
class Typing : public QObject {
public:
    struct Host {
        std::function<QString()> text;
        std::function<bool()> canRedo;
        std::function<void()> commit;
        std::function<void()> drop;
    };

    explicit Typing(Host host);

    void watch(QWidget& control);
    /// Whether the text differs from that of the value.
    bool isUnderWay() const { return m_host.text() != m_valueText; }
    /// Takes the present text for that of the value, and returns the one before.
    QString settle();

protected:
    bool eventFilter(QObject* control, QEvent* event) override;

private:
    Host m_host;
    QString m_valueText;
};

} // namespace starwright
