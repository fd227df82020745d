#include "model/FieldValues.h"

#include "core/Text.h"
#include "model/SpectralType.h"

#include <algorithm>
#include <array>

namespace starwright {
namespace {

/// Finds a text's place among the choices. A removed star may hold one that is gone, which counts as the empty one.
class ChoiceIndex {
public:
    explicit ChoiceIndex(const std::vector<std::string>& choices)
        : m_choices(choices)
    {
    }

    double operator()(std::string_view text)
    {
        if (text.empty())
            return 0;
        // The length and the outer letters nearly always tell choices apart, and are quicker than a true hash.
        std::size_t& guess = m_guesses[(text.size() * 97 + std::size_t(text.front()) * 31 + std::size_t(text.back()))
                                       % m_guesses.size()];
        if (m_choices[guess] != text)
            guess = std::size_t(std::ranges::find(m_choices, text) - m_choices.begin()) % m_choices.size();
        return double(guess);
    }

private:
    const std::vector<std::string>& m_choices;
    std::array<std::size_t, 512> m_guesses{};
};

/// Calls `use(source, convert)`, where `convert(source[i])` is the number in the block's row `i`.
template <class Use>
auto withNumbers(const Galaxy& galaxy, std::size_t block, Field field, Use use)
{
    const StarTable& table = galaxy.table();
    const auto asIs = [](auto number) { return double(number); };
    if (field == Field::Class) {
        return use(table.typed<std::string_view>(Field::Spectral).block(block),
                   [](std::string_view spectral) { return double(classOf(spectral)); });
    }
    if (field == Field::Station) {
        return use(table.typed<std::uint8_t>(Field::Stations).block(block),
                   [](std::uint8_t stations) { return double(stations > 0); });
    }
    if (const auto* counts = std::get_if<Column<std::uint8_t>>(&table.column(field)))
        return use(counts->block(block), asIs);
    if (const auto* integers = std::get_if<Column<std::int64_t>>(&table.column(field)))
        return use(integers->block(block), asIs);
    if (const auto* texts = std::get_if<TextColumn>(&table.column(field)))
        return use(texts->block(block), ChoiceIndex(galaxy.fields()[field].choices));
    return use(table.typed<std::int32_t>(field).block(block), asIs);
}

/// The part of a derived text that follows from the sector alone.
std::string placeText(const Grid& grid, std::optional<GridCell> cell, Field field)
{
    if (field == Field::Address)
        return grid.addressText(cell);
    if (!cell)
        return {};
    return field == Field::Quadrant ? grid.quadrantText(*cell) : grid.sectorText(*cell);
}

/// Remembers each sector's `placeText`, which takes far longer to spell than to look up.
class PlaceTexts {
public:
    PlaceTexts(const Grid& grid, Field field)
        : m_grid(grid)
        , m_field(field)
        , m_texts{placeText(grid, std::nullopt, field)}
        , m_indexOfCell(std::size_t(grid.cellsPerSide()) * grid.cellsPerSide())
    {
    }

    /// It stays valid until the next call.
    std::string_view at(const Vec3& position)
    {
        const std::optional<GridCell> cell = m_grid.cellAt(position);
        if (!cell)
            return m_texts.front();
        std::uint32_t& index = m_indexOfCell[cell->row * m_grid.cellsPerSide() + cell->column];
        if (index == 0) {
            index = std::uint32_t(m_texts.size());
            m_texts.push_back(placeText(m_grid, cell, m_field));
        }
        return m_texts[index];
    }

private:
    const Grid& m_grid;
    Field m_field;
    std::vector<std::string> m_texts;         ///< The first is for places outside the grid.
    std::vector<std::uint32_t> m_indexOfCell; ///< Zero until the sector has been met.
};

/// The whole of a derived text. It lies in `place` or in `buffer`.
std::string_view derivedText(Field field, std::string_view place, std::string_view name, std::string& buffer)
{
    if (field != Field::Address || name.empty())
        return place;
    buffer.resize(std::max(buffer.size(), place.size() + 1 + name.size()));
    char* end = std::ranges::copy(place, buffer.data()).out;
    *end++ = ' ';
    return {buffer.data(), std::ranges::copy(name, end).out};
}

} // namespace

Value fieldValue(const Galaxy& galaxy, Row row, Field field)
{
    const FieldInfo& info = galaxy.fields()[field];
    if (info.isStored() && info.type == FieldType::Boolean)
        return galaxy.table().typed<std::uint8_t>(field)[row] != 0;
    if (info.isStored())
        return valueAt(galaxy.table().column(field), row);
    if (info.type == FieldType::Text) {
        const std::string place = placeText(galaxy.grid(), galaxy.grid().cellAt(galaxy.position(row)), field);
        std::string buffer;
        return std::string(derivedText(field, place, galaxy.name(row), buffer));
    }
    const double number = withNumbers(galaxy, row / blockRows, field, [&](const auto& source, auto convert) {
        return convert(source[row % blockRows]);
    });
    return info.type == FieldType::Choice ? Value(info.choices[std::size_t(number)]) : Value(number != 0);
}

QString displayName(const Galaxy& galaxy, Row row)
{
    const std::string_view name = trimmed(galaxy.name(row));
    return name.empty() ? QStringLiteral("id:%1").arg(std::int32_t(galaxy.id(row))) : toQString(name);
}

QList<double> numberBlock(const Galaxy& galaxy, std::size_t block, Field field)
{
    if (galaxy.fields()[field].type == FieldType::Number)
        return galaxy.table().typed<double>(field).block(block);
    return withNumbers(galaxy, block, field, [](const auto& source, auto convert) {
        QList<double> numbers(source.size());
        double* out = numbers.data();
        for (qsizetype index = 0; index < source.size(); ++index)
            out[index] = convert(source[index]);
        return numbers;
    });
}

TextBlock textBlock(const Galaxy& galaxy, std::size_t block, Field field)
{
    if (galaxy.fields()[field].isStored())
        return galaxy.table().typed<std::string_view>(field).block(block);

    const QList<double> xs = numberBlock(galaxy, block, Field::X);
    const QList<double> ys = numberBlock(galaxy, block, Field::Y);
    const TextBlock& names = galaxy.table().typed<std::string_view>(Field::Name).block(block);
    PlaceTexts places(galaxy.grid(), field);
    TextBlock texts;
    std::string buffer;
    for (qsizetype index = 0; index < xs.size(); ++index)
        texts.append(derivedText(field, places.at({xs[index], ys[index], 0}), names[index], buffer));
    return texts;
}

} // namespace starwright
