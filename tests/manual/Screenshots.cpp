#include "Studio.h"
#include "editor/actions/FileActions.h"
#include "editor/system/BodyOutline.h"

#include <QDockWidget>
#include <QPainter>

using namespace starwright;

namespace {

/// Tall enough for the map and a panel below it.
constexpr QSize tallWindowPx(1366, 900);

QImage render(const ScratchFolder& folder, const QString& arguments)
{
    runCli(folder, u"render picture.galaxy picture.png "_s + arguments);
    return QImage(folder.filePath(u"picture.png"_s));
}

void makeGalaxy(Studio& studio)
{
    studio.inDialog("new", u"Generate"_s, [&](QDialog& dialog) {
        chooseItem(child<QWidget>(dialog, "preset"), u"Barred"_s);
        typeInto(child<QWidget>(dialog, "stars"), u"50000"_s);
        typeInto(child<QWidget>(dialog, "seed"), u"7"_s);
        studio.shoot(u"new-galaxy.jpg"_s, {&dialog});
    });
}

void makeHome(Studio& studio)
{
    studio.goTo(u"Nynia"_s);
    studio.trigger("rename");
    studio.type(u"Haven"_s);
    studio.press(Qt::Key_Return);
    studio.trigger("set-marker");
    studio.trigger("enter-system");
    studio.awaitStillness();
    auto& outline = child<BodyOutline>(studio.window);
    outline.setCurrentItem(outline.findItems(u"Haven d"_s, Qt::MatchRecursive).value(0));
    studio.trigger("add-moon");
    studio.shoot(u"system.jpg"_s, {studio.window.centralWidget()});
    studio.trigger("leave-system");
}

void foundFactions(Studio& studio)
{
    studio.trigger("found-faction");
    studio.goTo(u"Keven"_s);
    studio.trigger("found-faction");
    studio.inDialog("grow-territories", u"Grow"_s);
    studio.window.resize(tallWindowPx);
    studio.awaitStillness();
    studio.trigger("frame-all");
    studio.shootMapWith(u"factions.jpg"_s, "factions");
}

void planRoute(Studio& studio)
{
    studio.trigger("plan-route");
    studio.fill("routes", "routeStart", u"Haven"_s);
    studio.fill("routes", "routeEnd", u"Keven"_s);
    studio.fill("routes", "driveRange", u"400"_s);
    studio.shootMapWith(u"gap.jpg"_s, "routes");
    studio.fill("routes", "driveRange", u"1300"_s);
}

void thinSouth(Studio& studio)
{
    studio.fill("filters", "filterQuery", u"y < 0"_s);
    studio.inDialog("regenerate", u"Regenerate"_s, [&](QDialog& dialog) {
        // The seed is a random one, and would show although it is not used.
        typeInto(child<QWidget>(dialog, "seed"), u"1"_s);
        click(child<QWidget>(dialog, "reseeds"));
        typeInto(child<QWidget>(dialog, "density"), u"70\t"_s);
        studio.shoot(u"regenerate.jpg"_s, {&dialog});
    });
    studio.trigger("clear-filter");
}

void exportPorts(Studio& studio)
{
    studio.trigger("clear-route");
    click(child<QWidget>(studio.window, "filterStation1"));
    studio.trigger("panel-table");
    studio.shoot(u"table.jpg"_s,
                 {&child<QDockWidget>(studio.window, "filters"), &child<QDockWidget>(studio.window, "table")});
    studio.inDialog("export", u"Cancel"_s, [&](QDialog& dialog) {
        typeInto(child<QWidget>(dialog, "exportPath"), u"ports.json"_s);
        click(child<QWidget>(dialog, "moreOptions"));
        studio.shoot(u"export.png"_s, {&dialog});
    });
}

/// Opens the sample galaxy, after these commands have changed it.
void openSample(Studio& studio, const QStringList& commands = {})
{
    runCli(studio.folder, u"sample sample.galaxy"_s);
    for (const QString& command : commands)
        runCli(studio.folder, command);
    studio.window.resize(tallWindowPx);
    studio.window.files().open(studio.folder.filePath(u"sample.galaxy"_s));
}

} // namespace

