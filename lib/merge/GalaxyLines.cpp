#include "merge/GalaxyLines.h"

#include "core/Parallel.h"
#include "merge/ValueWords.h"
#include "model/BlockOf.h"

namespace starwright {

void writeGalaxyLines(const Galaxy& galaxy, const std::function<void(const QString&)>& write)
{
    // Stars go by id alone, so that a new name changes one line.
    const merging::ValueWords words({});
    const auto writePart = [&]<class T>(const char* name, const T& part) {
        if constexpr (merging::Collection<T> && !std::same_as<T, RecipeSettings>) {
            for (const auto& item : part)
                write(toQString(name) + QStringLiteral(": ") + words(item) + u'\n');
        } else {
            write(toQString(name) + QStringLiteral(": ") + words(part) + u'\n');
        }
    };
    writePart("recipe", galaxy.header().recipe);
    merging::forEachMember(writePart, galaxy.chart());

    const std::vector<Row> rows = galaxy.inIdOrder(galaxy.stars());
    parallelInOrder(blockCount(rows.size()), [&](std::size_t block) {
        QString text;
        for (const Row row : blockOf(rows, block))
            text += QString::number(int(galaxy.id(row))) + QStringLiteral(": ") + words.star(galaxy.table(), row, true)
                    + u'\n';
        return [&write, text] { write(text); };
    });
    for (const QList<Lane>& block : galaxy.lanes().blocks()) {
        QString text;
        for (const Lane& lane : block)
            text += QStringLiteral("%1-%2: %3\n").arg(int(lane.first)).arg(int(lane.second)).arg(words(lane));
        write(text);
    }
}

} // namespace starwright
