#pragma once

#include <QtGlobal>

#include <functional>
#include <set>

namespace starwright {

/// While it exists, every SQLite connection that is opened goes through a VFS that fails the calls that change a file.
/// There can be one at a time.
class FaultyDisk {
public:
    enum class Call { Write, Sync, Truncate, Delete };

    struct Plan {
        std::set<int> failingCalls{};      ///< Counted from 0.
        bool staysBroken = false;          ///< After one failure, all calls fail.
        bool isFull = false;               ///< A write that fails gets half its bytes in, and reports a full disk.
        std::function<void()> meanwhile{}; ///< What another program does at the first call.
    };

    explicit FaultyDisk(Plan plan);
    ~FaultyDisk();
    Q_DISABLE_COPY_MOVE(FaultyDisk)

    int callCount() const { return m_callCount; }
    const std::set<Call>& failed() const { return m_failed; }

private:
    struct Vfs;

    bool fails(Call call);

    Plan m_plan;
    int m_callCount = 0;
    std::set<Call> m_failed;
};

} // namespace starwright
