#pragma once

#include "editor/saving/FileNotice.h"
#include "editor/saving/OutsideChanges.h"

namespace starwright {

class ExportActions;

/// Saves the galaxy in the background while the designer works on, and then runs its on-save exports. It never writes
/// over what another program has saved. When a save fails, or the file is in trouble, it offers the ways out.
class Saving : public QObject {
    Q_OBJECT

public:
    Saving(Workspace& workspace, ExportActions& exports, QWidget* window);

    /// Starts a save, or asks for another after the one that is running. False if the designer cancels.
    bool save();
    /// Asks for a name, and starts a save under it. False if the designer cancels.
    bool saveAs();
    /// Waits for the save and the exports that are under way. False if that save fails or is cancelled.
    bool finish();

    /// Whether a save or its exports are under way.
    bool isBusy() const { return m_saver.isBusy() || m_deferred.isWaiting() || m_exporter.isBusy(); }
    /// Whether the window holds anything that the file does not.
    bool hasUnsavedWork() const;
    const OutsideChanges& outsideChanges() const { return m_outside; }

    /// Takes a way out of the trouble that `outsideChanges` tells of.
    void remedy(FileRemedy remedy);

Q_SIGNALS:
    /// A few words for what is going on, such as "Saving…". Those that are not `lasting` should soon fade.
    void activityChanged(const QString& activity, bool lasting);
    /// The designer wants the galaxy at `path` in place of this one, and need not be asked again.
    void openWanted(const QString& path);

private:
    enum class Replacing { No, WhatIsNoCopy };

    bool chooseAndSave(const QString& suggestion);
    void start(const QString& path, Replacing replacing = Replacing::No);
    void succeed(const Galaxy& saved);
    void fail(const std::optional<FileNotice>& notice, const FileNews& news);
    bool take(FileRemedy remedy, const FileNews& news);
    void startExports(const Galaxy& galaxy, const QString& path);
    void showActivity();

    Workspace& m_workspace;
    ExportActions& m_exports;
    QWidget* m_window;
    OutsideChanges m_outside;
    bool m_isAnotherWanted = false;
    bool m_hasFailed = false;
    DeferredStep m_deferred;
    Worker m_exporter;
    Worker m_saver;
};

} // namespace starwright
