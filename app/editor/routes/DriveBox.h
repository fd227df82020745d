#pragma once

#include "model/Journey.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace starwright {

class LiveRoute;
class Workspace;

/// Chooses a drive: one that is saved, or a kind and a range. Its menu saves, renames and removes drives.
class DriveBox : public QWidget {
    Q_OBJECT

public:
    explicit DriveBox(Workspace& workspace);

    const Drive& drive() const { return m_drive; }
    void setDrive(const Drive& drive);
    /// Takes the route's drive as an edit, now and whenever that changes.
    void follow(const LiveRoute& route);
    /// Asks for a name, and saves the drive under it.
    void save();

Q_SIGNALS:
    void edited(const starwright::Drive& drive);

private:
    QWidget* makeMenuButton();
    void choose(int index);
    void edit(const Drive& drive);
    void rename();
    void showDrive();

    Workspace& m_workspace;
    Drive m_drive;
    std::string m_lastName; ///< Of the saved drive that was last shown, to offer when a changed one is saved.
    QComboBox* m_list;
    QDoubleSpinBox* m_range;
};

} // namespace starwright
