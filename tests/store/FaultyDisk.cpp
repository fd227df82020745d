#include "store/FaultyDisk.h"

#include <sqlite3.h>

#include <map>
#include <mutex>

namespace starwright {

/// The system's VFS, with some of its methods replaced. It is static since SQLite's callbacks have no context.
struct FaultyDisk::Vfs {
    /// SQLite is given the base of this, from which `realOf` finds the rest.
    struct Methods : sqlite3_io_methods {
        const sqlite3_io_methods* real;
    };

    static inline FaultyDisk* disk = nullptr;
    static inline sqlite3_vfs* real = nullptr;
    static inline sqlite3_vfs wrapper{};
    static inline std::mutex mutex;
    static inline std::map<const sqlite3_io_methods*, Methods> methods;

    static const sqlite3_io_methods& realOf(const sqlite3_file* file)
    {
        return *static_cast<const Methods*>(file->pMethods)->real;
    }

    static int write(sqlite3_file* file, const void* bytes, int count, sqlite3_int64 offset)
    {
        if (!disk->fails(Call::Write))
            return realOf(file).xWrite(file, bytes, count, offset);
        if (!disk->m_plan.isFull)
            return SQLITE_IOERR_WRITE;
        realOf(file).xWrite(file, bytes, count / 2, offset);
        return SQLITE_FULL;
    }

    static int sync(sqlite3_file* /*file*/, int /*flags*/)
    {
        // The power stays on, so a real sync would only cost time.
        return disk->fails(Call::Sync) ? SQLITE_IOERR_FSYNC : SQLITE_OK;
    }

    static int truncate(sqlite3_file* file, sqlite3_int64 size)
    {
        return disk->fails(Call::Truncate) ? SQLITE_IOERR_TRUNCATE : realOf(file).xTruncate(file, size);
    }

    static int remove(sqlite3_vfs* /*vfs*/, const char* name, int syncsFolder)
    {
        return disk->fails(Call::Delete) ? SQLITE_IOERR_DELETE : real->xDelete(real, name, syncsFolder);
    }

    static int open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* openedFlags)
    {
        const int status = real->xOpen(real, name, file, flags, openedFlags);
        if (file->pMethods) {
            Methods faulty{*file->pMethods, file->pMethods};
            faulty.xWrite = write;
            faulty.xSync = sync;
            faulty.xTruncate = truncate;
            const std::scoped_lock lock(mutex);
            file->pMethods = &methods.emplace(file->pMethods, faulty).first->second;
        }
        return status;
    }
};

FaultyDisk::FaultyDisk(Plan plan)
    : m_plan(std::move(plan))
{
    Vfs::disk = this;
    Vfs::real = sqlite3_vfs_find(nullptr);
    Vfs::wrapper = *Vfs::real;
    Vfs::wrapper.zName = "faulty";
    Vfs::wrapper.xOpen = Vfs::open;
    Vfs::wrapper.xDelete = Vfs::remove;
    sqlite3_vfs_register(&Vfs::wrapper, 1);
}

FaultyDisk::~FaultyDisk()
{
    sqlite3_vfs_unregister(&Vfs::wrapper);
    sqlite3_vfs_register(Vfs::real, 1);
    Vfs::disk = nullptr;
}

bool FaultyDisk::fails(Call call)
{
    if (m_callCount == 0 && m_plan.meanwhile)
        m_plan.meanwhile();
    const std::scoped_lock lock(Vfs::mutex);
    const bool isFailure = m_plan.failingCalls.contains(m_callCount++) || (m_plan.staysBroken && !m_failed.empty());
    if (isFailure)
        m_failed.insert(call);
    return isFailure;
}

} // namespace starwright
