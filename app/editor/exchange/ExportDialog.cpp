#include "editor/exchange/ExportDialog.h"

#include "core/Text.h"
#include "editor/controls/IconButton.h"
#include "editor/dialogs/FileChoosers.h"
#include "editor/dialogs/JobDialog.h"
#include "editor/dialogs/Messages.h"
#include "editor/exchange/ExportOptionRows.h"
#include "editor/exchange/ExportPresetBar.h"
#include "editor/exchange/ExportScopeRows.h"
#include "editor/exchange/Exporting.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "ops/exporting/Export.h"
#include "ops/exporting/ExportConsent.h"
#include "ops/exporting/ExportPresets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>

#include <algorithm>

namespace starwright {
namespace {

/// `path` with the format's extension in place of any other format's, or without one if it is to be a folder.
QString fittedPath(QString path, const ExportFormat& format, bool isFolder)
{
    const QString suffix = QFileInfo(path).suffix();
    const auto hasSuffix = [&](const FileFormat& any) { return any.extensions.contains(suffix, Qt::CaseInsensitive); };
    if (path.isEmpty() || (!isFolder && hasSuffix(format)))
        return path;
    if (std::ranges::any_of(exportFormats(), hasSuffix))
        path.chop(suffix.size() + 1);
    return isFolder ? path : path + u'.' + format.extensions.front();
}

bool wasImportedFrom(const Galaxy& galaxy, const ExportFormat& format)
{
    return std::ranges::count(galaxy.chart().sourceFiles, format.id, &SourceFile::format) > 0;
}

} // namespace

ExportDialog::ExportDialog(Workspace& workspace, const ExportPreset& start, QWidget* parent)
    : FormDialog(tr("Export"), tr("Export"), parent)
    , m_workspace(workspace)
    , m_presets(new ExportPresetBar(workspace))
    , m_format(new QComboBox)
    , m_path(new QLineEdit)
    , m_roundTripHint(makeLabel(LabelRole::Hint, tr("The imported files are written back, changed only where you "
                                                    "edited. The settings below shape only what is written anew.")))
    , m_includesPrivate(new QCheckBox(tr("Include private fields, such as notes")))
    , m_runsOnSave(new QCheckBox(tr("Export on every save")))
{
    m_format->setObjectName("exportFormat");
    m_format->setMinimumWidth(490);
    m_format->setMaxVisibleItems(20);
    for (const ExportFormat& format : exportFormats())
        m_format->addItem(format.label);
    m_runsOnSave->setToolTip(tr("Keeps these settings as a preset, which runs each time that the galaxy is saved"));
    form().addRow(tr("Preset"), m_presets);
    form().addRow(tr("Format"), m_format);
    addPathRow();
    m_scope = new ExportScopeRows(workspace, form());
    m_roundTripHint->setObjectName("roundTripHint");
    form().addRow(QString(), m_roundTripHint);
    m_settings.emplace(form());
    form().addRow(QString(), m_includesPrivate);
    form().addRow(QString(), m_runsOnSave);
    m_options = new ExportOptionRows(workspace.galaxy(), form());

    connect(m_presets, &ExportPresetBar::chosen, this, &ExportDialog::showPreset);
    connect(m_presets, &ExportPresetBar::saveWanted, this, [this] {
        if (const Result<bool> isStored = attempt([this] { return store({}); }); !isStored)
            showError(this, tr("The preset was not saved."), isStored.error());
    });
    const auto fitPath = [this] {
        followFormat();
        m_path->setText(fittedPath(m_path->text(), format(), writesFolder()));
    };
    connect(m_format, &QComboBox::activated, this, &ExportDialog::leavePresetOfOtherFormat);
    connect(m_format, &QComboBox::activated, this, fitPath);
    connect(m_options, &ExportOptionRows::perSectorChanged, this, fitPath);
    connect(m_scope, &ExportScopeRows::changed, this, [this] { setReady(bool(m_scope->query())); });
    m_presets->showPresets(start.name);
    showPreset(start);
    if (start.name.empty()) {
        m_lastPath = m_path->text();
        m_path->clear();
    }
}

bool ExportDialog::run()
{
    preset(); // A faulty setting is refused before any question.
    if (!completePath())
        return false;
    // An export can run on every save only as a preset.
    const ExportPreset* old = m_presets->stored();
    if ((m_runsOnSave->isChecked() || (old && old->runsOnSave)) && (!old || preset() != m_asShown)) {
        if (!store(m_presets->name()))
            return false;
    }

    const ExportPreset* stored = m_presets->stored();
    const bool isAsStored = stored && preset() == m_asShown;
    ExportPreset wanted = isAsStored ? *stored : preset();
    wanted.name = m_presets->name();
    const QString path = exportPath(wanted, m_workspace.document().path());
    if ((m_isPathFromFile || QFileInfo(path).isFile()) && !askToAllowExport(m_workspace, this, wanted))
        return false;
    m_report = runExport(m_workspace, this, wanted).value();
    std::ignore = agreeToExport(m_workspace.galaxy(), wanted, m_workspace.document().path()); // Or it asks next time.
    m_exported = wanted;
    if (!isAsStored)
        m_exported.path = path.toStdString();
    if (stored && !isAsStored)
        m_exported.name.clear();
    return true;
}

void ExportDialog::resizeEvent(QResizeEvent* event)
{
    FormDialog::resizeEvent(event);
    const QRect room = screen()->availableGeometry();
    if (const int excessPx = frameGeometry().bottom() - room.bottom(); isVisible() && excessPx > 0)
        move(x(), std::max(room.top(), y() - excessPx));
}

void ExportDialog::addPathRow()
{
    m_path->setObjectName("exportPath");
    m_path->setAccessibleName(tr("Where to write"));
    QToolButton* browse = makeIconButton("exportBrowse", "folder", tr("Choose where to write"));
    auto* row = new QHBoxLayout;
    row->setSpacing(1);
    row->addWidget(m_path, 1);
    row->addWidget(browse);
    form().addRow(tr("Write to"), row);
    connect(browse, &QToolButton::clicked, this, &ExportDialog::choosePath);
    connect(m_path, &QLineEdit::textEdited, this, [this] { m_isPathFromFile = false; });
    m_path->setToolTip(tr("A path that is not absolute starts from the galaxy's folder"));
}

const ExportFormat& ExportDialog::format() const
{
    return exportFormats()[m_format->currentIndex()];
}

bool ExportDialog::writesFolder() const
{
    return format().writesFolderFor({.isPerSector = m_options->isPerSector()});
}

ExportPreset ExportDialog::preset() const
{
    ExportPreset preset{.format = format().id,
                        .path = QDir::fromNativeSeparators(m_path->text().trimmed()).toStdString(),
                        .where = m_scope->query().value(),
                        .includesPrivate = m_includesPrivate->isChecked(),
                        .runsOnSave = m_runsOnSave->isChecked(),
                        .settings = m_settings->values(format())};
    m_options->fill(preset);
    return preset;
}

void ExportDialog::showPreset(const ExportPreset& shown)
{
    const Result<const ExportFormat*> known = findExportFormat(shown.format, toQString(shown.path));
    m_format->setCurrentIndex(known ? int(known.value() - exportFormats().data()) : 0);
    m_path->setText(QDir::toNativeSeparators(toQString(shown.path)));
    m_isPathFromFile = m_presets->stored() != nullptr;
    m_scope->setQuery(shown.where);
    // A game's own files would lose every system that is not exported.
    if (shown.name.empty() && !wasImportedFrom(m_workspace.galaxy(), format()))
        m_scope->followWorkspace();
    m_settings->setValues(shown.settings);
    m_includesPrivate->setChecked(shown.includesPrivate);
    m_runsOnSave->setChecked(shown.runsOnSave);
    m_options->showPreset(shown);
    followFormat();
    const Result<ExportPreset> asShown = attempt([this] { return preset(); });
    m_asShown = asShown && known ? std::optional(asShown.value()) : std::nullopt;
}

void ExportDialog::leavePresetOfOtherFormat()
{
    const Result<const ExportPreset*> chosen = findExportPreset(m_workspace.galaxy().chart(), m_presets->name());
    if (chosen && chosen.value()->format != format().id) {
        m_presets->showPresets({});
        m_runsOnSave->setChecked(false);
    }
}

void ExportDialog::followFormat()
{
    form().setRowVisible(m_roundTripHint, wasImportedFrom(m_workspace.galaxy(), format()));
    m_settings->showFormat(format());
    m_options->showFormat(format());
    m_path->setPlaceholderText(writesFolder() ? tr("Ask for a folder") : tr("Ask for a file"));
}

bool ExportDialog::choosePath()
{
    const QString galaxyPath = m_workspace.document().path();
    QString path = m_path->text().trimmed().isEmpty() ? m_lastPath : m_path->text().trimmed();
    if (writesFolder()) {
        path = chooseFolder(this, tr("Export to a Folder"));
    } else {
        const QString suggestion = path.isEmpty() ? suggestedName(galaxyPath, format().extensions.front())
                                                  : fittedPath(QFileInfo(path).fileName(), format(), false);
        path = chooseFileToWrite(this, windowTitle(), format().fileFilter(), suggestion);
    }
    if (path.isEmpty())
        return false;
    m_path->setText(QDir::toNativeSeparators(path));
    m_isPathFromFile = false;
    // The file dialog has asked about replacing. Without the record, the user is only asked once more.
    std::ignore = agreeToExport(m_workspace.galaxy(), {.path = path.toStdString()}, galaxyPath);
    return true;
}

bool ExportDialog::completePath()
{
    const QString path = m_path->text().trimmed();
    if (path.isEmpty() || (QDir::isRelativePath(path) && m_workspace.document().path().isEmpty()))
        return choosePath();
    if (!m_isPathFromFile && !writesFolder() && QFileInfo(path).suffix().isEmpty())
        m_path->setText(fittedPath(path, format(), false));
    return true;
}

bool ExportDialog::store(const std::string& name)
{
    if (!completePath())
        return false;
    ExportPreset kept = preset();
    kept.name = name.empty() ? m_presets->askForName() : name;
    if (kept.name.empty())
        return false;
    const QString galaxyPath = m_workspace.document().path();
    const QString path = exportPath(kept, galaxyPath);
    if (!m_isPathFromFile)
        kept.path = presetPath(path, galaxyPath);
    Outcome outcome = runJob(this, windowTitle(), [&, galaxy = m_workspace.galaxy()](Progress&) {
                          return saveExportPreset(galaxy, kept);
                      }).value();
    // The user has chosen this path, but may not know of a file that is there.
    if (!m_isPathFromFile && !QFileInfo(path).isFile())
        agreeToExport(m_workspace.galaxy(), kept, galaxyPath).value();
    m_workspace.document().apply(std::move(outcome.changes));
    m_presets->showPresets(kept.name);
    showPreset(*m_presets->stored());
    return true;
}

} // namespace starwright
