#pragma once

#include "core/Result.h"
#include "model/ExportPreset.h"
#include "ops/Outcome.h"

#include <QObject>
#include <QSet>

class QMenu;
class QWidget;

namespace starwright {

class ActionRegistry;
class Galaxy;
class Workspace;

/// The ways in which an export starts: from its dialog, by repeating the last one, and by saving the galaxy.
class ExportActions : public QObject {
    Q_OBJECT

public:
    /// Appends its actions to `menu`.
    ExportActions(ActionRegistry& actions, QMenu* menu, Workspace& workspace, QWidget* window);

    /// Asks, once, about each path that the user has not agreed to among the presets that export on every save.
    void askAboutOnSaveExports(const Galaxy& saved);
    /// Tells what those exports have done.
    void reportOnSaveExports(const Galaxy& saved, const QString& galaxyPath, const Result<Report>& report);

private:
    std::optional<ExportPreset> lastExport() const;
    ExportPreset dialogStart() const;
    std::string lastPresetName() const;
    QString lastPresetKey() const;
    void showDialog();
    void repeat();
    void showBriefly(Report report);

    Workspace& m_workspace;
    QWidget* m_window;
    std::optional<ExportPreset> m_lastUnstored; ///< The last export, if it was no stored preset.
    QSet<QString> m_refusedPaths;
};

} // namespace starwright
