#include "model/BuiltInFields.h"

#include "model/SpectralType.h"

namespace starwright {
namespace {

constexpr double maxNameBytes = 1000;
constexpr double maxNotesBytes = 100'000;
constexpr double maxSystemBytes = 10'000'000;
/// Twenty times the radius of the observable universe.
constexpr double maxCoordinateLy = 1e12;

FieldInfo text(Field field, std::string name, QString label, QString help)
{
    return {.field = field,
            .name = std::move(name),
            .label = std::move(label),
            .help = std::move(help),
            .max = maxNameBytes,
            .defaultValue = std::string(),
            .storage = TextColumn()};
}

FieldInfo coordinate(Field field, std::string name, QString label, QString help)
{
    return {.field = field,
            .name = std::move(name),
            .label = std::move(label),
            .help = std::move(help),
            .type = FieldType::Number,
            .unit = Tr::tr("ly"),
            .min = -maxCoordinateLy,
            .max = maxCoordinateLy,
            .decimals = 3,
            .defaultValue = 0.0,
            .storage = Column<double>()};
}

template <class Stored>
FieldInfo integer(Field field, const std::string& name, const QString& label, const QString& help)
{
    return {.field = field,
            .name = name,
            .label = label,
            .help = help,
            .type = FieldType::Integer,
            .max = double(std::numeric_limits<Stored>::max()),
            .defaultValue = std::int64_t{0},
            .storage = Column<Stored>()};
}

FieldInfo workflowFlag(Field field, std::string name, QString label, QString help)
{
    return {.field = field,
            .name = std::move(name),
            .label = std::move(label),
            .help = std::move(help),
            .type = FieldType::Boolean,
            .max = 1,
            .defaultValue = false,
            .storage = Column<std::uint8_t>(),
            .visibility = FieldVisibility::Workflow};
}

FieldInfo internal(FieldInfo info)
{
    info.isEditable = false;
    info.visibility = FieldVisibility::Internal;
    return info;
}

FieldInfo readOnly(FieldInfo info)
{
    info.isEditable = false;
    return info;
}

FieldInfo derived(FieldInfo info)
{
    info.storage.reset();
    return readOnly(std::move(info));
}

std::vector<std::string> classLetters()
{
    std::vector<std::string> letters;
    letters.reserve(starClassCount);
    for (int starClass = 0; starClass < starClassCount; ++starClass)
        letters.emplace_back(classLetter(StarClass(starClass)));
    return letters;
}

} // namespace

std::vector<FieldInfo> builtInFields()
{
    FieldInfo id = integer<std::int32_t>(Field::Id, "id", Tr::tr("Id"),
                                         Tr::tr("The star's permanent number. No other star ever gets it."));
    id.min = 1;

    FieldInfo notes = text(Field::Notes, "notes", Tr::tr("Notes"),
                           Tr::tr("Your own notes. They are exported only when you ask for them."));
    notes.max = maxNotesBytes;
    notes.visibility = FieldVisibility::Private;

    FieldInfo faction = text(Field::Faction, "faction", Tr::tr("Faction"), Tr::tr("The faction that holds the star."));
    faction.type = FieldType::Choice;
    faction.choices = {""};

    FieldInfo system = text(Field::System, "system", {}, {});
    system.max = maxSystemBytes;

    FieldInfo tags = text(Field::Tags, "tags", Tr::tr("Tags"), Tr::tr("Any words of your own, with commas between."));
    tags.type = FieldType::Tags;
    tags.max = maxNotesBytes;

    return {
        readOnly(id),
        text(Field::Name, "name", Tr::tr("Name"), Tr::tr("The star's name. Two stars may share one.")),
        coordinate(Field::X, "x", Tr::tr("X"), Tr::tr("Position in the disc, to the right when seen from above.")),
        coordinate(Field::Y, "y", Tr::tr("Y"), Tr::tr("Position in the disc, upward when seen from above.")),
        coordinate(Field::Z, "z", Tr::tr("Z"), Tr::tr("Height above the disc, toward galactic north.")),
        {.field = Field::Class,
         .name = "class",
         .label = Tr::tr("Class"),
         .help = Tr::tr("The letter of the spectral type, from O (hot and blue) to M (cool and red)."),
         .type = FieldType::Choice,
         .choices = classLetters()},
        text(Field::Spectral, "spectral", Tr::tr("Spectral type"),
             Tr::tr("The whole spectral type, such as G2V. It gives the star its colour.")),
        {.field = Field::Magnitude,
         .name = "magnitude",
         .label = Tr::tr("Magnitude"),
         .help = Tr::tr("Absolute visual magnitude. Lower is brighter; the Sun has 4.83."),
         .type = FieldType::Number,
         .min = -50,
         .max = 50,
         .decimals = 2,
         .defaultValue = sunMagnitude,
         .storage = Column<double>()},
        {.field = Field::Mass,
         .name = "mass",
         .label = Tr::tr("Mass"),
         .help = Tr::tr("Mass in suns."),
         .type = FieldType::Number,
         .unit = Tr::tr("suns"),
         .min = 0.0001,
         .max = 1e12,
         .decimals = 3,
         .defaultValue = 1.0,
         .storage = Column<double>()},
        readOnly(integer<std::uint8_t>(Field::Planets, "planets", Tr::tr("Planets"),
                                       Tr::tr("The number of planets in the star's system."))),
        readOnly(integer<std::uint8_t>(Field::Habitable, "habitable", Tr::tr("Habitable"),
                                       Tr::tr("The number of habitable planets and moons in the star's system."))),
        {.field = Field::Station,
         .name = "station",
         .label = Tr::tr("Station"),
         .help = Tr::tr("Whether the star's system has a station."),
         .type = FieldType::Boolean},
        integer<std::uint8_t>(Field::Stations, "stations", Tr::tr("Stations"),
                              Tr::tr("The number of stations in the star's system.")),
        derived(text(Field::Quadrant, "quadrant", Tr::tr("Quadrant"),
                     Tr::tr("The grid's quadrant as column-row, from 1-1 at the top left."))),
        derived(text(Field::Sector, "sector", Tr::tr("Sector"),
                     Tr::tr("The sector within the quadrant as column-row, from 0-0 at the top left."))),
        derived(text(Field::Address, "address", Tr::tr("Address"),
                     Tr::tr("Quadrant, sector and name, such as #2-3 (1-0) TX-82."))),
        text(Field::SourceId, "source_id", Tr::tr("Source id"),
             Tr::tr("The star's id in the catalogue from which it was imported.")),
        notes,
        faction,
        tags,
        workflowFlag(Field::Pinned, "pinned", Tr::tr("Pinned"),
                     Tr::tr("Regenerating leaves a pinned star as it is. Editing a star by itself pins it.")),
        workflowFlag(Field::Locked, "locked", Tr::tr("Locked"),
                     Tr::tr("A locked star cannot be edited, moved, deleted or regenerated.")),
        internal(integer<std::int64_t>(Field::SystemSeed, "system_seed", {}, {})),
        internal(integer<std::uint8_t>(Field::HandEdits, "hand_edits", {}, {})),
        internal(system),
    };
}

} // namespace starwright
