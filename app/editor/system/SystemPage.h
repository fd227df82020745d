#pragma once

#include <QWidget>

class QLabel;
class QToolBar;

namespace starwright {

class BodyEdits;
class BodyOutline;
class LiveSky;
class SystemView;
class SystemVisit;
class TimeBar;

/// The middle of the window inside a system: the picture between the outline and the form, with the breadcrumb above
/// it and time below.
class SystemPage : public QWidget {
    Q_OBJECT

public:
    SystemPage(SystemVisit& visit, BodyEdits& edits, QWidget* parent = nullptr);

    SystemView& view() const { return *m_view; }
    BodyOutline& outline() const { return *m_outline; }

    /// Fills the bars above the outline and above the picture, and the menu of a right click.
    void setActions(const QList<QAction*>& forOutline, const QList<QAction*>& forPicture, QList<QAction*> forBody);

private:
    void layOut(QWidget* breadcrumb, QWidget* lock, QWidget* form);
    void connectEdits(BodyEdits& edits);
    void showStar();
    void showSystem();
    void showBody();
    void showContextMenu(QPoint globalPosition);

    SystemVisit& m_visit;
    SystemView* m_view;
    BodyOutline* m_outline;
    TimeBar* m_time;
    LiveSky* m_sky;
    QLabel* m_summary;
    QToolBar* m_outlineBar;
    QToolBar* m_pictureBar;
    QList<QAction*> m_bodyActions;
};

} // namespace starwright
