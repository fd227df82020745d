#include "view/Places.h"

#include "core/Text.h"
#include "model/ShownUnit.h"
#include "query/Address.h"
#include "query/Names.h"
#include "view/wording/TypedNumbers.h"
#include "view/wording/Wording.h"

namespace starwright {
namespace {

Place starPlace(const Galaxy& galaxy, Row star)
{
    const std::string place = galaxy.grid().addressText(galaxy.grid().cellAt(galaxy.position(star)));
    const QString detail =
        toQString(galaxy.table().text(Field::Spectral, star)) + QStringLiteral("   ") + toQString(place);
    return {displayName(galaxy, star), detail.trimmed(), galaxy.id(star)};
}

Place::Area areaOf(const Grid& grid, GridCell first, int cellsPerSide)
{
    return {grid.pointAt(first.column + cellsPerSide / 2.0, first.row + cellsPerSide / 2.0),
            cellsPerSide * grid.cellSizeLy()};
}

void addAddress(std::vector<Place>& places, const Galaxy& galaxy, const Address& address, std::size_t limit)
{
    const Grid& grid = galaxy.grid();
    // The stars that are still at the address come first, then any of that name that have moved since it was written.
    std::vector<Row> stars = starsNamed(galaxy, address.name).rows();
    if (stars.empty() || address.name.empty())
        stars = searchNames(galaxy, address.name, 200);
    const auto hasMoved = [&](Row star) {
        const std::optional<GridCell> cell = grid.cellAt(galaxy.position(star));
        return !cell || !address.contains(*cell);
    };
    std::vector<Row> moved;
    std::ranges::copy_if(stars, std::back_inserter(moved), hasMoved);
    std::erase_if(stars, hasMoved);
    stars.insert(stars.end(), moved.begin(), moved.end());
    const std::size_t room = std::max<std::size_t>(limit, 2) - 1; // The area gets the last place, but not the only one.
    for (const Row star : std::span(stars).first(std::min(stars.size(), room)))
        places.push_back(starPlace(galaxy, star));

    const Place::Area area = areaOf(grid, address.firstCell, address.cellsPerSide);
    const auto name = grid.sectorNames.find(address.firstCell);
    if (address.cellsPerSide > 1) {
        places.push_back({u'#' + toQString(grid.quadrantText(address.firstCell)), Tr::tr("Quadrant"), area});
    } else {
        places.push_back({toQString(grid.addressText(address.firstCell)),
                          name == grid.sectorNames.end() ? Tr::tr("Sector") : toQString(name->second), area});
    }
}

/// Two or three lengths, as `readNumbers` reads them.
std::optional<Vec3> parseCoordinates(const Galaxy& galaxy, const QString& text)
{
    const Result<std::vector<double>> numbers = readNumbers(text);
    const std::vector<double> parts = numbers ? numbers.value() : std::vector<double>();
    if (parts.size() < 2 || parts.size() > 3)
        return std::nullopt;
    Vec3 position(0);
    for (int axis = 0; axis < std::ssize(parts); ++axis) {
        const Result<Value> value = galaxy.fields()[Field::X].check(parts[axis] * lyPerShownUnit());
        if (!value)
            return std::nullopt;
        position[axis] = std::get<double>(value.value());
    }
    return position;
}

} // namespace

std::vector<Place> findPlaces(const Galaxy& galaxy, const QString& text, std::size_t limit)
{
    std::vector<Place> places;
    const std::string wanted = text.trimmed().toStdString();
    if (wanted.empty())
        return places;
    const Grid& grid = galaxy.grid();
    // "3 -4" can be read as a quadrant too, but is more likely to be coordinates.
    if (const std::optional<Vec3> position = parseCoordinates(galaxy, text)) {
        const Vec3 shown = *position / lyPerShownUnit();
        const auto at = [&](int axis) { return numberLocale().toString(shown[axis]); };
        places.push_back({Tr::tr("x %1, y %2, z %3").arg(at(0), at(1), at(2)),
                          Tr::tr("Coordinates in %1").arg(shownUnitSymbol()), Place::Point{*position}});
    }
    if (const std::optional<Address> address = Address::parse(wanted, grid))
        addAddress(places, galaxy, *address, limit);
    if (const std::optional<StarId> id = referencedId(wanted); id && galaxy.rowOf(*id))
        places.push_back(starPlace(galaxy, *galaxy.rowOf(*id)));

    const auto isWanted = [&](const std::string& name) {
        return foldCase(name).find(foldCase(wanted)) != std::string::npos;
    };
    for (const auto& [cell, name] : grid.sectorNames) {
        if (isWanted(name))
            places.push_back(
                {toQString(name), Tr::tr("Sector %1").arg(toQString(grid.addressText(cell))), areaOf(grid, cell, 1)});
    }
    for (const Bookmark& bookmark : galaxy.chart().bookmarks) {
        if (isWanted(bookmark.name))
            places.push_back({toQString(bookmark.name), Tr::tr("Bookmark"), bookmark.viewpoint});
    }

    const std::string outside = grid.addressText(std::nullopt);
    const std::string_view name =
        wanted.starts_with(outside) ? trimmed(std::string_view(wanted).substr(outside.size())) : wanted;
    for (const Row star : searchNames(galaxy, name, limit))
        places.push_back(starPlace(galaxy, star));
    places.resize(std::min(places.size(), limit));
    return places;
}

} // namespace starwright
