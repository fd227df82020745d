#include "cli/GalaxyArguments.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "query/Names.h"
#include "render/OpenGl.h"
#include "render/Poster.h"
#include "view/Moves.h"

#include <QGuiApplication>

namespace starwright::cli {
namespace {

QSize readSize(const Arguments& arguments)
{
    if (!arguments.has("--size"))
        return {1920, 1080};
    const QStringList sides = toQString(arguments.text("--size")).split(u'x', Qt::KeepEmptyParts, Qt::CaseInsensitive);
    return optionValue("--size",
                       Poster::checkSize(sides.size() == 2 ? QSize(sides[0].toInt(), sides[1].toInt()) : QSize()));
}

template <class Info>
QStringList idsOf(std::span<const Info> known)
{
    QStringList ids;
    for (const Info& info : known)
        ids.append(toQString(info.id));
    return ids;
}

/// The entries of `known` that a list with commas names.
template <class Info>
std::vector<Info> readNames(const Arguments& arguments, const char* option, std::span<const Info> known)
{
    const QStringList ids = idsOf(known);
    std::vector<Info> named;
    for (const std::string& name : arguments.list(option)) {
        const qsizetype index = ids.indexOf(toQString(foldCase(name)));
        if (index < 0)
            throw UsageError{Tr::tr("%1: \"%2\" is not one of %3.")
                                 .arg(QString::fromUtf8(option), toQString(name), ids.join(u", "))};
        named.push_back(known[index]);
    }
    return named;
}

MapStyle readStyle(const Arguments& arguments)
{
    MapStyle style;
    if (arguments.has("--stars-only"))
        style.layers.clear();
    style.layers.erase(Layer::Minimap);
    style.layers.erase(Layer::Pins);
    for (const LayerInfo& info : readNames(arguments, "--show", mapLayers()))
        style.layers.insert(info.layer);
    for (const LayerInfo& info : readNames(arguments, "--hide", mapLayers()))
        style.layers.erase(info.layer);
    for (const PaletteInfo& info : readNames(arguments, "--palette", palettes()))
        style.palette = info.palette;
    style.exposureStops =
        arguments.number("--exposure", -MapStyle::maxExposureStops, MapStyle::maxExposureStops).value_or(0);
    if (arguments.has("--color"))
        style.colorField =
            optionValue("--color", FieldTable::of(readFileChart(arguments)).find(arguments.text("--color")));
    return style;
}

/// The parts of the viewpoint that were given as numbers.
struct ViewNumbers {
    std::optional<double> yawDeg;
    std::optional<double> pitchDeg;
    std::optional<double> lensDeg;
    std::optional<double> spanLy;
};

ViewNumbers readViewNumbers(const Arguments& arguments)
{
    return {arguments.number("--yaw", -360, 360), arguments.number("--pitch", -90, 90),
            arguments.number("--lens", 0, maxLensDeg), arguments.number("--span", minSpanLy, maxSpanLy)};
}

Viewpoint readView(const Arguments& arguments, const ViewNumbers& given, const MapScene& scene, Vec2 sizePx)
{
    const Galaxy& galaxy = scene.galaxy();
    const bool isBookmarked = arguments.has("--bookmark");
    Viewpoint view = isBookmarked ? galaxy.chart().findBookmark(arguments.text("--bookmark")).value()->viewpoint
                                  : overview(galaxy, sizePx);
    if (arguments.has("--top"))
        view = fromAbove(view);
    view.yawDeg = given.yawDeg.value_or(view.yawDeg);
    view.pitchDeg = given.pitchDeg.value_or(view.pitchDeg);
    view.lensDeg = given.lensDeg.value_or(view.lensDeg);
    if (!isBookmarked)
        view = framing(Camera(view, sizePx), galaxy, galaxy.stars());
    if (arguments.has("--focus")) {
        const Row star = findStar(galaxy, arguments.text("--focus")).value();
        view = closeUp(view, galaxy.position(star), scene.field().cloud().spacingNear(galaxy.position(star)));
    }
    view.spanLy = given.spanLy.value_or(view.spanLy);
    return view;
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const QString path = arguments.path("OUT");
    const QSize sizePx = readSize(arguments);
    const MapStyle style = readStyle(arguments);
    const ViewNumbers numbers = readViewNumbers(arguments);

    if (!optionValue("OUT", isChartPath(path)))
        checkOpenGl().value();

    const LoadedScope loaded = loadMatches(arguments, console, "--where", everyStar);
    const Galaxy& galaxy = loaded.galaxy;
    const auto matches = trimmed(arguments.text("--where")).empty() ? std::nullopt : std::optional(loaded.scope.stars);
    MapScene::Parts parts = MapScene::of(galaxy, style, matches, console.progress())->parts();
    if (arguments.has("--focus") && style.shows(Layer::Labels))
        parts.selected = findStar(galaxy, arguments.text("--focus")).value();
    MapScene scene(std::move(parts));
    const Viewpoint view = readView(arguments, numbers, scene, Vec2(sizePx.width(), sizePx.height()));
    OffscreenSurface surface;
    writePoster({std::move(scene), view, sizePx}, path, surface, console.progress()).value();
    console.tell(Tr::tr("Wrote %1.").arg(path));
    return ExitCode::Done;
}

std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv)
{
    fallBackWithoutDisplay(); // A vector chart needs only fonts.
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace

Command renderCommand()
{
    return {"render",
            Tr::tr("Draw the map as a picture or a vector chart."),
            {fileOption(),
             Option::operand("OUT", Tr::tr("The file to write: .png, .jpg, .svg or .pdf.")),
             {"--size", "WxH", Tr::tr("In pixels, up to 16384 a side. By default, 1920x1080.")},
             {"--where", "EXPR", Tr::tr("Dim the stars that do not match this query.")},
             Option::flag("--top", Tr::tr("Look straight down, without perspective.")),
             {"--focus", "STAR", Tr::tr("Look at this star from close by.")},
             {"--bookmark", "NAME", Tr::tr("Use a bookmarked view.")},
             {"--span", "LY", Tr::tr("The height of the view.")},
             {"--yaw", "DEG", Tr::tr("Turn the view about the z axis.")},
             {"--pitch", "DEG", Tr::tr("The eye's angle above the plane: 0 is edge-on.")},
             {"--lens", "DEG", Tr::tr("The field of view: 0 is orthographic.")},
             Option::flag("--stars-only", Tr::tr("Leave out glow, dust and overlays.")),
             {"--show", "LAYERS", Tr::tr("Layers to turn on, with commas between them.")},
             {"--hide", "LAYERS", Tr::tr("Layers to turn off.")},
             {"--color", "FIELD", Tr::tr("Colour the stars by a field, not by temperature.")},
             {"--palette", "NAME", Tr::tr("For a number: viridis, plasma or blue-orange.")},
             {"--exposure", "STOPS", Tr::tr("Brighter or darker than the automatic exposure, from -4 to 4.")}},
            run,
            Tr::tr("Layers: %1.\n\n"
                   "Example: xvfb-run -a starwright-cli render my.galaxy poster.png --size 8000x6000 --top")
                .arg(idsOf(mapLayers()).join(u", ")),
            makeApplication};
}

} // namespace starwright::cli
