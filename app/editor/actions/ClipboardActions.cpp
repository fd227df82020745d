#include "editor/actions/ClipboardActions.h"

#include "core/Text.h"
#include "editor/actions/ActionRegistry.h"
#include "editor/dialogs/Deletion.h"
#include "editor/dialogs/JobDialog.h"
#include "editor/dialogs/Operations.h"
#include "editor/map/MapView.h"
#include "editor/shell/Workspace.h"
#include "formats/table/CellBlock.h"
#include "model/FieldValues.h"
#include "model/HandWork.h"
#include "ops/stars/Paste.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace starwright {
namespace {

constexpr QLatin1StringView starsMimeType("application/x-starwright-stars");

/// What other programs get: one star's address, or a table of several.
QString textOf(const Clipping& clipping, Progress& progress)
{
    const std::vector<Row> rows = clipping.galaxy.inIdOrder(clipping.stars);
    if (rows.size() == 1)
        return toQString(formatValue(fieldValue(clipping.galaxy, rows.front(), Field::Address)));
    constexpr std::array fields{Field::Id, Field::Name, Field::X, Field::Y, Field::Z, Field::Spectral, Field::Faction};
    return toQString(formatCells(clipping.galaxy, rows, fields, progress).value());
}

/// Returns false if that failed or was cancelled.
bool copyStars(Workspace& workspace, QWidget* window, const StarSet& stars)
{
    const Clipping clipping{workspace.galaxy(), stars};
    const auto copied = runJob(window, Tr::tr("Copying"), [&](Progress& progress) {
        return attempt([&] { return std::pair{clipping.toBytes(progress).value(), textOf(clipping, progress)}; });
    });
    if (!copied) {
        workspace.warn(copied.error());
        return false;
    }
    auto* data = new QMimeData;
    data->setData(starsMimeType, copied->first);
    data->setText(copied->second);
    QGuiApplication::clipboard()->setMimeData(data);
    const int count = int(stars.count());
    Q_EMIT workspace.reported(
        {count == 1 ? Tr::tr("Copied %1").arg(copied->second) : Tr::tr("Copied %Ln star(s).", nullptr, count)});
    return true;
}

void cutStars(Workspace& workspace, QWidget* window)
{
    // Locked stars stay where they are, so they are not copied either. Deleting tells of them.
    const Scope scope{workspace.document().selection().stars};
    const StarSet going = scope.stars - flaggedStars(workspace.galaxy(), Field::Locked);
    if (mayDelete(workspace, window, scope.stars) && (going.isEmpty() || copyStars(workspace, window, going)))
        performDeletion(workspace, window, scope);
}

/// Runs an operation that adds stars, and selects them.
void addAndSelect(Workspace& workspace, QWidget* window, const QString& title, const Operation& operation)
{
    const StarSet before = workspace.galaxy().stars();
    if (performOperation(workspace, window, title, operation))
        workspace.document().selectStars({workspace.galaxy().stars() - before});
}

/// An offset with no more digits than a designer would type.
Vec3 tidy(const Vec3& offsetLy)
{
    return glm::round(offsetLy * 1000.0) / 1000.0;
}

/// Puts the middle of the stars at `place`, or leaves them where they were.
void pasteAt(Workspace& workspace, QWidget* window, std::optional<Vec3> place)
{
    if (!clipboardHoldsStars()) {
        Q_EMIT workspace.reported(
            {Tr::tr("The clipboard holds no stars. To paste cells, click in the Star Table first.")});
        return;
    }
    const QByteArray bytes = QGuiApplication::clipboard()->mimeData()->data(starsMimeType);
    addAndSelect(workspace, window, Tr::tr("Pasting"), [&](const Galaxy& galaxy, Progress& progress) {
        const Clipping clipping = Clipping::fromBytes(bytes, progress).value();
        return pasteStars(galaxy, {clipping, place ? tidy(*place - clipping.center()) : Vec3(0)}, progress);
    });
}

/// The copies go a little to the right, so that they can be told from their originals.
void duplicate(Workspace& workspace, QWidget* window)
{
    const Camera camera = workspace.navigator().camera();
    const Vec2 middle = camera.sizePx() / 2.0;
    const PasteStars request{{workspace.galaxy(), workspace.document().selection().stars},
                             tidy(camera.unproject(middle + Vec2(24, 0)) - camera.unproject(middle))};
    addAndSelect(workspace, window, Tr::tr("Duplicating"), [&](const Galaxy& galaxy, Progress& progress) {
        Outcome outcome = pasteStars(galaxy, request, progress).value();
        outcome.changes.title = Tr::tr("Duplicate Star(s)", nullptr, int(outcome.changes.added.size()));
        return outcome;
    });
}

} // namespace

void addClipboardActions(ActionRegistry& actions, Workspace& workspace, MapView& map)
{
    QMenu* menu = actions.menu(Menu::Edit);
    actions.addForSelection(
        menu, {"cut", Tr::tr("Cu&t"), Tr::tr("Copy the selected stars and delete them"), {QKeySequence::Cut}},
        [&] { cutStars(workspace, &map); });
    actions.addForSelection(
        menu,
        {"copy", Tr::tr("&Copy"), Tr::tr("Copy the selected stars, for this galaxy or another"), {QKeySequence::Copy}},
        [&] { copyStars(workspace, &map, workspace.document().selection().stars); });
    actions.add(
        menu,
        {"paste",
         Tr::tr("&Paste"),
         Tr::tr("Paste stars under the cursor, or at the centre of the view"),
         {QKeySequence::Paste}},
        [&] { pasteAt(workspace, &map, map.pointedPlace().value_or(workspace.navigator().viewpoint().target)); });
    actions.add(menu,
                {"paste-in-place",
                 Tr::tr("Paste &in Place"),
                 Tr::tr("Paste stars at the positions that they had"),
                 {Qt::CTRL | Qt::SHIFT | Qt::Key_V}},
                [&] { pasteAt(workspace, &map, std::nullopt); });
    actions.addForSelection(
        menu,
        {"duplicate", Tr::tr("Duplicat&e"), Tr::tr("Add copies beside the selected stars"), {Qt::CTRL | Qt::Key_D}},
        [&] { duplicate(workspace, &map); });
    actions.addForStar(menu, {"copy-address", Tr::tr("Copy Addre&ss"), Tr::tr("Copy only the selected star's address")},
                       [&workspace](Row star) { workspace.copyAddress(star); });
}

bool clipboardHoldsStars()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data && data->hasFormat(starsMimeType);
}

} // namespace starwright
