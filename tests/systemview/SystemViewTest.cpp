#include "systemview/SystemView.h"

#include "generate/SystemBuilder.h"
#include "support/Checks.h"
#include "systemview/SystemStage.h"

#include <QAbstractEventDispatcher>
#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QScreen>
#include <QShortcut>
#include <QSignalSpy>
#include <QSurfaceFormat>

using namespace starwright;

namespace {

SystemScene sampleScene(std::uint32_t index, Vec3 color = {1, 0.86, 0.58})
{
    return {buildSystem("TX-" + std::to_string(index), {.randomBits = index, .magnitude = 4.83},
                        {std::uint8_t(index % 7), 1}, int(index % 2)),
            color};
}

QImage onScreen(const QWidget& widget)
{
    const QPoint corner = widget.mapToGlobal(QPoint());
    return widget.screen()->grabWindow(0, corner.x(), corner.y(), widget.width(), widget.height()).toImage();
}

QColor colorAt(const QWidget& view, QPointF point)
{
    return onScreen(view).pixelColor((point * view.devicePixelRatio()).toPoint());
}

QColor starColorIn(const QWidget& view)
{
    const SystemStage& stage = *view.findChild<SystemStage*>();
    const ScreenPoint star = stage.staging().spots()[stage.indexOf(primaryStar).value()].center;
    return colorAt(view, {star.x, star.y});
}

bool waitForPicture(SystemView& view)
{
    return QSignalSpy(&view, &SystemView::pictureDrawn).wait(20'000);
}

/// The view's picture once it has stopped drawing.
QImage settled(SystemView& view)
{
    while (QSignalSpy(&view, &SystemView::pictureDrawn).wait(150)) {
    }
    return onScreen(view);
}

bool show(SystemView& view, const SystemScene& scene)
{
    view.resize(320, 250);
    view.setScene(scene);
    view.show();
    return waitForPicture(view);
}

QWindow* sceneWindowOf(const SystemView& view)
{
    return view.window()->windowHandle()->findChild<QWindow*>();
}

} // namespace

class SystemViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // First, because Qt remembers a plugin that it has once found.
    void aMissingPluginGivesAMessage()
    {
        const auto restore =
            qScopeGuard([paths = QCoreApplication::libraryPaths()] { QCoreApplication::setLibraryPaths(paths); });
        QCoreApplication::setLibraryPaths({});
        SystemView view;
        view.setScene(sampleScene(3));
        const auto* message = view.findChild<QLabel*>();
        QVERIFY(message->isVisibleTo(&view) && message->text().contains(u"Reinstall Qt 3D"));
    }

    void bodiesAreDrawnWhereTheOrreryPutsThem()
    {
        const QSurfaceFormat defaultFormat = QSurfaceFormat::defaultFormat();
        const SystemScene scene = sampleScene(5, {1, 0.36, 0.15});
        SystemView view;
        QVERIFY(show(view, scene));
        QCOMPARE(QSurfaceFormat::defaultFormat(), defaultFormat);

        QTRY_VERIFY(starColorIn(view).red() > 230 && starColorIn(view).blue() < 215);
        QCOMPARE_LT(colorAt(view, {0, 0}).value(), 24);
        const Staging staging = view.findChild<SystemStage*>()->staging();
        for (std::size_t index = 0; index < scene.system.bodies.size(); ++index) {
            const ScreenPoint center = staging.spots()[index].center;
            const QColor color = colorAt(view, {center.x - 0.5, center.y - 0.5});
            const BodyKind kind = scene.system.bodies[index].kind;
            if (kind == BodyKind::Planet)
                QCOMPARE_GT(color.value(), 60);
            if (kind == BodyKind::Station)
                QCOMPARE_GT(color.green(), 170);
        }
    }

    void aPictureShowsNothingOfEarlierSystems()
    {
        SystemView view;
        QVERIFY(show(view, sampleScene(14)));
        const QImage bareStar = settled(view);
        for (std::uint32_t index = 15; index < 56; ++index) {
            view.setScene(sampleScene(index, {0.3, 0.5, 1}));
            QVERIFY(waitForPicture(view));
        }
        QVERIFY(settled(view) != bareStar);
        view.setScene(sampleScene(14));
        QCOMPARE(settled(view), bareStar);
    }

    void timeStartsPausedAndAPausedViewSleeps()
    {
        SystemView view;
        QVERIFY(show(view, sampleScene(5)));
        const QImage start = settled(view);
        QCOMPARE(view.day(), 0.0);

        view.setPlaying(true);
        QTRY_VERIFY(view.day() > 0.2 * daysPerSecond(view.scene()->system));
        view.setPlaying(false);
        QVERIFY(settled(view) != start);

        view.setScene(sampleScene(5));
        const QSignalSpy wakings(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake);
        QVERIFY(!QSignalSpy(&view, &SystemView::pictureDrawn).wait(500));
        QCOMPARE_LT(wakings.size(), 10);

        view.rewind();
        QCOMPARE(settled(view), start);
    }

