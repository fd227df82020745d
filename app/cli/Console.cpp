#include "cli/Console.h"

#include "cli/StandardStreams.h"
#include "core/Result.h"

#include <cstdio>

namespace starwright::cli {
namespace {

/// A name from someone else's file may hold escape sequences.
std::string withoutControlCodes(QString text)
{
    for (QChar& letter : text) {
        if (letter.category() == QChar::Other_Control && letter != u'\n' && letter != u'\t')
            letter = QChar::ReplacementCharacter;
    }
    return text.toStdString();
}

} // namespace

Console::Console()
{
    // A closed descriptor would go to the next file that is opened.
    if (const std::optional<int> descriptor = binaryOutputDescriptor())
        std::ignore = m_out.open(*descriptor, QIODevice::WriteOnly | QIODevice::Unbuffered);
}

QIODevice& Console::out()
{
    m_progressLine.finish();
    if (!m_out.isOpen())
        throw Error(Tr::tr("Standard output is closed, so there is nowhere to write the result."));
    return m_out;
}

void Console::print(std::string_view bytes)
{
    if (out().write(std::to_address(bytes.begin()), std::ssize(bytes)) != std::ssize(bytes))
        throw Error(Tr::tr("Writing to standard output failed: %1.").arg(m_out.errorString()));
}

void Console::printText(const QString& text)
{
    print(withoutControlCodes(text));
}

void Console::tell(const QString& message)
{
    m_progressLine.finish();
    std::fputs(withoutControlCodes(message + u'\n').c_str(), stderr);
}

void Console::tell(const Report& report)
{
    for (const QString& warning : report.warnings)
        tell(Tr::tr("Warning: %1").arg(warning));
    if (!report.summary.isEmpty())
        tell(report.summary);
}

} // namespace starwright::cli
