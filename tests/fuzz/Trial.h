#pragma once

#include "ops/importing/Import.h"
#include "support/ScratchFolder.h"

#include <functional>
#include <vector>

namespace starwright {

/// One run of a fuzz target on one input, with a folder for its files.
///
/// The product may refuse any input. What it must not do is crash, hang, or break a promise: a target throws an Error
/// for that.
class Trial {
public:
    /// Fuzzing goes further with many short runs, and replaying should miss nothing.
    enum class Effort { OneStep, EveryStep };
    using Steps = std::vector<std::function<void()>>;

    Trial(QByteArray input, Effort effort);

    const QByteArray& input() const { return m_input; }
    std::string_view text() const { return {m_input.constData(), std::size_t(m_input.size())}; }
    const ScratchFolder& folder() const;
    Progress& progress() const { return m_progress; }

    /// Takes all of these slow steps, or the one that the input's hash picks.
    void take(const Steps& steps);

    /// Cuts the input at its form feeds, and writes the first few parts to `0.EXTENSION`, `1.EXTENSION` and so on.
    QStringList writeFiles(const QString& extension) const;

    /// Exports to a new place in the folder, whatever path the preset has, and returns that place.
    Result<QString> exported(const Galaxy& galaxy, ExportPreset preset);

private:
    QByteArray m_input;
    Effort m_effort;
    std::size_t m_dice;
    int m_exportCount = 0;
    mutable std::optional<ScratchFolder> m_folder;
    mutable Progress m_progress;
};

/// Throws an Error that names the promise, unless it was kept.
void require(bool isKept, const char* promise, const QString& detail = {});

/// The value of a result that had to succeed.
template <class T>
T required(Result<T> result, const char* promise)
{
    require(bool(result), promise, result ? QString() : result.error().message());
    return std::move(result).value();
}

/// The bytes of the file at `path`, which must exist.
QByteArray contentOf(const QString& path);

} // namespace starwright
