#include "editor/exchange/ExportPresetBar.h"

#include "core/Text.h"
#include "editor/controls/IconButton.h"
#include "editor/dialogs/Messages.h"
#include "editor/exchange/Exporting.h"
#include "editor/shell/Workspace.h"
#include "ops/exporting/ExportPresets.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHBoxLayout>

namespace starwright {
namespace {

/// `text` as one word that a POSIX shell takes literally.
QString shellWord(QString text)
{
    return u'\'' + text.replace(u'\'', QStringLiteral("'\\''")) + u'\'';
}

} // namespace

ExportPresetBar::ExportPresetBar(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_list(new QComboBox)
    , m_rename(makeIconButton("presetRename", "rename", tr("Rename this preset")))
    , m_remove(makeIconButton("presetRemove", "delete-star", tr("Remove this preset from the galaxy")))
    , m_copyCommand(
          makeIconButton("presetCommand", "copy", tr("Copy the command that runs this preset, for a build script")))
{
    m_list->setObjectName("exportPresets");
    m_list->setAccessibleName(tr("Preset"));
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* save = makeIconButton("presetSave", "save", tr("Keep these settings in the galaxy, as a preset"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    row->addWidget(m_list, 1);
    for (QToolButton* button : {save, m_rename, m_remove, m_copyCommand})
        row->addWidget(button);

    connect(m_list, &QComboBox::activated, this, [this] {
        enableButtons();
        const Result<const ExportPreset*> preset = findExportPreset(m_workspace.galaxy().chart(), name());
        Q_EMIT chosen(preset ? *preset.value() : plainExport(m_workspace.galaxy()));
    });
    connect(save, &QToolButton::clicked, this, &ExportPresetBar::saveWanted);
    connect(m_rename, &QToolButton::clicked, this, &ExportPresetBar::rename);
    connect(m_remove, &QToolButton::clicked, this, &ExportPresetBar::remove);
    connect(m_copyCommand, &QToolButton::clicked, this, &ExportPresetBar::copyCommand);
}

void ExportPresetBar::showPresets(const std::string& name)
{
    const Chart& chart = m_workspace.galaxy().chart();
    m_list->clear();
    m_list->addItem(tr("None"));
    for (const ExportPreset& preset : chart.exportPresets) {
        const QString text = toQString(preset.name);
        m_list->addItem(preset.runsOnSave ? tr("%1 (on every save)").arg(text) : text, text);
    }
    for (const ExportPreset& preset : readyMadePresets()) {
        if (!storedExport(chart, preset.name))
            m_list->addItem(tr("%1 (ready-made)").arg(toQString(preset.name)), toQString(preset.name));
    }
    m_list->setCurrentIndex(std::max(0, m_list->findData(toQString(name), Qt::UserRole, Qt::MatchFixedString)));
    enableButtons();
}

std::string ExportPresetBar::name() const
{
    return m_list->currentData().toString().toStdString();
}

const ExportPreset* ExportPresetBar::stored() const
{
    return storedExport(m_workspace.galaxy().chart(), name());
}

std::string ExportPresetBar::askForName()
{
    const QString text = askForText(this, tr("Save Export Preset"), tr("The preset's name:"), toQString(name()))
                             .value_or(QString())
                             .simplified();
    const ExportPreset* namesake = storedExport(m_workspace.galaxy().chart(), text.toStdString());
    const bool mayUse = !namesake || namesake == stored()
                        || confirm(this, tr("Replace the preset \"%1\"?").arg(text),
                                   tr("The galaxy already has a preset of this name."), tr("Replace"));
    return mayUse ? text.toStdString() : std::string();
}

void ExportPresetBar::rename()
{
    const std::optional<QString> text =
        askForText(this, tr("Rename Export Preset"), tr("The preset's name:"), toQString(name()));
    if (!text)
        return;
    const std::string newName = text->simplified().toStdString();
    const Result<Outcome> outcome = renameExportPreset(m_workspace.galaxy(), name(), newName);
    if (!outcome) {
        showError(this, tr("The preset was not renamed."), outcome.error());
        return;
    }
    m_workspace.perform(outcome);
    showPresets(newName);
}

void ExportPresetBar::remove()
{
    if (!m_workspace.perform(removeExportPreset(m_workspace.galaxy(), name())))
        return;
    showPresets({});
    Q_EMIT chosen(plainExport(m_workspace.galaxy()));
}

void ExportPresetBar::copyCommand()
{
    QGuiApplication::clipboard()->setText(
        QStringLiteral("starwright-cli export %1 --preset=%2")
            .arg(shellWord(m_workspace.document().path()), shellWord(toQString(name()))));
    Q_EMIT m_workspace.reported({m_workspace.document().isModified()
                                     ? tr("Copied the command. It reads the galaxy's file, so save before you run it.")
                                     : tr("Copied the command.")});
}

void ExportPresetBar::enableButtons()
{
    m_rename->setEnabled(stored() != nullptr);
    m_remove->setEnabled(stored() != nullptr);
    m_copyCommand->setEnabled(stored() != nullptr && !m_workspace.document().path().isEmpty());
}

} // namespace starwright
