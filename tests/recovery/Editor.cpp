#include "Editor.h"

#include "../ops/RandomWork.h"
#include "generate/Generator.h"
#include "recovery/StateFolder.h"

#include <QDirIterator>

namespace starwright {

void doRandomWork(Document& document, Random& random, std::uint32_t steps)
{
    Progress progress;
    while (steps > 0) {
        const RandomWork& work = allRandomWork()[random.below(std::uint32_t(allRandomWork().size()))];
        Result<Outcome> outcome = attempt([&] { return work.make(document.galaxy(), random, progress).value(); });
        if (outcome && !outcome->changes.isEmpty()) {
            document.apply(std::move(outcome->changes));
            --steps;
        }
    }
}

Galaxy workedGalaxy(std::uint64_t seed, Random& random)
{
    Progress progress;
    Document document;
    document.reset(generateGalaxy({.seed = seed, .stars = 60, .radiusLy = 1000, .thicknessLy = 50}, progress).value());
    doRandomWork(document, random, 30);
    return document.galaxy();
}

QFileInfoList filesIn(const char* name)
{
    QFileInfoList files;
    for (QDirIterator file(stateFolder(QString::fromUtf8(name)).path(), QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();)
        files.append(file.nextFileInfo());
    return files;
}

qint64 bytesIn(const char* name)
{
    qint64 bytes = 0;
    for (const QFileInfo& file : filesIn(name))
        bytes += file.size();
    return bytes;
}

} // namespace starwright
