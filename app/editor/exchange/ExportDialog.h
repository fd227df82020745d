#pragma once

#include "editor/dialogs/FormDialog.h"
#include "editor/exchange/ExportSettingRows.h"
#include "ops/Outcome.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace starwright {

class ExportOptionRows;
class ExportPresetBar;
class ExportScopeRows;
class Workspace;

/// Exports in one of the registered formats, and keeps such settings in the galaxy as presets. It asks for a path if it
/// has none, and it asks before it writes to one that came with the galaxy's file.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    /// It starts on the settings of `start`. If those are no preset, it takes the selection or the filter's matches,
    /// and asks for a path.
    ExportDialog(Workspace& workspace, const ExportPreset& start, QWidget* parent);

    /// What was exported. It has a name if it is a preset as the galaxy holds it, or began as a ready-made one.
    const ExportPreset& exported() const { return m_exported; }
    const Report& report() const { return m_report; }

protected:
    bool run() override;
    /// Moves up as rows unfold, so that the buttons stay on the screen.
    void resizeEvent(QResizeEvent* event) override;

private:
    void addPathRow();
    const ExportFormat& format() const;
    bool writesFolder() const;
    /// Throws an Error if a setting cannot be read.
    ExportPreset preset() const;
    void showPreset(const ExportPreset& shown);
    /// Another format makes another export, which must not replace a preset that runs on every save.
    void leavePresetOfOtherFormat();
    void followFormat();
    bool choosePath();
    /// Asks for a path unless there is one that says where it starts. False if the user cancels.
    bool completePath();
    /// Asks for a name if `name` is empty. False if the user cancels. It throws if the settings cannot be kept.
    bool store(const std::string& name);

    Workspace& m_workspace;
    ExportPresetBar* m_presets;
    QComboBox* m_format;
    QLineEdit* m_path;
    QLabel* m_roundTripHint;
    ExportScopeRows* m_scope = nullptr;
    std::optional<ExportSettingRows> m_settings;
    ExportOptionRows* m_options = nullptr;
    QCheckBox* m_includesPrivate;
    QCheckBox* m_runsOnSave;
    QString m_lastPath;
    bool m_isPathFromFile = false;         ///< Whether it came from a stored preset, which anyone may have written.
    std::optional<ExportPreset> m_asShown; ///< What `preset` gave before the user changed anything.
    ExportPreset m_exported;
    Report m_report;
};

} // namespace starwright
