#include "ops/exporting/ExportConsent.h"

#include "core/Text.h"
#include "formats/Formats.h"
#include "formats/StagedFiles.h"
#include "ops/exporting/Export.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

QSettings record()
{
    return QSettings(QSettings::IniFormat, QSettings::UserScope, u"Starwright"_s, u"agreed-exports"_s);
}

/// A path is no key, since QSettings gives its slashes a meaning.
QString keyOf(const Galaxy& galaxy, const QString& path)
{
    return galaxy.header().identity.toString(QUuid::WithoutBraces) + u'/'
           + QString::fromLatin1(QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256).toHex());
}

bool isAbsentOrOurs(const QString& path, const ExportFormat& format)
{
    constexpr qint64 openingBytes = 4096;
    QFile file(path);
    return !file.exists()
           || (QFileInfo(path).isFile() && format.isOwnOpening && file.open(QIODevice::ReadOnly)
               && format.isOwnOpening(file.read(openingBytes)));
}

} // namespace

QString consentPath(const ExportPreset& preset, const QString& galaxyPath)
{
    return resolvedPath(exportPath(preset, galaxyPath));
}

bool isExportAgreed(const Galaxy& galaxy, const ExportPreset& preset, const QString& galaxyPath)
{
    return record().contains(keyOf(galaxy, consentPath(preset, galaxyPath)));
}

Result<Done> agreeToExport(const Galaxy& galaxy, const ExportPreset& preset, const QString& galaxyPath)
{
    const QString path = consentPath(preset, galaxyPath);
    QSettings settings = record();
    settings.setValue(keyOf(galaxy, path), path);
    settings.sync();
    if (settings.status() != QSettings::NoError)
        return Error(Tr::tr("Your agreement to the export cannot be recorded in %1.").arg(settings.fileName()));
    return Done();
}

bool isHarmlessExport(const ExportPreset& preset, const QString& galaxyPath)
{
    const QString folder = resolvedPath(QFileInfo(galaxyPath).absolutePath());
    const QString path = consentPath(preset, galaxyPath);
    const Result<const ExportFormat*> found = findExportFormat(preset.format, toQString(preset.path));
    if (!found || !path.startsWith(folder + u'/') || path.sliced(folder.size()).contains(u"/."))
        return false;
    // In a folder, an export replaces only its own files by itself.
    const ExportFormat& format = *found.value();
    return format.writesFolderFor(preset)
           || (format.extensions.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)
               && isAbsentOrOurs(path, format));
}

Result<Report> exportOnSave(const Galaxy& galaxy, const QString& galaxyPath, Progress& progress)
{
    Report report;
    QStringList summaries;
    for (const ExportPreset& preset : galaxy.chart().exportPresets) {
        if (!preset.runsOnSave)
            continue;
        const QString name = toQString(preset.name);
        if (!isExportAgreed(galaxy, preset, galaxyPath)) {
            report.warnings.append(Tr::tr("The preset \"%1\" was not exported, because you have not agreed to its "
                                          "writing %2. Export it once and agree (export --preset NAME --agree).")
                                       .arg(name, consentPath(preset, galaxyPath)));
        } else if (const Result<Report> done = exportGalaxy(galaxy, preset, galaxyPath, progress)) {
            summaries.append(done->summary);
            report.warnings += done->warnings;
        } else if (done.error().isCancellation()) {
            return done.error();
        } else {
            report.warnings.append(Tr::tr("The galaxy was saved, but the preset \"%1\" was not exported. %2")
                                       .arg(name, done.error().message()));
        }
    }
    report.summary = summaries.join(u' ');
    report.warnings.removeDuplicates();
    return report;
}

} // namespace starwright
