#include "model/Chart.h"

#include "core/Named.h"
#include "core/Text.h"

namespace starwright {

Result<const Bookmark*> Chart::findBookmark(std::string_view name) const
{
    if (const Bookmark* bookmark = findNamed(bookmarks, trimmed(name)))
        return bookmark;
    return Error(Tr::tr("There is no bookmark \"%1\".").arg(toQString(name)));
}

} // namespace starwright
