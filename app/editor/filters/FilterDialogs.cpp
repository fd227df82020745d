#include "editor/filters/FilterDialogs.h"

#include "core/Text.h"
#include "editor/dialogs/Messages.h"
#include "editor/dialogs/Operations.h"
#include "editor/shell/Workspace.h"
#include "ops/chart/SavedFilters.h"
#include "query/Interpreter.h"
#include "query/StarMentions.h"

namespace starwright {
namespace {

std::optional<std::string> askForName(QWidget* parent, const QString& title, const std::string& name)
{
    const std::optional<QString> text = askForText(parent, title, Tr::tr("The filter's name:"), toQString(name));
    return text ? std::optional(text->simplified().toStdString()) : std::nullopt;
}

} // namespace

std::string askToSaveFilter(Workspace& workspace, QWidget* parent, const std::string& suggestedName)
{
    const QString title = Tr::tr("Save Filter");
    const std::optional<std::string> name = askForName(parent, title, suggestedName);
    if (!name)
        return {};
    const SavedFilter filter{*name, workspace.filter().text().toStdString()};
    const auto save = [&](const Galaxy& galaxy, Progress&) { return saveFilter(galaxy, filter); };
    return performOperation(workspace, parent, title, save) ? *name : std::string();
}

std::string askToRenameFilter(Workspace& workspace, QWidget* parent, const std::string& name)
{
    const QString title = Tr::tr("Rename Filter");
    const std::optional<std::string> newName = askForName(parent, title, name);
    const auto rename = [&](const Galaxy& galaxy, Progress&) { return renameFilter(galaxy, {name, *newName}); };
    return newName && performOperation(workspace, parent, title, rename) ? *newName : name;
}

void deleteSavedFilter(Workspace& workspace, QWidget* parent, const std::string& name)
{
    performOperation(workspace, parent, Tr::tr("Delete Filter"),
                     [&](const Galaxy& galaxy, Progress&) { return deleteFilter(galaxy, name); });
}

void applySavedFilter(Workspace& workspace, const std::string& name)
{
    if (const Result<const SavedFilter*> filter = findSavedFilter(workspace.galaxy().chart(), name))
        workspace.filter().setQuery(toQString(withStarNames(filter.value()->query, workspace.galaxy())));
}

} // namespace starwright
