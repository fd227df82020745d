#pragma once

#include <QFrame>

class QCheckBox;
class QLabel;
class QPushButton;

namespace starwright {

class ActionRegistry;
class FileActions;
class PresetGallery;
class Workspace;

/// The ways to begin, in a strip below the live map: the presets as pictures, the sample, Open, Import and the recent
/// files. It goes at a click, at Escape, or when another galaxy comes.
class WelcomePage : public QFrame {
    Q_OBJECT

public:
    /// It starts hidden. `mapPage` must have a layout, and gets the keyboard when the welcome goes.
    WelcomePage(Workspace& workspace, ActionRegistry& actions, FileActions& files, QWidget* mapPage);

    /// Whether the user has left it on for when Starwright starts with no file.
    static bool isWantedAtStart();

    void present();
    void dismiss();

Q_SIGNALS:
    void presenceChanged(bool isPresent);

protected:
    /// Takes Escape from anywhere on the map's page.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeHeading();
    QLayout* makeButtons(ActionRegistry& actions);
    void listRecentFiles();

    FileActions& m_files;
    QLabel* m_advice;
    PresetGallery* m_gallery;
    QCheckBox* m_atStart;
    QPushButton* m_sample = nullptr;
    QWidget* m_recent;
};

} // namespace starwright
