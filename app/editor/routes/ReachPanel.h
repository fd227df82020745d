#pragma once

#include "model/Journey.h"

#include <QWidget>

class QLabel;
class QSlider;
class QSpinBox;

namespace starwright {

class DriveBox;
class TextTableModel;
class LiveReach;
class LiveRoute;
class StopEdit;
class Workspace;

/// The Reach dock: a star, a drive and a slider for its range, beside how many stars each jump adds. Its drive follows
/// the route's, and can be changed without changing that.
class ReachPanel : public QWidget {
    Q_OBJECT

public:
    ReachPanel(Workspace& workspace, const LiveRoute& route);

    const LiveReach& reach() const { return *m_reach; }
    void setStart(StarId star);
    /// It searches only while it is active, which is while its dock can be seen.
    void setActive(bool isActive);

private:
    QWidget* makeForm();
    void centerSliderOn(const Drive& drive);
    void slide(int position);
    void ask();
    void showAnswer();

    Workspace& m_workspace;
    LiveReach* m_reach;
    StopEdit* m_startEdit;
    DriveBox* m_drive;
    QSlider* m_slider;
    QSpinBox* m_maxJumps;
    QLabel* m_status;
    TextTableModel* m_counts;
    StarId m_start{};
    double m_middleRangeLy = 1; ///< At the middle of the slider.
    bool m_isActive = false;
};

} // namespace starwright