/// Takes the pictures of the README and the manual, and writes them into docs/images. `./dev screenshots` runs it.
class Screenshots : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editor()
    {
        Studio studio(200'000);
        runCli(studio.folder, u"generate my.galaxy"_s);
        runCli(studio.folder, uR"(faction my.galaxy "Outer League" --capital Haemis --reach 15000)"_s);
        runCli(studio.folder, u"territories my.galaxy"_s);
        studio.window.files().open(studio.folder.filePath(u"my.galaxy"_s));
        studio.goTo(u"Siris"_s);
        studio.trigger("frame-all");
        studio.shoot(u"editor.jpg"_s, {&studio.window});

        studio.trigger("reduce-motion"); // Or else the stars twinkle.
        studio.trigger("fly");
        studio.shoot(u"flight.jpg"_s, {studio.window.centralWidget()});
    }

    /// It takes the steps of docs/tutorial.md.
    void tutorial()
    {
        Studio studio;
        for (const auto step : {makeGalaxy, makeHome, foundFactions, planRoute, thinSouth, exportPorts}) {
            if (!QTest::currentTestFailed())
                step(studio);
        }
    }

    void travel()
    {
        Studio studio;
        openSample(studio);
        studio.trigger("plan-route");
        studio.awaitStillness();
        chooseItem(child<QWidget>(studio.window, "savedRoutes"), u"Spice Run"_s);
        studio.shootMapWith(u"route.jpg"_s, "routes");
    }

    void moving()
    {
        Studio studio;
        openSample(studio);
        studio.goTo(u"Cutlass Deep"_s);
        studio.fill("filters", "filterQuery", uR"(within(120, "Cutlass Deep"))"_s);
        studio.awaitStillness();
        for (const char* action : {"select-matches", "clear-filter", "tool-move"})
            studio.trigger(action);
        studio.map.setFocus();
        studio.window.resize(1366, 600);
        studio.shoot(u"handles.jpg"_s, {studio.window.centralWidget()});
    }

    void problems()
    {
        Studio studio;
        openSample(studio, {uR"(lane sample.galaxy Yunmen "The Vault" --wormhole)"_s,
                            uR"(edit sample.galaxy --where "id = 7 or id = 8" --set name=Twin)"_s});
        studio.awaitStillness();
        click(child<QWidget>(studio.window, "brokenRules"));
        studio.shootMapWith(u"problems.jpg"_s, "problems");
    }

    void importing()
    {
        Studio studio;
        studio.dialogs.expectFile(studio.folder.write("System,X (pc),Y (pc),Z (pc),Spectral type,Faction,Population\n"
                                                      "Haven,12.5,-4,0.3,K2V,Outer League,4200000\n"
                                                      "Last Harbor,31,8.25,-1,G8V,Free Ports,150000\n"
                                                      "Cutlass Deep,12..5,19,2,M1V,,900\n"
                                                      "Yunmen,-22,14,0,F9V,Jade Assembly,88000000\n"
                                                      "Kharzog,-35.5,-17,4.1,K5III,Ashen Clans,610000\n",
                                                      u"canon.csv"_s));
        studio.inDialog("import", u"Cancel"_s, [&](QDialog& dialog) { studio.shoot(u"import.png"_s, {&dialog}); });
    }

    void shapes()
    {
        constexpr QSize tilePx(480, 320);
        const ScratchFolder folder;
        const QStringList names = u"spiral barred ring irregular elliptical cluster"_s.split(u' ');
        QImage sheet(3 * tilePx.width(), 2 * tilePx.height(), QImage::Format_RGB32);
        QPainter painter(&sheet);
        for (int index = 0; index < names.size(); ++index) {
            runCli(folder, u"generate picture.galaxy --force --shape "_s + names[index]);
            const QImage tile = render(folder, u"--size 960x640 --hide grid,labels,legend,scale"_s);
            painter.drawImage(index % 3 * tilePx.width(), index / 3 * tilePx.height(),
                              tile.scaled(tilePx, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        }
        publish(sheet, u"shapes.jpg"_s);
    }

    void closeUp()
    {
        const ScratchFolder folder;
        runCli(folder, u"generate picture.galaxy"_s);
        runCli(folder, u"chart picture.galaxy --marker Tosha"_s);
        const QString view = u"--focus Tosha --span 9000 --yaw 122 --pitch 24 --lens 55"_s;
        publish(render(folder, u"--size 1200x600 --hide grid,legend,minimap "_s + view), u"close-up.jpg"_s);
    }

    void hyg()
    {
        const QString catalogue = referenceFile(u"catalogues/hygdata_processed_mag65.csv"_s);
        if (catalogue.isEmpty())
            QSKIP("STARWRIGHT_TEST_DATA names no folder with the HYG catalogue.");
        const ScratchFolder folder;
        runCli(folder, uR"(import "%1" --out picture.galaxy)"_s.arg(QFileInfo(catalogue).absoluteFilePath()));
        publish(render(folder, u"--size 1200x600 --focus Sirius --span 100 --hide grid,minimap"_s), u"hyg.jpg"_s);
    }
};

EDITOR_TEST_MAIN(Screenshots)
#include "Screenshots.moc"
