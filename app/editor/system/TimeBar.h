#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace starwright {

class SystemView;
struct Body;
struct StarSystem;

/// Plays, pauses and scrubs the time of a system's view, and sets its speed.
///
/// The slider spans one lap of a body, says how long that is, and starts over as time passes its end.
class TimeBar : public QWidget {
    Q_OBJECT

public:
    explicit TimeBar(SystemView& view, QWidget* parent = nullptr);

    /// Spans one orbit of `body`. If it is null or has no period, that of the outermost planet, or else a year.
    void spanOrbitOf(const StarSystem& system, const Body* body);

private:
    void showDay();
    void scrubTo(int step);

    SystemView& m_view;
    QSlider* m_slider;
    QLabel* m_span;
    QLabel* m_day;
    QComboBox* m_speed;
    double m_lapDays = 1;
};

/// A button that plays and pauses `view`, and shows which it will do.
QToolButton* makePlayButton(SystemView& view);

} // namespace starwright
