#include "formats/table/StarRows.h"

#include "core/Random.h"
#include "core/Text.h"
#include "formats/table/RowPosition.h"
#include "model/SpectralType.h"
#include "model/SystemSeed.h"

#include <algorithm>
#include <bit>

namespace starwright {
namespace {

/// The spectral type, or else the class, under which heading many sheets give the whole type.
std::string_view spectralOf(const TableRow& row, const FieldTable& fields)
{
    const std::string_view spectral = row.text(fields[Field::Spectral]);
    const TableRow::Source& classColumn = row.plan().column(Field::Class);
    const std::string_view starClass = row.cell(classColumn);
    if (starClass.empty())
        return spectral;
    if (spectral.empty())
        return row.checked(fields[Field::Spectral], starClass, classColumn);
    if (starClass != classLetter(classOf(spectral)) && classOf(starClass) != classOf(spectral))
        row.remark(Remark::FieldsDisagree);
    return spectral;
}

std::uint8_t stationsOf(const TableRow& row, const FieldTable& fields)
{
    const std::optional<Value> hasStation = row.value(fields[Field::Station]);
    const std::optional<Value> stations = row.value(fields[Field::Stations]);
    if (!stations)
        return hasStation && std::get<bool>(*hasStation) ? 1 : 0;
    const auto count = std::uint8_t(std::get<std::int64_t>(*stations));
    if (hasStation && std::get<bool>(*hasStation) != (count > 0))
        row.remark(Remark::FieldsDisagree);
    return count;
}

std::optional<double> massOf(const TableRow& row, const FieldInfo& info)
{
    const TableRow::Source& column = row.plan().column(Field::Mass);
    const double mass = row.number(column).value_or(0);
    if (mass == 0)
        return std::nullopt; // Catalogues write zero for unknown.
    return row.checked(info, mass > info.max ? mass / row.plan().layout->kgPerSun.value_or(1) : mass, column);
}

std::optional<double> magnitudeOf(const TableRow& row, const FieldInfo& info)
{
    const TableRow::Source& column = row.plan().column(Field::Magnitude);
    const std::optional<double> magnitude = row.number(column);
    return magnitude ? std::optional(row.checked(info, *magnitude, column)) : std::nullopt;
}

/// It follows from the row alone, so that the same file always gives the same systems.
SystemSeed birthOf(const TableRow& row, const FieldTable& fields, const Vec3& position, std::string_view spectral)
{
    const std::optional<double> mass = massOf(row, fields[Field::Mass]);
    const std::optional<double> magnitude = magnitudeOf(row, fields[Field::Magnitude]);
    const SpectralType type = mass && magnitude ? SpectralType() : SpectralType::parse(spectral);
    const auto bitsOf = [](double number) { return std::bit_cast<std::uint64_t>(number); };
    Random random(bitsOf(position.x), bitsOf(position.y), bitsOf(position.z));
    return {.randomBits = std::uint32_t(random.bits()),
            .massSolar = mass ? *mass : type.typicalMassSolar(),
            .magnitude = magnitude ? *magnitude : type.typicalMagnitude()};
}

} // namespace

StarRows::StarRows(const ColumnPlan& plan)
    : m_table(plan.fieldTable)
{
    for (const FieldInfo& info : m_table.fields()) {
        if (!plan.column(info.field) || info.field == Field::Name || info.field == Field::Spectral)
            continue;
        const Heading& heading = plan.headings[plan.column(info.field)->index];
        if ((info.isCustom() && info.type != FieldType::Text) || info.type == FieldType::Tags)
            m_otherValues.emplace_back().info = &info;
        else if (info.isTextual() || info.field == Field::Faction)
            m_otherTexts.push_back({&info, std::ranges::count(plan.layout->numberedColumns, heading.key) > 0});
    }
}

void StarRows::add(const TableRow& row)
{
    row.checkShape();
    const std::optional<Vec3> position = positionOf(row);
    if (!position)
        return row.remark(Remark::NoDistance);

    const FieldTable& fields = m_table.fields();
    const std::string_view name = nameOf(row);
    const std::string_view spectral = spectralOf(row, fields);
    const SystemSeed birth = birthOf(row, fields, *position, spectral);
    const std::uint8_t stations = stationsOf(row, fields);
    for (auto& [info, isNumbered, text] : m_otherTexts) {
        text = info->field == Field::SourceId ? sourceIdOf(row) : row.text(*info);
        if (isNumbered && (text.ends_with(".0") || text.ends_with(",0")))
            text.remove_suffix(2);
    }
    bool lacksNumber = false;
    for (auto& [info, value] : m_otherValues) {
        const std::optional<Value> given = row.value(*info);
        lacksNumber = lacksNumber || (!given && info->isNumeric());
        value = given.value_or(info->defaultValue);
    }
    if (lacksNumber)
        row.remark(Remark::BlankNumber);

    m_table.typed<std::string_view>(Field::Name).append(name);
    m_table.typed<std::string_view>(Field::Spectral).append(spectral);
    m_table.typed<double>(Field::X).append(position->x);
    m_table.typed<double>(Field::Y).append(position->y);
    m_table.typed<double>(Field::Z).append(position->z);
    m_table.typed<double>(Field::Mass).append(birth.massSolar);
    m_table.typed<double>(Field::Magnitude).append(birth.magnitude);
    m_table.typed<std::int64_t>(Field::SystemSeed).append(birth.pack());
    m_table.typed<std::uint8_t>(Field::Stations).append(stations);
    for (const auto& [info, isNumbered, text] : m_otherTexts)
        m_table.typed<std::string_view>(info->field).append(text);
    for (const auto& [info, value] : m_otherValues)
        appendValue(m_table.column(info->field), value);
    if (fields.size() > std::size_t(Field::FirstCustom))
        m_fileIds.append(row.cell(row.plan().fileId));
    ++m_size;
}

std::string_view StarRows::nameOf(const TableRow& row)
{
    const FieldInfo& info = m_table.fields()[Field::Name];
    const std::string_view name = row.text(info);
    const auto& sources = row.plan().nameSources;
    if (sources.empty() || !isMissingValue(name))
        return name;
    for (const auto& [column, prefix] : sources) {
        if (!isMissingValue(row.cell(column))) {
            m_madeName.assign(prefix).append(row.catalogueNumber(column));
            // HYG pads the parts of a designation to fixed widths, as in `100    Her`, which nobody would type.
            const auto areSpaces = [](char first, char second) { return first == ' ' && second == ' '; };
            m_madeName.erase(std::ranges::unique(m_madeName, areSpaces).begin(), m_madeName.end());
            return row.checked(info, m_madeName, column);
        }
    }
    return {};
}

std::string_view StarRows::sourceIdOf(const TableRow& row)
{
    const FieldInfo& info = m_table.fields()[Field::SourceId];
    const std::string_view written = row.text(info);
    if (!row.plan().layout->hasNumericIds)
        return written;
    m_madeId = row.catalogueNumber(row.plan().column(Field::SourceId));
    return m_madeId;
}

} // namespace starwright
