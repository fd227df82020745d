#include "EditorFixture.h"
#include "editor/actions/FileActions.h"
#include "editor/compare/MergeDialog.h"
#include "editor/saving/FileNoticeBar.h"
#include "editor/saving/Saving.h"
#include "ops/Draft.h"
#include "ops/exporting/ExportConsent.h"
#include "store/LockedFile.h"

#include <QDir>
#include <QFileDialog>
#include <QProcess>
#include <QPushButton>
#include <QSettings>

#include <sys/resource.h>
#include <unistd.h>

using namespace starwright;

namespace {

constexpr int patienceMs = 30'000;

/// An editor whose file has other writers.
struct SharedFile : EditorFixture {
    const Saving& saving() { return window.files().saving(); }
    QString notice() const { return label("fileNoticeHeadline"); }
    bool isAsSaved() { return !document().isModified() && difference(saved(), galaxy()).isEmpty(); }

    void rename(Row star, const std::string& name)
    {
        Draft draft(galaxy());
        draft.set(Field::Name, StarSet::of(star), name);
        document().apply(draft.changes(u"Rename"_s));
    }

    /// Renames a star in the file, with the command-line program.
    void renameOutside(Row star, const QString& name)
    {
        QProcess cli;
        cli.start(QStringLiteral(CLI_PROGRAM), {u"edit"_s, path, u"--where"_s, u"id = %1"_s.arg(int(original.id(star))),
                                                u"--set"_s, u"name="_s + name});
        QVERIFY(cli.waitForFinished() && cli.exitCode() == 0);
    }

    /// Presses Ctrl+S, and does not wait.
    void startSave()
    {
        activate(window);
        QTest::keyClick(window.windowHandle(), Qt::Key_S, Qt::ControlModifier);
    }

    void awaitSave() { QTRY_VERIFY_WITH_TIMEOUT(!saving().isBusy(), patienceMs); }
    void awaitName(Row star, std::string_view name)
    {
        QTRY_VERIFY_WITH_TIMEOUT(galaxy().name(star) == name, patienceMs);
    }
    void awaitNotice(const QString& part) const { QTRY_VERIFY_WITH_TIMEOUT(notice().contains(part), patienceMs); }

    void takeRemedy(const QString& button)
    {
        activate(window);
        clickButton(child<FileNoticeBar>(window), button);
        QTRY_VERIFY_WITH_TIMEOUT(notice().isEmpty(), patienceMs);
    }

    void expectFailure(const QString& cause, const QString& button)
    {
        dialogs.expect<QMessageBox>([=](QMessageBox& box) {
            QVERIFY2(box.text().contains(cause), qPrintable(box.text()));
            clickButton(box, button);
        });
    }

    void expectMerge()
    {
        dialogs.expect<MergeDialog>([](MergeDialog& dialog) {
            QTRY_VERIFY_WITH_TIMEOUT(!dialog.isBusy(), patienceMs);
            click(child<QPushButton>(dialog, "merge"));
        });
    }

    /// Saves while the caller keeps that from working, and then elsewhere once `mend` has been called.
    void checkFailedSave(const QString& cause, const std::function<void()>& mend)
    {
        dialogs.expect<QMessageBox>([&](QMessageBox& box) {
            mend();
            QVERIFY2(box.text().contains(cause), qPrintable(box.text()));
            QVERIFY(window.isWindowModified());
            clickButton(box, u"Save As"_s);
        });
        dialogs.expectFile(path + u".rescued.galaxy"_s);
        press(Qt::CTRL | Qt::Key_S);
        mend();
        QCOMPARE(difference(saved(), original), QString());
        path = document().path();
        QVERIFY(path.endsWith(u".rescued.galaxy") && isAsSaved());
    }
};

} // namespace

class TwoWritersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsAndUndosDuringASaveStayUnsaved()
    {
        SharedFile editor;
        editor.rename(1, "One");
        editor.rename(2, "Two");
        const Galaxy pressed = editor.galaxy();
        std::optional<Database> lock = lockGalaxyFile(editor.path, Access::Write);
        editor.startSave();
        QCOMPARE(editor.label("savingSign"), u"Saving…"_s);
        editor.press(Qt::CTRL | Qt::Key_Z);
        editor.selectStar();
        editor.enter("name", u"Haven"_s);
        QVERIFY(editor.saving().isBusy());
        lock.reset();
        editor.awaitSave();
        QCOMPARE(editor.label("savingSign"), u"Saved"_s);
        QCOMPARE(difference(editor.saved(), pressed), QString());
        QVERIFY(editor.window.isWindowModified());

        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(editor.isAsSaved());
        QTest::qWait(700); // Our own saves are no news.
        QVERIFY(editor.notice().isEmpty() && editor.document().history().undoTitle() != u"Reload");
    }

    void aSecondSaveAndAQuitWaitForTheFirst()
    {
        SharedFile editor;
        editor.rename(1, "One");
        std::optional<Database> lock = lockGalaxyFile(editor.path, Access::Write);
        editor.startSave();
        editor.rename(2, "Two");
        editor.startSave();
        QTimer::singleShot(600, &editor.window, [&] { lock.reset(); });
        QVERIFY(editor.window.close());
        QCOMPARE(editor.saved().name(2), "Two");
    }

    void onSaveExportsHoldTheGalaxyThatWasSaved()
    {
        SharedFile editor;
        const ExportPreset preset{.name = "Live", .format = "csv", .path = "live.csv", .runsOnSave = true};
        Chart chart = editor.galaxy().chart();
        chart.exportPresets.push_back(preset);
        editor.document().apply(ChangeSet{.chart = chart});
        VERIFY_OK(agreeToExport(editor.galaxy(), preset, editor.path));
        editor.rename(1, "Zzyzx");
        editor.startSave();
        editor.rename(1, "Afterwards");
        editor.awaitSave();
        QVERIFY(editor.folder.read(u"live.csv"_s).contains("Zzyzx"));
    }

    void aFullDiskLeavesTheWorkAndOffersSaveAs()
    {
        SharedFile editor;
        editor.rename(1, "One");
        rlimit roomy{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &roomy), 0);
        const rlimit tight{8192, roomy.rlim_max};
        QCOMPARE(setrlimit(RLIMIT_FSIZE, &tight), 0);
        editor.checkFailedSave(u"home.galaxy"_s, [&] { setrlimit(RLIMIT_FSIZE, &roomy); });
    }

    void aReadOnlyFileOrFolderLeavesTheWorkAndOffersSaveAs_data()
    {
        QTest::addColumn<bool>("isFolder");
        QTest::newRow("file") << false;
        QTest::newRow("folder") << true;
    }
    void aReadOnlyFileOrFolderLeavesTheWorkAndOffersSaveAs()
    {
        QFETCH(bool, isFolder);
        SharedFile editor;
        editor.rename(1, "One");
        const QFile::Permissions read = QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther;
        const QFile::Permissions write = QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther;
        const QFile::Permissions enter = read | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther;
        QVERIFY(QFile::setPermissions(editor.path, isFolder ? read | write : read));
        QVERIFY(QFile::setPermissions(editor.folder.path(), isFolder ? enter : enter | write));
        constexpr uid_t nobody = 65534;
        const uid_t user = geteuid();
        if (user == 0 && seteuid(nobody) != 0)
            QSKIP("Nothing is read-only for root.");
        editor.checkFailedSave(u"read-only"_s, [&] {
            QCOMPARE(seteuid(user), 0);
            QVERIFY(QFile::setPermissions(editor.folder.path(), enter | QFile::WriteOwner));
        });
    }

    void aVanishedDriveLeavesTheWorkAndOffersSaveAs()
    {
        SharedFile editor;
        editor.rename(1, "One");
        const QString away = editor.folder.path() + u"-away"_s;
        QVERIFY(QDir().rename(editor.folder.path(), away));
        editor.checkFailedSave(u"could not be written"_s, [&] { QDir().rename(away, editor.folder.path()); });
    }

    void aDeletedFileIsUnsavedWorkAndCanBeSavedAgain()
    {
        SharedFile editor;
        QVERIFY(QFile::remove(editor.path));
        editor.awaitNotice(u"home.galaxy is gone"_s);
        editor.dialogs.expectMessage(u"Save the changes"_s, QMessageBox::Cancel);
        QVERIFY(!editor.window.close());
        editor.takeRemedy(u"Save Again"_s);
        QVERIFY(editor.isAsSaved());
    }

    void withNothingUnsavedAChangeIsReloadedAndTheViewStays()
    {
        SharedFile editor;
        const QByteArray older = editor.folder.read(u"home.galaxy"_s);
        typeInto(child<QWidget>(editor.window, "filterQuery"), u"id > 0"_s);
        child<QWidget>(editor.window, "filterQuery").clearFocus();
        const Row star = editor.selectStar();
        editor.window.workspace().goToStar(star);
        const Viewpoint view = editor.navigator().destination();
        const QString filter = editor.window.workspace().filter().text();
        typeInto(editor.field("notes"), u"Half"_s);

        editor.renameOutside(star, u"Haven"_s);
        editor.awaitName(star, "Haven");
        QVERIFY2(editor.label("toast").endsWith(u"1 renamed."), qPrintable(editor.label("toast")));
        QVERIFY(editor.isAsSaved() && editor.document().selectedStar() == star);
        QVERIFY(editor.navigator().destination() == view);
        QVERIFY(!filter.isEmpty() && editor.window.workspace().filter().text() == filter);

        // As git checks out an older revision.
        QVERIFY(QFile::remove(editor.path));
        editor.folder.write(older, u"home.galaxy"_s);
        editor.awaitName(star, editor.original.name(star));
        editor.type(u"way"_s);
        editor.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(editor.saved().table().text(Field::Notes, star), "Halfway");
    }

    void aReloadWaitsForADragAndADialog()
    {
        SharedFile editor;
        const auto checkHeldBack = [&](Row star) {
            editor.renameOutside(star, u"Haven"_s);
            QTest::qWait(1000);
            QVERIFY(editor.saving().outsideChanges().isBusy() && editor.galaxy().name(star) != "Haven");
        };
        editor.mouse(QTest::MousePress, {200, 200});
        editor.mouse(QTest::MouseMove, {240, 200});
        checkHeldBack(1);
        editor.mouse(QTest::MouseRelease, {240, 200});
        editor.awaitName(1, "Haven");

        editor.dialogs.expect<QDialog>([&](QDialog& dialog) {
            checkHeldBack(2);
            dialog.reject();
        });
        editor.press(Qt::CTRL | Qt::Key_O);
        editor.awaitName(2, "Haven");
    }

    void unsavedWorkIsMergedFromTheNotice()
    {
        SharedFile editor;
        editor.rename(1, "Ours");
        editor.renameOutside(2, u"Theirs"_s);
        editor.awaitNotice(u"unsaved changes"_s);
        QCOMPARE(editor.label("fileNoticeDetail"), u"In the file: 1 renamed."_s);
        editor.expectMerge();
        editor.takeRemedy(u"Merge"_s);
        QVERIFY(editor.window.isWindowModified());
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(editor.isAsSaved() && editor.saved().name(1) == "Ours" && editor.saved().name(2) == "Theirs");
    }

    void discardedWorkComesBackWithUndo()
    {
        SharedFile editor;
        editor.rename(1, "Ours");
        editor.renameOutside(2, u"Theirs"_s);
        editor.awaitNotice(u"unsaved changes"_s);
        editor.takeRemedy(u"Discard"_s);
        QVERIFY(editor.isAsSaved());
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.window.isWindowModified() && editor.galaxy().name(1) == "Ours");
    }

    void aSaveNeverOverwritesAnotherWriter()
    {
        SharedFile editor;
        editor.rename(1, "Ours");
        editor.renameOutside(2, u"Theirs"_s);
        const QByteArray theirs = editor.folder.read(u"home.galaxy"_s);
        editor.expectFailure(u"1 renamed"_s, u"Cancel"_s);
        editor.press(Qt::CTRL | Qt::Key_S);

        editor.dialogs.expectFile(editor.path);
        editor.dialogs.expectMessage(u"replace"_s, QMessageBox::Yes);
        editor.expectFailure(u"1 renamed"_s, u"Save a Copy"_s);
        editor.dialogs.expectFile(editor.folder.filePath(u"mine"_s));
        editor.chooseMenu({u"File"_s, u"Save As"_s});
        QCOMPARE(editor.folder.read(u"home.galaxy"_s), theirs);
        editor.path = editor.folder.filePath(u"mine.galaxy"_s);
        QVERIFY(editor.isAsSaved() && editor.notice().isEmpty());
    }

    void saveAsStartsBesideTheFile()
    {
        SharedFile editor;
        QSettings().setValue("files/lastFolder", QDir::rootPath());
        editor.dialogs.expect<QFileDialog>([&](QFileDialog& dialog) {
            const QStringList suggested = dialog.selectedFiles();
            dialog.reject();
            QCOMPARE(suggested, {editor.path});
        });
        editor.chooseMenu({u"File"_s, u"Save As"_s});
    }

    void quittingCanMergeAndSave()
    {
        SharedFile editor;
        editor.rename(1, "Ours");
        editor.renameOutside(2, u"Theirs"_s);
        editor.dialogs.expectMessage(u"Save the changes"_s, QMessageBox::Save);
        editor.expectFailure(u"Another program"_s, u"Merge"_s);
        editor.expectMerge();
        QVERIFY(editor.window.close());
        QVERIFY(editor.saved().name(1) == "Ours" && editor.saved().name(2) == "Theirs");
    }

    void aDamagedFileIsReplacedOnlyOnRequest()
    {
        SharedFile editor;
        editor.folder.write("Dear diary", u"home.galaxy"_s);
        editor.awaitNotice(u"can no longer be read"_s);
        editor.expectFailure(u"not a Starwright galaxy"_s, u"Cancel"_s);
        editor.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(editor.folder.read(u"home.galaxy"_s), "Dear diary");
        editor.takeRemedy(u"Replace"_s);
        QVERIFY(editor.isAsSaved());
    }

    void anEditorIsToldWhenAnotherSavesOverItsFile()
    {
        SharedFile editor;
        MainWindow other;
        other.files().showDefaultGalaxy();
        editor.dialogs.expectFile(editor.path);
        editor.dialogs.expectMessage(u"replace"_s, QMessageBox::Yes);
        QVERIFY(other.files().saving().saveAs() && other.files().saving().finish());
        editor.awaitNotice(u"a different galaxy"_s);
        QCOMPARE(difference(editor.galaxy(), editor.original), QString());
        editor.takeRemedy(u"Discard and Open"_s);
        QCOMPARE(difference(editor.galaxy(), other.workspace().galaxy()), QString());
    }
};

EDITOR_TEST_MAIN(TwoWritersTest)
#include "TwoWritersTest.moc"
