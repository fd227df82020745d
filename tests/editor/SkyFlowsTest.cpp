#include "EditorFixture.h"
#include "editor/exchange/SkyDialog.h"
#include "editor/map/LiveSky.h"

#include <QDir>
#include <QLabel>

namespace starwright {

class SkyFlowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void skyFollowsAnEditAndItsUndo()
    {
        EditorFixture editor;
        const Row beacon = editor.selectStar();
        const Row home = beacon == 0 ? 1 : 0;
        LiveSky sky(editor.window.workspace());
        int northGray = -1;
        connect(&sky, &LiveSky::changed, this,
                [&](const CubeMap& faces) { northGray = qGray(faces[4].pixel(faces[4].rect().center())); });
        sky.setStar(home);
        QTRY_VERIFY(northGray >= 0);
        QCOMPARE_LT(northGray, 100);

        const Vec3 above = editor.galaxy().position(home) + Vec3(0, 0, 0.5);
        editor.enter("z", QString::number(above.z, 'f', 6));
        editor.enter("y", QString::number(above.y, 'f', 6));
        editor.enter("x", QString::number(above.x, 'f', 6));
        QTRY_VERIFY(northGray > 200);
        editor.chooseMenu({u"Edit"_s, u"Undo"_s});
        QTRY_VERIFY(northGray < 100);
    }

    void menuShowsAPreviewAndWritesTheFiles()
    {
        EditorFixture editor;
        editor.selectStar();
        const ScratchFolder out;
        editor.dialogs.expect<SkyDialog>([&](SkyDialog& dialog) {
            QVERIFY(QTest::qWaitFor([&] { return !child<QLabel>(dialog, "skyPreview").pixmap().isNull(); }));
            chooseItem(child<QWidget>(dialog, "skySize"), u"512"_s);
            clickButton(dialog, u"Export"_s);
        });
        editor.dialogs.expectFile(out.path());
        editor.chooseMenu({u"File"_s, u"Export Sky"_s});
        QCOMPARE(QDir(out.path()).entryList(QDir::Files).size(), 7);
        QCOMPARE(QImage(out.filePath(u"sky_equirectangular.png"_s)).size(), QSize(2048, 1024));
    }
};

} // namespace starwright

EDITOR_TEST_MAIN(starwright::SkyFlowsTest)
#include "SkyFlowsTest.moc"
