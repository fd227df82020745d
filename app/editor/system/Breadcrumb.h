#pragma once

#include <QWidget>

class QHBoxLayout;
class QToolButton;

namespace starwright {

class SystemVisit;

/// Where the view is: galaxy, sector, star and selected body, each a button that goes there.
class Breadcrumb : public QWidget {
    Q_OBJECT

public:
    explicit Breadcrumb(SystemVisit& visit, QWidget* parent = nullptr);

Q_SIGNALS:
    void starClicked();
    void bodyClicked();

private:
    /// `command` is the id of one that does the same, whose key the tooltip names.
    QToolButton* addCrumb(const char* name, const QString& help, const char* command = nullptr);
    void showCrumb(QToolButton* crumb, const QString& text);
    void refresh();
    void goToSector();

    SystemVisit& m_visit;
    QHBoxLayout* m_row;
    QToolButton* m_galaxy;
    QToolButton* m_sector;
    QToolButton* m_star;
    QToolButton* m_body;
};

} // namespace starwright
