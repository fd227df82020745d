#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace starwright {

class SystemView;

/// Plays, pauses and scrubs the time of a system's view, and sets its speed.
///
/// The slider spans one lap of the selected body, or a year, and starts over as time passes its end.
class TimeBar : public QWidget {
    Q_OBJECT

public:
    explicit TimeBar(SystemView& view, QWidget* parent = nullptr);

    /// Sets how long the slider is; a year for a body that has no period.
    void setLapDays(double days);

private:
    void showDay();
    void scrubTo(int step);

    SystemView& m_view;
    QSlider* m_slider;
    QLabel* m_day;
    QComboBox* m_speed;
    double m_lapDays = 1;
};

/// A button that plays and pauses `view`, and shows which it will do.
QToolButton* makePlayButton(SystemView& view);

} // namespace starwright
