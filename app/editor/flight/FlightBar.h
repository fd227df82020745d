#pragma once

#include <QToolBar>

class QLabel;
class QProgressBar;

namespace starwright {

class Flight;

/// The strip below a flight: its commands, its speed, how far it has come, and what the autopilot says.
class FlightBar : public QToolBar {
    Q_OBJECT

public:
    /// It shows itself only during a flight.
    FlightBar(Flight& flight, const QList<QAction*>& commands, QWidget* parent = nullptr);

private:
    void addSpeed();
    void showProgress();

    Flight& m_flight;
    QProgressBar* m_progress;
    QLabel* m_status;
};

} // namespace starwright
