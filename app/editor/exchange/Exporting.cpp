#include "editor/exchange/Exporting.h"

#include "core/Text.h"
#include "editor/dialogs/JobDialog.h"
#include "editor/dialogs/Messages.h"
#include "editor/shell/Workspace.h"
#include "formats/Formats.h"
#include "ops/exporting/Export.h"
#include "ops/exporting/ExportConsent.h"

#include <QDir>

#include <algorithm>

namespace starwright {

ExportPreset plainExport(const Galaxy& galaxy)
{
    for (const SourceFile& source : galaxy.chart().sourceFiles) {
        if (findExportFormat(source.format, {}))
            return {.format = source.format};
    }
    return {.format = exportFormats().front().id};
}

const ExportPreset* storedExport(const Chart& chart, std::string_view name)
{
    const auto found = std::ranges::find(chart.exportPresets, foldCase(name),
                                         [](const ExportPreset& preset) { return foldCase(preset.name); });
    return found == chart.exportPresets.end() ? nullptr : &*found;
}

bool askToAllowExport(Workspace& workspace, QWidget* parent, const ExportPreset& preset)
{
    const QString galaxyPath = workspace.document().path();
    if (isExportAgreed(workspace.galaxy(), preset, galaxyPath))
        return true;
    const QString path = consentPath(preset, galaxyPath);
    QStringList lines{QDir::toNativeSeparators(path)};
    if (QFileInfo(path).isFile())
        lines.append(Tr::tr("This file exists, and would be replaced."));
    if (preset.runsOnSave)
        lines.append(Tr::tr("The preset exports each time that you save the galaxy."));
    const QString question = preset.name.empty()
                                 ? Tr::tr("Export to this place?")
                                 : Tr::tr("Let the preset \"%1\" write here?").arg(toQString(preset.name));
    // The question can come unbidden, during a save, so a stray Enter must not agree.
    if (!confirm(parent, question, lines.join(u"\n\n"), Tr::tr("Allow"), QMessageBox::Cancel))
        return false;
    if (const Result<Done> recorded = agreeToExport(workspace.galaxy(), preset, galaxyPath); !recorded)
        showError(parent, Tr::tr("You will be asked again."), recorded.error());
    return true;
}

Result<Report> runExport(Workspace& workspace, QWidget* parent, const ExportPreset& preset)
{
    const QString galaxyPath = workspace.document().path();
    const Result<Report> report =
        runJob(parent, Tr::tr("Exporting"), [&, galaxy = workspace.galaxy()](Progress& progress) {
            return exportGalaxy(galaxy, preset, galaxyPath, progress);
        });
    if (!report)
        return report.error();
    return withoutFolders(report.value(), {exportPath(preset, galaxyPath)});
}

} // namespace starwright
