#include "editor/actions/FileActions.h"

#include "editor/actions/ActionRegistry.h"
#include "editor/actions/ExportActions.h"
#include "editor/actions/Menus.h"
#include "editor/dialogs/FileChoosers.h"
#include "editor/dialogs/JobDialog.h"
#include "editor/dialogs/Messages.h"
#include "editor/exchange/ImageDialog.h"
#include "editor/exchange/ImportDialog.h"
#include "editor/exchange/SkyDialog.h"
#include "editor/generating/NewGalaxyDialog.h"
#include "editor/saving/Saving.h"
#include "editor/shell/FileDrop.h"
#include "editor/shell/Workspace.h"
#include "formats/Formats.h"
#include "generate/Generator.h"
#include "ops/Sample.h"

#include <QDir>
#include <QMenu>
#include <QSettings>

#include <algorithm>

namespace starwright {
namespace {

constexpr auto recentKey = "files/recent";
constexpr qsizetype maxRecentFiles = 10;

void rememberFile(const QString& path)
{
    QStringList paths = FileActions::recentFiles();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue(recentKey, paths.mid(0, maxRecentFiles));
}

/// One for all that can be imported, and then one for each format that has files of its own kind.
QStringList importFileFilters()
{
    QStringList filters{importFileFilter(), importFormats().front().fileFilter()};
    for (const ImportFormat& format : importFormats()) {
        if (format.extensions != importFormats().front().extensions && !format.extensions.isEmpty())
            filters.append(format.fileFilter());
    }
    return filters;
}

} // namespace

FileActions::FileActions(ActionRegistry& actions, Workspace& workspace, QWidget* window)
    : QObject(window)
    , m_workspace(workspace)
    , m_window(window)
{
    QMenu* menu = actions.menu(Menu::File);
    actions.add(menu, {"new", tr("&New Galaxy…"), tr("Generate a galaxy"), {QKeySequence::New}},
                [this] { newGalaxy(); });
    actions.add(menu, {"open", tr("&Open…"), tr("Open a galaxy"), {QKeySequence::Open}}, [this] { chooseAndOpen(); });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recentFiles");
    fillWhenOpened(recent, tr("No recent files"), [this, recent] {
        for (const QString& path : recentFiles())
            recent->addAction(menuText(QDir::toNativeSeparators(path)), this, [this, path] { openAsking(path); });
    });
    actions.add(
        menu,
        {"sample", tr("Open the Sam&ple"), tr("Explore a finished galaxy with factions, lanes, routes and rules")},
        [this] { openSample(); });
    menu->addSeparator();
    actions.add(menu, {"save", tr("&Save"), tr("Save the galaxy"), {QKeySequence::Save}}, [this] { m_saving->save(); });
    actions.add(
        menu,
        {"save-as", tr("Save &As…"), tr("Save the galaxy under another name"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
        [this] { m_saving->saveAs(); });
    menu->addSeparator();
    actions.add(menu,
                {"import",
                 tr("&Import…"),
                 tr("Import tables of stars, lanes and stations, a catalogue or a game's map"),
                 {Qt::CTRL | Qt::Key_I}},
                [this] { importFiles(chooseFilesToRead(m_window, tr("Import"), importFileFilters(), true)); });
    actions.add(menu, {"import-folder", tr("Import &Folder…"), tr("Import a game's map or the tables in a folder")},
                [this] {
                    if (const QString folder = chooseFolder(m_window, tr("Import Folder")); !folder.isEmpty())
                        importFiles({folder});
                });
    m_saving = new Saving(workspace, *new ExportActions(actions, menu, workspace, window), window);
    connect(m_saving, &Saving::openWanted, this, &FileActions::open);
    connect(&workspace.document(), &Document::saved, this, [&workspace] { rememberFile(workspace.document().path()); });
    actions.add(menu,
                {"export-image",
                 tr("Export I&mage…"),
                 tr("Export the map as a poster or a chart"),
                 {Qt::CTRL | Qt::SHIFT | Qt::Key_E}},
                [this] { ImageDialog(m_workspace, m_window).exec(); });
    actions.addForStar(menu,
                       {"export-sky", tr("Export S&ky…"), tr("Export the sky from the selected star as a skybox")},
                       [this](Row star) { SkyDialog(m_workspace, star, m_window).exec(); });
    menu->addSeparator();
    actions.add(menu, {"quit", tr("&Quit"), tr("Close Starwright"), {Qt::CTRL | Qt::Key_Q}},
                [window] { window->close(); });
    connect(new FileDrop(window), &FileDrop::dropped, this, &FileActions::takeDropped);
}

void FileActions::open(const QString& path)
{
    Result<LoadedGalaxy> loaded =
        runJob(m_window, tr("Opening"), [&](Progress& progress) { return loadGalaxy(path, progress); });
    if (!loaded) {
        showError(m_window, tr("The galaxy could not be opened."), withoutFolders(loaded.error(), {path}));
        return;
    }
    m_workspace.document().reset(std::move(loaded->galaxy), loaded->file);
    rememberFile(path);
}

void FileActions::showDefaultGalaxy()
{
    generate(presets().front().recipe);
}

void FileActions::openAsking(const QString& path)
{
    if (mayDiscard())
        open(path);
}

void FileActions::showPreset(const Recipe& recipe)
{
    if (mayDiscard())
        generate(recipe);
}

QStringList FileActions::recentFiles()
{
    return QSettings().value(recentKey).toStringList();
}

bool FileActions::mayDiscard()
{
    Q_EMIT m_workspace.aboutToAct();
    if (!m_saving->finish())
        return false;
    if (!m_saving->hasUnsavedWork())
        return true;
    const QMessageBox::StandardButton answer =
        ask(m_window, tr("Save the changes to this galaxy?"), tr("They will be lost if you do not."),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && m_saving->save() && m_saving->finish());
}

void FileActions::newGalaxy()
{
    NewGalaxyDialog dialog(m_window);
    if (dialog.exec() == QDialog::Accepted && mayDiscard() && generate(dialog.recipe()))
        m_workspace.document().markModified();
}

bool FileActions::generate(const Recipe& recipe)
{
    Result<Galaxy> galaxy =
        runJob(m_window, tr("Generating"), [&](Progress& progress) { return generateGalaxy(recipe, progress); });
    if (!galaxy) {
        showError(m_window, tr("The galaxy could not be generated."), galaxy.error());
        return false;
    }
    m_workspace.document().reset(std::move(galaxy).value());
    return true;
}

void FileActions::openSample()
{
    if (!mayDiscard())
        return;
    Result<Galaxy> sample = runJob(m_window, tr("Making the sample"), makeSample);
    if (!sample)
        return showError(m_window, tr("The sample could not be made."), sample.error());
    m_workspace.document().reset(std::move(sample).value());
    Q_EMIT m_workspace.reported({tr("Go > Bookmarks shows you round the sample.")});
}

void FileActions::chooseAndOpen()
{
    const QStringList paths = chooseFilesToRead(m_window, tr("Open Galaxy"), {tr("Galaxies (*.galaxy)")}, false);
    if (!paths.isEmpty())
        openAsking(paths.front());
}

void FileActions::takeDropped(const QStringList& paths)
{
    Q_EMIT m_workspace.aboutToAct();
    m_window->activateWindow();
    const auto isGalaxy = [](const QString& path) { return path.endsWith(u".galaxy", Qt::CaseInsensitive); };
    if (std::ranges::none_of(paths, isGalaxy))
        importFiles(paths);
    else if (paths.size() > 1)
        m_workspace.warn(Error(tr("Drop a galaxy by itself to open it.")));
    else
        openAsking(paths.front());
}

void FileActions::importFiles(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    ImportDialog dialog(m_workspace, paths, [this] { return mayDiscard(); }, m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (dialog.report().warnings.isEmpty())
        Q_EMIT m_workspace.reported(dialog.report());
    else
        showReport(m_window, dialog.report());
}

} // namespace starwright
