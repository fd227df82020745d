#include "WindowTour.h"

#include "EditorFixture.h"
#include "editor/actions/ActionRegistry.h"
#include "editor/actions/FileActions.h"
#include "editor/system/BodyOutline.h"
#include "model/FieldValues.h"
#include "ops/stars/Edit.h"

#include <QActionGroup>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QPointer>
#include <QPushButton>
#include <QTabWidget>
#include <QTimer>

namespace starwright {
namespace {

void save(const Galaxy& galaxy, const QString& path)
{
    Progress progress;
    VERIFY_OK(saveGalaxy(galaxy, path, progress));
}

StarSet firstStarWithPlanets(const Galaxy& galaxy)
{
    for (const Row star : galaxy.stars().rows()) {
        if (std::get<std::int64_t>(fieldValue(galaxy, star, Field::Planets)) > 2)
            return StarSet::of(star);
    }
    throw Error(u"No star has planets."_s);
}

} // namespace

WindowTour::WindowTour(const Galaxy& galaxy, Visitor visitor)
    : m_visitor(std::move(visitor))
{
    m_window.setWindowState(Qt::WindowNoState);
    m_window.resize(1366, 740);
    m_window.show();
    activate(m_window);
    save(galaxy, m_folder.filePath(u"home.galaxy"_s));
    m_window.files().open(m_folder.filePath(u"home.galaxy"_s));

    // Two names for one star give the comparison a line, and the merge a conflict.
    Workspace& workspace = m_window.workspace();
    const StarSet star = firstStarWithPlanets(workspace.galaxy());
    workspace.perform(editStars(workspace.galaxy(), {star, {{Field::Name, std::string("Theirs")}}}));
    save(workspace.galaxy(), m_folder.filePath(u"theirs.galaxy"_s));
    workspace.perform(editStars(workspace.galaxy(), {star, {{Field::Name, std::string("Mine")}}}));
    workspace.document().selectStars({star});

    QFile table(m_folder.filePath(u"stars.csv"_s));
    if (table.open(QIODevice::WriteOnly))
        table.write("name,x,y,z\nSol,1,2,3\n");
}

void WindowTour::run()
{
    visit(u"window"_s, m_window);
    visitPanels();
    const QHash<QString, QString> files{{u"import"_s, u"stars.csv"_s}, {u"merge"_s, u"theirs.galaxy"_s}};
    const QStringList withoutDots{u"controls"_s, u"manual"_s, u"about"_s};
    for (QAction* command : child<ActionRegistry>(m_window).findChildren<QAction*>()) {
        const QString id = command->objectName();
        m_fileToChoose = files.value(id);
        if (command->isEnabled() && (command->text().contains(u'…') || withoutDots.contains(id)))
            visitDialogsOf(id, [command] { command->trigger(); });
    }
    visitPages();
}

QAction& WindowTour::action(const QString& id) const
{
    return child<QAction>(child<ActionRegistry>(m_window), id.toUtf8().constData());
}

void WindowTour::visit(const QString& name, QWidget& window)
{
    activate(window);
    QTest::qWait(30);
    // A label that a worker has just filled passes its new size up one layout at a time.
    for (int level = 0; level < 5; ++level)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    m_visitor(name, window);
}

void WindowTour::visitPanels()
{
    action(u"compare-saved"_s).trigger();
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>()) {
        if (dock->visibleRegion().isEmpty())
            action(u"panel-"_s + dock->objectName()).trigger();
        visit(dock->objectName(), m_window);
        pressDialogButtons(dock->objectName(), *dock);
    }
    action(u"end-comparison"_s).trigger();
    action(u"welcome-page"_s).trigger();
    visit(u"welcome-crowded"_s, m_window);
    action(u"reset-layout"_s).trigger();
    visit(u"welcome"_s, m_window);
    child<QAbstractButton>(m_window, "closeWelcome").click();
}

void WindowTour::visitPages()
{
    for (QAction* tool : action(u"tool-select"_s).actionGroup()->actions()) {
        tool->trigger();
        visit(tool->objectName(), m_window);
    }
    action(u"tool-select"_s).trigger();
    action(u"enter-system"_s).trigger();
    visit(u"system-page"_s, m_window);
    QTest::keyClick(&child<BodyOutline>(m_window), Qt::Key_End);
    visit(u"body"_s, m_window);
    action(u"leave-system"_s).trigger();
    action(u"fly"_s).trigger();
    visit(u"flight"_s, m_window);
    action(u"leave-flight"_s).trigger();
}

void WindowTour::visitDialogsOf(const QString& name, const std::function<void()>& open)
{
    const int depth = ++m_depth;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &watch, [&] {
        // A job's progress, which is a plain QDialog, goes away by itself.
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (depth != m_depth || !dialog || dialog->metaObject() == &QDialog::staticMetaObject
            || m_openDialogs.contains(dialog))
            return;
        m_openDialogs.append(dialog);
        QTimer::singleShot(0, dialog, [this, name, dialog] {
            visitDialog(name, *dialog);
            m_openDialogs.removeOne(dialog);
        });
    });
    watch.start(10);
    open();
    --m_depth;
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window != &m_window && window->isVisible() && !window->isModal() && window->windowType() != Qt::ToolTip) {
            visit(name, *window);
            window->close();
        }
    }
}

void WindowTour::visitDialog(const QString& name, QDialog& dialog)
{
    if (auto* chooser = qobject_cast<QFileDialog*>(&dialog)) {
        if (m_fileToChoose.isEmpty())
            return dialog.reject();
        child<QWidget>(*chooser, "fileNameEdit")
            .setProperty("text", m_folder.filePath(std::exchange(m_fileToChoose, {})));
        return dialog.accept();
    }
    if (auto* more = dialog.findChild<QAbstractButton*>(u"moreOptions"_s))
        more->setChecked(true);
    visit(name, dialog);
    for (QTabWidget* tabs : dialog.findChildren<QTabWidget*>()) {
        for (int tab = 1; tab < tabs->count(); ++tab) {
            QTRY_VERIFY_WITH_TIMEOUT(!tabs->tabText(tab).isEmpty(), 60'000); // Its title may wait for a worker.
            tabs->setCurrentIndex(tab);
            visit(u"%1-tab%2"_s.arg(name).arg(tab), dialog);
        }
    }
    // The lists whose choice decides which other controls there are.
    for (const QString& kind : {u"exportFormat"_s, u"ruleKind"_s, u"type"_s}) {
        auto* list = dialog.findChild<QComboBox*>(kind);
        for (int item = 0; list && item < list->count(); ++item) {
            list->setCurrentIndex(item);
            visit(u"%1-kind%2"_s.arg(name).arg(item), dialog);
        }
    }
    pressDialogButtons(name, dialog);
    dialog.reject();
}

void WindowTour::pressDialogButtons(const QString& name, const QWidget& holder)
{
    const QList<QPushButton*> found = holder.findChildren<QPushButton*>();
    for (int count = 0;
         const QPointer<QPushButton>& button : QList<QPointer<QPushButton>>(found.begin(), found.end())) {
        if (button && button->isVisible() && button->isEnabled() && button->text().contains(u'…'))
            visitDialogsOf(u"%1-button%2"_s.arg(name).arg(++count), [&] { button->click(); });
    }
}

} // namespace starwright
