#pragma once

#include "model/ExportPreset.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace starwright {

class Workspace;

/// Lists the galaxy's export presets and then the ready-made ones, with buttons to save, rename and remove, each of
/// which is an undo step, and one to copy the command that runs a preset.
class ExportPresetBar : public QWidget {
    Q_OBJECT

public:
    explicit ExportPresetBar(Workspace& workspace, QWidget* parent = nullptr);

    /// Lists the presets anew, with that of this name as the current one, or else none.
    void showPresets(const std::string& name);
    /// Empty while no preset is chosen.
    std::string name() const;
    /// The current preset, if it is one of the galaxy's.
    const ExportPreset* stored() const;
    /// Asks for a name to save under, and for leave to replace another preset of that name. Empty if the user cancels.
    std::string askForName();

Q_SIGNALS:
    void chosen(const starwright::ExportPreset& preset);
    void saveWanted();

private:
    void rename();
    void remove();
    void copyCommand();
    void enableButtons();

    Workspace& m_workspace;
    QComboBox* m_list;
    QToolButton* m_rename;
    QToolButton* m_remove;
    QToolButton* m_copyCommand;
};

} // namespace starwright
