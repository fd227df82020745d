#include "formats/TextFile.h"

#include "core/FreeMemory.h"
#include "core/Result.h"
#include "core/Text.h"

#include <QFile>

#include <utility>

namespace starwright {
namespace {

constexpr int chunkBytes = 1 << 20;
constexpr std::size_t maxLineBytes = 4 << 20;

/// Real tables unpack to 3 to 20 times their size, and a file made to waste time and memory to 1,000 times.
constexpr std::int64_t maxPackingRatio = 100;
constexpr std::int64_t unsuspectedMegabytes = 64;

gzFile openUnpacking(const QString& path)
{
#ifdef Q_OS_WIN
    return gzopen_w(path.toStdWString().c_str(), "rb"); // The narrow form cannot spell every name there.
#else
    return gzopen(QFile::encodeName(path).constData(), "rb");
#endif
}

/// Throws if a file has unpacked beyond reason, or if memory is running out.
void checkUnpacked(const QString& path, std::int64_t packed, std::int64_t unpacked)
{
    if (unpacked > std::max(unsuspectedMegabytes << 20, packed * maxPackingRatio)) {
        throw Error(Tr::tr("The compressed file %1 unpacks to more than %2 MB and %3 times its size, which is the "
                           "limit. If you trust it, unpack it first.")
                        .arg(path, displayCount(unsuspectedMegabytes), displayCount(maxPackingRatio)));
    }
    if (constexpr std::int64_t step = 16 << 20; unpacked > 0 && unpacked % step == 0)
        requireMemory(step);
}

std::int64_t countLineEnds(std::string_view text)
{
    std::uint32_t count = text.ends_with('\r') || text.ends_with('\n') ? 1 : 0;
    for (std::size_t i = 1; i < text.size(); ++i) // Without branches, so that it is vectorised.
        count += int(text[i - 1] == '\n') | (int(text[i - 1] == '\r') & int(text[i] != '\n'));
    return count;
}

/// The length of the whole lines in `text`. A last carriage return may yet be followed by its line feed.
std::size_t wholeLinesLength(std::string_view text)
{
    const std::size_t end = text.substr(0, text.size() - (text.ends_with('\r') ? 1 : 0)).find_last_of("\r\n");
    return end == std::string_view::npos ? 0 : end + 1;
}

} // namespace

QString atLine(const QString& path, std::int64_t line, const QString& message)
{
    return QStringLiteral("%1:%2: %3").arg(path, QString::number(line), message);
}

std::vector<TextChunk> splitChunk(const TextChunk& chunk, std::size_t pieceBytes)
{
    std::vector<TextChunk> pieces;
    std::string_view rest = chunk.text;
    std::int64_t line = chunk.firstLine;
    do {
        const std::size_t feed = rest.find('\n', pieceBytes);
        const std::string_view piece = feed == std::string_view::npos ? rest : rest.substr(0, feed + 1);
        rest.remove_prefix(piece.size());
        pieces.push_back({std::string(piece), line, chunk.isLast && rest.empty()});
        line += countLineEnds(piece);
    } while (!rest.empty());
    return pieces;
}

TextFile::TextFile(QString path, const QString& encoding)
    : m_path(std::move(path))
    , m_file(openUnpacking(m_path), gzclose)
{
    if (!m_file)
        throw Error(Tr::tr("Cannot open %1: %2.").arg(m_path, qt_error_string()));
    if (!encoding.isEmpty())
        m_decoder = QStringDecoder(encoding.toUtf8().constData());
}

TextChunk TextFile::read()
{
    while (!m_isAtEnd && wholeLinesLength(m_text) == 0) {
        if (m_text.size() > maxLineBytes) {
            throw Error(atLine(m_path, m_line,
                               Tr::tr("The line is longer than the limit of %1 bytes. Is this a table?")
                                   .arg(displayCount(maxLineBytes))));
        }
        decodeMore();
    }
    const std::size_t length = m_isAtEnd ? m_text.size() : wholeLinesLength(m_text);
    TextChunk chunk{std::exchange(m_text, m_text.substr(length)), m_line, m_isAtEnd};
    chunk.text.resize(length);
    m_line += countLineEnds(chunk.text);
    return chunk;
}

std::int64_t TextFile::bytesRead() const
{
    return gzoffset(m_file.get());
}

QByteArray TextFile::readBytes()
{
    QByteArray bytes(chunkBytes, Qt::Uninitialized);
    const int count = gzread(m_file.get(), bytes.data(), chunkBytes);
    int status = Z_OK;
    gzerror(m_file.get(), &status);
    if (status == Z_ERRNO)
        throw Error(Tr::tr("Cannot read %1: %2.").arg(m_path, qt_error_string()));
    if (status != Z_OK)
        throw Error(Tr::tr("The compressed file %1 is damaged or cut short. Get a new copy of it.").arg(m_path));
    checkUnpacked(m_path, bytesRead(), gztell(m_file.get()));
    bytes.resize(count);
    return bytes;
}

void TextFile::decodeMore()
{
    QByteArray bytes = readBytes();
    if (!m_decoder.isValid())
        m_decoder = QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    m_isAtEnd = bytes.size() < chunkBytes;
    if (m_isAtEnd)
        bytes += '\n'; // The decoder would keep an unfinished last character to itself, and report nothing.

    const QByteArray utf8 = QString(m_decoder(bytes)).toUtf8();
    m_text.append(utf8.constData(), utf8.size());
    if (m_decoder.hasError() || utf8.contains('\0')) {
        const std::size_t place = std::min(m_text.find('\0'), m_text.find("\uFFFD"));
        throw Error(
            atLine(m_path, m_line + countLineEnds(std::string_view(m_text).substr(0, place)),
                   Tr::tr("This is not %1 text. Save the sheet as CSV in UTF-8, or choose its encoding, such as "
                          "windows-1252 (--encoding).")
                       .arg(encoding())));
    }
    if (m_isAtEnd && !m_text.ends_with('\n'))
        m_text += '\n';
}

} // namespace starwright
