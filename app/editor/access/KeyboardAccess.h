#pragma once

#include <QObject>
#include <QPointer>

class QApplication;

namespace starwright {

class FocusRing;

/// Makes every window of the application fit for the keyboard and for screen readers, so that no panel or dialog has
/// to.
///
/// Tab goes through the controls in reading order, and each control has a name. From the first Tab or F6 until the next
/// click, the control that has the keyboard is ringed and scrolled into view.
class KeyboardAccess : public QObject {
    Q_OBJECT

public:
    explicit KeyboardAccess(QApplication& application);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void ring(QWidget* control);

    QPointer<FocusRing> m_ring;
    bool m_isOnKeys = false; ///< A key has been pressed since the last click.
    bool m_showsFocus = false;
};

} // namespace starwright
