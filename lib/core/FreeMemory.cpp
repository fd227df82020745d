#include "core/FreeMemory.h"

#include "core/Text.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>
#include <utility>
#include <vector>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

constexpr std::int64_t megabyte = 1 << 20;
constexpr std::size_t bytesBetweenChecks = 8 * megabyte;
constexpr std::int64_t marginBytes = 48 * megabyte;

/// What the first group of `pattern` matches in a file of the system; null if nothing does.
QString textIn(const QString& path, const QString& pattern)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    return expression.match(QString::fromUtf8(file.readAll())).captured(1);
}

/// The number after `label` at the start of a line. There is none for "max" or "unlimited".
std::optional<std::int64_t> numberIn(const QString& path, const QString& label = {})
{
    bool isNumber = false;
    const std::int64_t number = textIn(path, u'^' + label + uR"([ \t]*(\d+))"_s).toLongLong(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

/// Where one version of control groups keeps its accounts.
struct GroupFiles {
    QString controller;
    QString mount;
    QString limit;
    QString usage;
    QString statPrefix;
};

/// Adds what is left to our control group, and to each above it.
void addGroups(std::vector<std::int64_t>& left, const QString& root, const GroupFiles& files)
{
    const QStringList groups =
        textIn(root + u"/proc/self/cgroup"_s, uR"(^\d+:%1:(.*))"_s.arg(files.controller)).split(u'/');
    for (QString folder = root + files.mount; const QString& group : groups) {
        folder += group + u'/';
        const std::optional<std::int64_t> limit = numberIn(folder + files.limit);
        if (!limit)
            continue;
        std::int64_t used = numberIn(folder + files.usage).value_or(0);
        for (const QString& cache : {u"active_file "_s, u"inactive_file "_s}) // It is given back on demand.
            used -= numberIn(folder + u"memory.stat"_s, files.statPrefix + cache).value_or(0);
        left.push_back(*limit - std::max<std::int64_t>(used, 0));
    }
}

} // namespace

std::optional<std::int64_t> freeMemory(const QString& root)
{
    std::vector<std::int64_t> left;
    if (const auto kilobytes = numberIn(root + u"/proc/meminfo"_s, u"MemAvailable:"_s))
        left.push_back(*kilobytes * 1024);
    if (const auto limit = numberIn(root + u"/proc/self/limits"_s, u"Max address space"_s))
        left.push_back(*limit - numberIn(root + u"/proc/self/status"_s, u"VmSize:"_s).value_or(0) * 1024);
    addGroups(left, root, {{}, u"/sys/fs/cgroup"_s, u"memory.max"_s, u"memory.current"_s, {}});
    addGroups(
        left, root,
        {u"memory"_s, u"/sys/fs/cgroup/memory"_s, u"memory.limit_in_bytes"_s, u"memory.usage_in_bytes"_s, u"total_"_s});
    return left.empty() ? std::nullopt : std::optional(std::max<std::int64_t>(0, std::ranges::min(left)));
}

void requireMemory(std::int64_t bytes)
{
    // Small jobs are spared the asking, which takes a millisecond.
    if (std::cmp_less(bytes, bytesBetweenChecks))
        return;
    if (const std::optional<std::int64_t> left = freeMemory(); left && *left < bytes + marginBytes) {
        throw NotEnoughMemory(
            Tr::tr("There is not enough memory: this needs at least %1 MB more, and %2 MB are free. Close "
                   "other programs, or work with fewer stars.")
                .arg(displayCount((bytes + marginBytes) / megabyte + 1), displayCount(*left / megabyte)));
    }
}

void MemoryWatch::take(std::size_t bytes)
{
    m_taken += bytes;
    if (const std::size_t step = m_taken - m_checked; step >= bytesBetweenChecks) {
        m_checked = m_taken;
        requireMemory(std::int64_t(step) + std::int64_t(m_reserve * double(m_taken)));
    }
}

} // namespace starwright
