#include "formats/json/JsonStars.h"

#include "core/Text.h"
#include "formats/json/SystemJson.h"
#include "generate/SystemBuilder.h"
#include "model/BodyJson.h"
#include "model/NewIds.h"
#include "model/StoredSystem.h"

#include <algorithm>
#include <charconv>

namespace starwright {
namespace {

constexpr std::size_t maxUnknownKeys = 12;

std::int64_t readSeed(const JsonNode& node)
{
    const std::string digits = node.text();
    const char* end = std::to_address(digits.end());
    std::int64_t seed = -1;
    if (std::from_chars(digits.data(), end, seed).ptr != end || seed < 0)
        node.fail(Tr::tr("This is not a seed as an export writes it. Restore it, or remove the key."));
    return seed;
}

} // namespace

JsonStars::JsonStars(const FieldTable& fields)
    : m_table(fields)
    , m_readFields(fields.begin(), fields.end())
    , m_values(fields.size())
{
    for (const Field axis : {Field::X, Field::Y, Field::Z}) {
        m_readFields[std::size_t(axis)].min = std::numeric_limits<double>::lowest();
        m_readFields[std::size_t(axis)].max = std::numeric_limits<double>::max();
    }
    m_readFields[std::size_t(Field::Faction)].type = FieldType::Text;
}

void JsonStars::add(const JsonNode& star)
{
    star.require(checkStarCount(std::int64_t{m_table.size()} + 1));
    FieldMask given;
    for (std::size_t place = 0; const JsonNode& member : star.members()) {
        const FieldInfo* info = fieldOf(member, place++);
        if (!info)
            continue;
        if (given.contains(info->field))
            member.fail(Tr::tr("This key is given twice."));
        given.insert(info->field);
        if (info->isStored() || info->isEditable)
            m_values[std::size_t(info->field)] = member.valueOf(*info);
    }
    for (const FieldInfo& info : m_readFields) {
        if (given.contains(info.field))
            continue;
        if (info.field == Field::Id || (info.field >= Field::X && info.field <= Field::Z))
            star.fail(Tr::tr("The key \"%1\" is missing.").arg(toQString(info.name)));
        m_values[std::size_t(info.field)] = info.defaultValue;
    }
    if (given.contains(Field::Class) && !given.contains(Field::Spectral))
        value<std::string>(Field::Spectral) = value<std::string>(Field::Class);
    if (given.contains(Field::Station) && !given.contains(Field::Stations))
        value<std::int64_t>(Field::Stations) = value<bool>(Field::Station) ? 1 : 0;
    settleSystem(star);

    if (const std::string& faction = value<std::string>(Field::Faction); !faction.empty())
        m_factions.try_emplace(faction, m_table.size());
    m_lines.append(star.line);
    for (const FieldInfo& info : m_readFields) {
        if (info.isStored())
            appendValue(m_table.column(info.field), m_values[std::size_t(info.field)]);
    }
}

/// Null unless the member is a field that an export can have.
const FieldInfo* JsonStars::fieldOf(const JsonNode& member, std::size_t place)
{
    m_lastKeys.resize(std::max(m_lastKeys.size(), place + 1));
    const FieldInfo*& last = m_lastKeys[place];
    if (last && last->name == member.key)
        return last;
    if (member.key == bodiesKey || member.key == systemSeedKey)
        return nullptr;
    const auto found = std::ranges::find(m_readFields, member.key, &FieldInfo::name);
    if (found != m_readFields.end() && found->visibility <= FieldVisibility::Private)
        return last = &*found;
    if (m_unknownKeys.size() < maxUnknownKeys)
        m_unknownKeys.insert(member.key);
    return nullptr;
}

void JsonStars::settleSystem(const JsonNode& star)
{
    const JsonNode* seed = star.find(systemSeedKey);
    value<std::int64_t>(Field::SystemSeed) =
        seed ? readSeed(*seed)
             : SystemSeed{std::uint32_t(Random(std::uint64_t(value<std::int64_t>(Field::Id))).bits()),
                          value<double>(Field::Mass), value<double>(Field::Magnitude)}
                   .pack();
    auto& planets = value<std::int64_t>(Field::Planets);
    auto& habitable = value<std::int64_t>(Field::Habitable);
    habitable = std::min(habitable, planets);
    if (const JsonNode* bodies = star.find(bodiesKey)) {
        readBodiesOf(*bodies, seed != nullptr);
    } else if (!seed && planets > 0) {
        planets = habitable = 0;
        ++m_lostSystems;
    }
}

void JsonStars::readBodiesOf(const JsonNode& bodies, bool hasSeed)
{
    if (bodies.kind != JsonNode::Kind::Verbatim)
        bodies.fail(Tr::tr("This must be an array."));
    const std::string& name = value<std::string>(Field::Name);
    const auto generated = [&] {
        const auto count = [&](Field field) { return std::uint8_t(value<std::int64_t>(field)); };
        return buildSystem(name, SystemSeed::unpack(value<std::int64_t>(Field::SystemSeed)),
                           {count(Field::Planets), count(Field::Habitable)}, count(Field::Stations));
    };
    // Writing a system is several times quicker than reading one, and most are spelt as we spell them.
    const std::string text = "{\"bodies\":" + bodies.content + '}';
    if (hasSeed && systemJson(generated()) == text)
        return;

    const StarSystem system = bodies.require(attempt([&] { return readBodies(text); }));
    // A name that follows the star's is stored without it, so it may be past the limit only when it is spelt out.
    if (const Result<Done> checked = checkSystem(system);
        !checked && !checkSystem(withNamesReplaced(system, name, starNameMark)))
        bodies.require(checked);
    const SystemCounts counts = countsOf(system);
    value<std::int64_t>(Field::Planets) = counts.planets;
    value<std::int64_t>(Field::Habitable) = counts.habitable;
    value<std::int64_t>(Field::Stations) = counts.stations;
    if (counts.habitable > counts.planets || generated() != system) {
        m_values[std::size_t(Field::System)] =
            bodies.require(m_table.fields()[Field::System].check(storedText(system, name)));
    }
}

} // namespace starwright
