#include "fuzz/Trial.h"

#include "ops/exporting/Export.h"

#include <QFile>
#include <QHash>

namespace starwright {

using namespace Qt::StringLiterals;

Trial::Trial(QByteArray input, Effort effort)
    : m_input(std::move(input))
    , m_effort(effort)
    , m_dice(qHash(m_input))
{
}

const ScratchFolder& Trial::folder() const
{
    return m_folder ? *m_folder : m_folder.emplace();
}

void Trial::take(const Steps& steps)
{
    if (m_effort == Effort::EveryStep) {
        for (const auto& step : steps)
            step();
        return;
    }
    const std::size_t chosen = m_dice % steps.size();
    m_dice /= steps.size();
    steps[chosen]();
}

QStringList Trial::writeFiles(const QString& extension) const
{
    constexpr qsizetype maxFiles = 4;
    QStringList paths;
    for (const QByteArray& part : m_input.split('\f').mid(0, maxFiles))
        paths.append(folder().write(part, u"%1.%2"_s.arg(paths.size()).arg(extension)));
    return paths;
}

Result<QString> Trial::exported(const Galaxy& galaxy, ExportPreset preset)
{
    const QString path = folder().filePath(u"export%1"_s.arg(++m_exportCount));
    preset.path = path.toStdString();
    const Result<Report> report = exportGalaxy(galaxy, preset, {}, m_progress);
    return report ? Result<QString>(path) : report.error();
}

void require(bool isKept, const char* promise, const QString& detail)
{
    if (!isKept)
        throw Error(u"Broken promise: %1. %2"_s.arg(QString::fromUtf8(promise), detail));
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    require(file.open(QIODevice::ReadOnly), "the file is there", path);
    return file.readAll();
}

} // namespace starwright
