#include "editor/actions/ExportActions.h"

#include "core/Text.h"
#include "editor/actions/ActionRegistry.h"
#include "editor/dialogs/Messages.h"
#include "editor/exchange/ExportDialog.h"
#include "editor/exchange/Exporting.h"
#include "editor/shell/Workspace.h"
#include "ops/exporting/Export.h"
#include "ops/exporting/ExportConsent.h"
#include "ops/exporting/ExportPresets.h"

#include <QSettings>

namespace starwright {
namespace {

constexpr qsizetype maxBriefWarnings = 2;

} // namespace

ExportActions::ExportActions(ActionRegistry& actions, QMenu* menu, Workspace& workspace, QWidget* window)
    : QObject(window)
    , m_workspace(workspace)
    , m_window(window)
{
    actions.add(menu,
                {"export", tr("&Export…"), tr("Export stars for a game or a spreadsheet"), {Qt::CTRL | Qt::Key_E}},
                [this] { showDialog(); });
    actions.add(menu, {"repeat-export", tr("Repea&t Export"), tr("Run the last export again"), {Qt::Key_F7}},
                [this] { repeat(); });
    connect(&workspace.document(), &Document::replaced, this, [this] {
        m_lastUnstored.reset();
        m_refusedPaths.clear();
    });
}

void ExportActions::askAboutOnSaveExports(const Galaxy& saved)
{
    for (const ExportPreset& preset : saved.chart().exportPresets) {
        if (!preset.runsOnSave)
            continue;
        const QString place = consentPath(preset, m_workspace.document().path());
        if (!m_refusedPaths.contains(place) && !askToAllowExport(m_workspace, m_window, preset))
            m_refusedPaths.insert(place);
    }
}

void ExportActions::reportOnSaveExports(const Galaxy& saved, const QString& galaxyPath, const Result<Report>& report)
{
    QStringList paths;
    for (const ExportPreset& preset : saved.chart().exportPresets) {
        if (preset.runsOnSave)
            paths.append(exportPath(preset, galaxyPath));
    }
    if (report)
        showBriefly({withoutFolders(report.value(), paths).summary, report->warnings});
    else
        showBriefly({tr("The galaxy was saved, but not exported."), {report.error().message()}});
}

std::optional<ExportPreset> ExportActions::lastExport() const
{
    if (m_lastUnstored)
        return m_lastUnstored;
    const ExportPreset* preset = storedExport(m_workspace.galaxy().chart(), lastPresetName());
    return preset ? std::optional(*preset) : std::nullopt;
}

/// Changes to a ready-made preset are forgotten with the galaxy, so after that it is offered but not repeated.
ExportPreset ExportActions::dialogStart() const
{
    const Result<const ExportPreset*> preset = findExportPreset(m_workspace.galaxy().chart(), lastPresetName());
    return lastExport().value_or(preset ? *preset.value() : plainExport(m_workspace.galaxy()));
}

std::string ExportActions::lastPresetName() const
{
    return QSettings().value(lastPresetKey()).toString().toStdString();
}

QString ExportActions::lastPresetKey() const
{
    return QStringLiteral("lastExport/") + m_workspace.galaxy().header().identity.toString(QUuid::WithoutBraces);
}

void ExportActions::showDialog()
{
    ExportDialog dialog(m_workspace, dialogStart(), m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const ExportPreset& exported = dialog.exported();
    m_lastUnstored = storedExport(m_workspace.galaxy().chart(), exported.name) ? std::nullopt : std::optional(exported);
    if (exported.name.empty())
        QSettings().remove(lastPresetKey());
    else
        QSettings().setValue(lastPresetKey(), toQString(exported.name));
    if (dialog.report().warnings.size() > maxBriefWarnings)
        showReport(m_window, dialog.report());
    else
        showBriefly(dialog.report());
}

void ExportActions::repeat()
{
    const std::optional<ExportPreset> last = lastExport();
    if (!last) {
        showDialog();
    } else if (askToAllowExport(m_workspace, m_window, *last)) {
        if (const Result<Report> report = runExport(m_workspace, m_window, *last))
            showBriefly(report.value());
        else
            showError(m_window, tr("Nothing was exported."), report.error());
    }
}

void ExportActions::showBriefly(Report report)
{
    if (const qsizetype rest = report.warnings.size() - maxBriefWarnings; rest > 0) {
        report.warnings.resize(maxBriefWarnings);
        report.warnings.append(tr("File > Export shows %Ln more warning(s).", nullptr, int(rest)));
    }
    Q_EMIT m_workspace.reported(report);
}

} // namespace starwright
