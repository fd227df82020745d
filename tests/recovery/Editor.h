#pragma once

#include "core/Random.h"
#include "recovery/WorkKeeper.h"
#include "store/ScratchFile.h"
#include "support/SampleGalaxy.h"

#include <QFileInfo>
#include <QTest>

namespace starwright {

/// An editor without a window. Destroying it leaves what a kill would.
struct Editor {
    Editor() = default;
    explicit Editor(const ScratchFile& file)
    {
        const LoadedGalaxy loaded = file.load().value();
        document.reset(loaded.galaxy, loaded.file);
    }

    void settle() const
    {
        QVERIFY(QTest::qWaitFor([this] { return !keeper.isBusy(); }, 60'000));
    }
    void edit(int first, int last, std::string_view notes)
    {
        document.apply(setNotes(first, last, notes));
        settle();
    }
    void save()
    {
        Progress progress;
        document.save(document.path(), progress).value();
        keeper.waitForVersions();
    }

    Document document;
    WorkKeeper keeper{document, 0};
};

/// Applies so many random operations that each change something.
void doRandomWork(Document& document, Random& random, std::uint32_t steps);
/// A small galaxy on which much random work has been done.
Galaxy workedGalaxy(std::uint64_t seed, Random& random);

/// The files in one of the state folders, at any depth.
QFileInfoList filesIn(const char* name);
qint64 bytesIn(const char* name);

} // namespace starwright
