#pragma once

#include <QList>
#include <QObject>

#include <functional>

namespace starwright {

/// Runs a function when a control gets one of some keys, even a key that its window has another use for.
class KeyOverride : public QObject {
public:
    /// It belongs to `control`.
    KeyOverride(QObject* control, QList<Qt::Key> keys, std::function<void()> handler);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<Qt::Key> m_keys;
    std::function<void()> m_handler;
};

} // namespace starwright
