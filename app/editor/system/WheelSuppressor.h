#pragma once

#include <QTimer>

namespace starwright {

/// Swallows the rest of a turn of the wheel or of a pinch, so that the turn that passed into or out of a system does
/// not go on to zoom the view that it arrives in.
class WheelSuppressor : public QObject {
    Q_OBJECT

public:
    /// The pause that ends a turn.
    static constexpr int pauseMs = 350;

    explicit WheelSuppressor(QObject* parent = nullptr);

    void suppressUntilPause();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTimer m_pause;
};

} // namespace starwright
