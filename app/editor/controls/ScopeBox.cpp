#include "editor/controls/ScopeBox.h"

#include "core/Text.h"
#include "editor/dialogs/ScopeJobs.h"
#include "editor/shell/Workspace.h"

namespace starwright {

ScopeBox::ScopeBox(Workspace& workspace, QWidget* parent)
    : QComboBox(parent)
    , m_workspace(workspace)
    , m_selection(selectionScope(workspace))
{
    setObjectName("scope");
    const std::int64_t selected = m_selection.stars.count();
    if (selected > 0)
        addItem(tr("The selection (%1)").arg(displayCount(selected)), int(Source::Selection));
    if (!workspace.filter().error().isEmpty())
        addItem(tr("The filter's matches"), int(Source::Matches));
    else if (workspace.filter().isActive())
        addItem(tr("The filter's matches (%1)").arg(displayCount(workspace.filter().matches().count())),
                int(Source::Matches));
    addItem(tr("The whole galaxy (%1)").arg(displayCount(workspace.galaxy().starCount())), int(Source::Galaxy));
    setCurrentIndex(selected == 1 ? 1 : 0);
}

Result<Scope> ScopeBox::scope() const
{
    switch (Source(currentData().toInt())) {
    case Source::Selection:
        return m_selection;
    case Source::Matches:
        return m_workspace.filter().scope();
    case Source::Galaxy:
        break;
    }
    return Scope{m_workspace.galaxy().stars(), ""};
}

} // namespace starwright
