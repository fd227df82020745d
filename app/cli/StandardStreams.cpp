#include "cli/StandardStreams.h"

#include <QtGlobal>

#include <fcntl.h>
#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

#include <cstdio>

namespace starwright::cli {

std::optional<int> binaryOutputDescriptor()
{
#ifdef Q_OS_WIN
    const int descriptor = _fileno(stdout);
    const bool isOpen = descriptor >= 0 && _setmode(descriptor, _O_BINARY) != -1;
#else
    const int descriptor = STDOUT_FILENO;
    const bool isOpen = fcntl(descriptor, F_GETFD) != -1;
#endif
    return isOpen ? std::optional(descriptor) : std::nullopt;
}

bool isStandardErrorTerminal()
{
#ifdef Q_OS_WIN
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

} // namespace starwright::cli