    void theMouseTurnsAndZooms()
    {
        SystemView view;
        QVERIFY(show(view, sampleScene(5)));
        const QImage start = settled(view);
        QWindow* window = sceneWindowOf(view);

        QWheelEvent wheel({100, 100}, {}, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(window, &wheel);
        QVERIFY(settled(view) != start);
        QTest::mouseDClick(window, Qt::LeftButton, {}, {3, 3});
        QCOMPARE(settled(view), start);

        QTest::mousePress(window, Qt::LeftButton, {}, {50, 50});
        QTest::mouseMove(window, {120, 70});
        QTest::mouseRelease(window, Qt::LeftButton, {}, {120, 70});
        QVERIFY(settled(view) != start);
    }

    void eachFaceOfTheSkyLiesInItsDirection()
    {
        // Each face has a colour of its own, and is black in its first rows.
        const std::array<QColor, 6> colors{Qt::red, Qt::green, Qt::blue, Qt::yellow, Qt::cyan, Qt::magenta};
        std::array<QImage, 6> faces;
        for (std::size_t face = 0; face < faces.size(); ++face) {
            faces[face] = QImage(64, 64, QImage::Format_RGB32);
            faces[face].fill(colors[face]);
            std::fill_n(faces[face].bits(), 24 * faces[face].bytesPerLine(), 0);
        }
        SystemView view;
        view.setSky(faces);
        QVERIFY(show(view, {{{{.kind = BodyKind::Star}}}}));
        // The yaw and pitch that look at each face, and where its first rows then appear.
        const std::array<std::array<int, 4>, 6> looks{
            {{-90, 0, -1, 0}, {90, 0, 1, 0}, {0, 0, 0, 1}, {180, 0, 0, -1}, {0, -90, 0, 1}, {0, 90, 0, -1}}};
        for (std::size_t face = 0; face < faces.size(); ++face) {
            const auto [yaw, pitch, right, down] = looks[face];
            view.setDirection(yaw, pitch);
            settled(view);
            const QPoint towardFirstRows = 120 * QPoint(right, down);
            const int hue = colorAt(view, view.rect().center() - towardFirstRows).hue();
            QCOMPARE_LT(std::abs(std::remainder(hue - colors[face].hue(), 360)), 15);
            QCOMPARE_LT(colorAt(view, view.rect().center() + towardFirstRows).value(), 50);
        }
    }

    void aClickGivesTheViewItsKeysAndLeavesTheRestToTheWindow()
    {
        QMainWindow window;
        auto* view = new SystemView;
        window.setCentralWidget(view);
        const QSignalSpy homes(new QShortcut(Qt::Key_Home, &window), &QShortcut::activated);
        const QSignalSpy escapes(new QShortcut(Qt::Key_Escape, &window), &QShortcut::activated);
        window.resize(320, 250);
        window.show();
        QVERIFY(show(*view, sampleScene(5)));
        const QImage start = settled(*view);
        QTest::mouseClick(sceneWindowOf(*view), Qt::LeftButton, {}, {3, 3});
        QTRY_VERIFY(view->hasFocus());

        QTest::keyClick(window.windowHandle(), Qt::Key_Plus);
        QVERIFY(settled(*view) != start);
        QTest::keyClick(window.windowHandle(), Qt::Key_Home);
        QCOMPARE(settled(*view), start);
        QTest::keyClick(window.windowHandle(), Qt::Key_Escape);
        QCOMPARE(homes.size(), 0);
        QCOMPARE(escapes.size(), 1);
    }

    void thePictureSurvivesFloatingClosingAndClearing()
    {
        QMainWindow window;
        auto* dock = new QDockWidget;
        auto* view = new SystemView;
        dock->setWidget(view);
        window.addDockWidget(Qt::RightDockWidgetArea, dock);
        window.resize(320, 280);
        window.show();
        for (std::uint32_t round = 0; round < 12; ++round) {
            dock->setFloating(round % 2 == 1);
            dock->setVisible(round % 3 != 0);
            if (round % 4 == 0)
                view->clear(u"Nothing"_s);
            QCoreApplication::processEvents();
            dock->show();
            const bool isBlue = round % 2 == 0;
            view->setScene(sampleScene(round, isBlue ? Vec3(0.25, 0.4, 1) : Vec3(1, 0.36, 0.15)));
            QTRY_VERIFY(starColorIn(*view).value() > 230
                        && (starColorIn(*view).blue() > starColorIn(*view).red()) == isBlue);
        }
    }
};

QTEST_MAIN(SystemViewTest)
#include "SystemViewTest.moc"
