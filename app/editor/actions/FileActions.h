#pragma once

#include <QObject>

class QMenu;
class QWidget;

namespace starwright {

class ActionRegistry;
class Saving;
class Workspace;
struct Recipe;

/// The File menu: making, opening, saving, importing and exporting, and the list of recent files. Files that are
/// dropped on the window are opened or imported.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(ActionRegistry& actions, Workspace& workspace, QWidget* window);

    /// Opens a file in place of the galaxy, without asking. A file that cannot be opened changes nothing.
    void open(const QString& path);
    /// Puts the default galaxy in the window, as something to look at that need not be saved.
    void showDefaultGalaxy();
    /// Like `open`, but first offers to save any unsaved changes.
    void openAsking(const QString& path);
    /// Asks likewise, and shows a preset's galaxy. It can be made again, so it need not be saved until it is changed.
    void showPreset(const Recipe& recipe);
    /// The latest first.
    static QStringList recentFiles();
    /// Waits for any save that is running, and offers to save any unsaved changes. False if the user wants to keep
    /// working on them.
    bool mayDiscard();

    Saving& saving() { return *m_saving; }

private:
    void newGalaxy();
    bool generate(const Recipe& recipe);
    void openSample();
    void chooseAndOpen();
    void takeDropped(const QStringList& paths);
    void importFiles(const QStringList& paths);

    Workspace& m_workspace;
    QWidget* m_window;
    Saving* m_saving = nullptr;
};

} // namespace starwright
