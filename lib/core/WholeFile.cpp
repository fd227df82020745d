#include "core/WholeFile.h"

#include "core/Result.h"

#include <QSaveFile>

namespace starwright {
namespace {

/// A QSaveFile that knows when bytes were lost, and why. Qt 6.4's own takes no note of a write that a full disk cuts
/// short, nor of a last buffer that cannot be flushed, and would commit the stump.
class CheckedSaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    /// Empty while all is well.
    QString failure() const { return m_loss.isEmpty() && error() != NoError ? errorString() : m_loss; }

    /// Commits, unless anything has failed.
    bool finish() { return failure().isEmpty() && note(flush()) && commit(); }

    bool seek(qint64 position) override { return note(QSaveFile::seek(position)); }

protected:
    qint64 writeData(const char* bytes, qint64 count) override
    {
        const qint64 written = QSaveFile::writeData(bytes, count);
        note(written == count);
        return written;
    }

private:
    bool note(bool hasWorked)
    {
        if (!hasWorked && m_loss.isEmpty())
            m_loss = qt_error_string();
        return hasWorked;
    }

    QString m_loss;
};

} // namespace

void writeWholeFile(const QString& path, const std::function<void(QIODevice&)>& write)
{
    CheckedSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        try {
            write(file);
        } catch (const Error&) {
            if (file.failure().isEmpty()) // Otherwise the file knows the cause better.
                throw;
        }
    }
    if (!file.finish())
        throw Error(Tr::tr("Cannot write %1: %2.").arg(path, file.failure()));
}

} // namespace starwright
