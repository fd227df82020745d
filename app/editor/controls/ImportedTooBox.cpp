#include "editor/controls/ImportedTooBox.h"

#include "core/Tr.h"

#include <QCheckBox>

namespace starwright {

QCheckBox* makeImportedTooBox()
{
    auto* box = new QCheckBox(Tr::tr("Imported too"));
    box->setObjectName("thinsImported");
    box->setToolTip(Tr::tr("Thin the stars that the galaxy was imported with, too. Those that you have edited singly, "
                           "locked or referred to are kept."));
    return box;
}

} // namespace starwright
