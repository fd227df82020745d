#include "ops/stars/Paste.h"

#include "core/Named.h"
#include "core/Text.h"
#include "model/Factions.h"
#include "model/FieldRules.h"
#include "model/FieldValues.h"
#include "model/LanesAmong.h"
#include "ops/stars/CopyNames.h"
#include "ops/stars/Edit.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

/// Adds copies of a clipping's stars to a draft.
class Paster {
public:
    Paster(const Galaxy& galaxy, const Clipping& clipping)
        : m_draft(galaxy)
        , m_source(clipping.galaxy)
        , m_rows((clipping.stars & m_source.stars()).rows())
        , m_isSameGalaxy(galaxy.header().identity == m_source.header().identity)
    {
    }

    Outcome paste(const Vec3& offsetLy, Progress& progress)
    {
        if (m_rows.empty())
            return {.report = {Tr::tr("Added %Ln star(s).", nullptr, 0)}};
        requireMemoryForNewStars(std::ssize(m_rows));
        Chart chart = m_draft.galaxy().chart();
        bringFields(chart);
        bringFactions(chart);
        chart.customFields = checkedCustomFields(chart.customFields).value();
        m_draft.setChart(std::move(chart));

        StarTable copies = copiedStars(progress);
        move(copies, offsetLy);
        if (m_isSameGalaxy)
            copies.column(Field::Name) = withUnusedNames(m_draft.galaxy(), copies.typed<std::string_view>(Field::Name));
        progress.advance(0);
        const StarSet added = m_draft.add(std::move(copies));
        m_added = added.rows();
        setReferences();
        setCapitals();
        setLanes();
        if (!m_isSameGalaxy)
            warnOfNamesInUse(m_draft.galaxy(), added, m_report);
        const auto isOffTheGrid = [&galaxy = m_draft.galaxy()](Row row) {
            return !galaxy.grid().cellAt(galaxy.position(row));
        };
        warnOfStarsOffTheGrid(m_report, std::ranges::count_if(m_added, isOffTheGrid));

        const int count = int(m_rows.size());
        m_report.summary = Tr::tr("Added %Ln star(s).", nullptr, count);
        return {m_draft.changes(Tr::tr("Paste Star(s)", nullptr, count)), m_report};
    }

private:
    /// The distinct values, but for the empty one, that the copied stars have in a choice field.
    std::set<std::string_view> choicesInUse(Field field) const
    {
        std::set<std::string_view> choices;
        for (const Row row : m_rows)
            choices.insert(m_source.table().text(field, row));
        choices.erase(std::string_view());
        return choices;
    }

    void bringFields(Chart& chart)
    {
        for (CustomField field : m_source.chart().customFields) {
            const QString name = toQString(field.name);
            CustomField* ours = findNamed(chart.customFields, field.name);
            if (!ours) {
                if (field.type == FieldType::Star)
                    field.defaultValue.reset();
                chart.customFields.push_back(std::move(field));
                continue;
            }
            if (ours->type != field.type) {
                throw Error(Tr::tr("The field \"%1\" is of type %2 in the copied stars, and of type %3 in this galaxy. "
                                   "Rename one of the two, or change its type.")
                                .arg(name, toQString(describeFieldType(field.type).name),
                                     toQString(describeFieldType(ours->type).name)));
            }
            if (field.isPrivate && !ours->isPrivate)
                m_report.warnings.append(Tr::tr("The field \"%1\" was private, and in this galaxy is not.").arg(name));
            if (field.type != FieldType::Choice)
                continue;
            for (const std::string_view choice : choicesInUse(m_source.fields().find(field.name).value())) {
                if (!findNamed(ours->choices, choice))
                    ours->choices.emplace_back(choice);
            }
        }
    }

    void bringFactions(Chart& chart) const
    {
        const std::set<std::string_view> inUse = choicesInUse(Field::Faction);
        for (Faction faction : m_source.chart().factions) {
            if (!inUse.contains(faction.name) || findNamed(chart.factions, faction.name))
                continue;
            const LearnedStyle* style = findNamed(m_source.chart().learnedStyles, faction.nameStyle);
            if (style && !findNamed(chart.learnedStyles, style->name))
                chart.learnedStyles.push_back(*style);
            if (chart.factions.size() >= maxFactions)
                throw Error(
                    Tr::tr("The stars' factions would be more than the %1 that a galaxy can have.").arg(maxFactions));
            faction.capital.reset();
            chart.factions.push_back(std::move(faction));
        }
    }

    /// The copied stars' values of a field, checked against the field that will hold them, and spelt as it does.
    AnyColumn valuesFor(const FieldInfo& ours, const FieldInfo& theirs) const
    {
        if (holdsEveryValueOf(ours, theirs))
            return gather(m_source.table().column(theirs.field), m_rows);
        AnyColumn values = *ours.storage;
        for (const Row row : m_rows) {
            const Result<Value> value = ours.check(fieldValue(m_source, row, theirs.field));
            if (!value) {
                throw Error(Tr::tr("The \"%1\" of %2 does not fit this galaxy's field: %3")
                                .arg(ours.label, displayName(m_source, row), value.error().message()));
            }
            appendValue(values, value.value());
        }
        return values;
    }

    const FieldInfo& ourField(const FieldInfo& theirs) const
    {
        const FieldTable& fields = m_draft.galaxy().fields();
        return fields[theirs.isCustom() ? fields.find(theirs.name).value() : theirs.field];
    }

    /// With no references yet.
    StarTable copiedStars(Progress& progress) const
    {
        progress.begin(Tr::tr("Copying stars"), std::ssize(m_source.fields()));
        StarTable copies(m_draft.galaxy().fields());
        for (const FieldInfo& theirs : m_source.fields()) {
            if (theirs.isStored() && theirs.type != FieldType::Star && theirs.field != Field::Locked)
                copies.column(ourField(theirs).field) = valuesFor(ourField(theirs), theirs);
            progress.advance();
        }
        copies.fillDefaults();
        markAsHandMade(copies);
        return copies;
    }

    static void move(StarTable& stars, const Vec3& offsetLy)
    {
        for (const auto& [field, offset] :
             {std::pair(Field::X, offsetLy.x), {Field::Y, offsetLy.y}, {Field::Z, offsetLy.z}}) {
            if (offset == 0)
                continue;
            Column<double> moved;
            for (Row row = 0; row < stars.size(); ++row) {
                // Rounded, so that 0.1 and 0.2 make 0.3.
                const double sum = std::round((stars.number(field, row) + offset) * 1e9) / 1e9 + 0.0;
                moved.append(std::get<double>(stars.fields()[field].check(sum).value()));
            }
            stars.column(field) = moved;
        }
    }

    /// The id of the copy of a star, if that was copied.
    std::optional<StarId> copyOf(StarId original) const
    {
        const std::optional<Row> row = m_source.rowOf(original);
        const auto found = row ? std::ranges::lower_bound(m_rows, *row) : m_rows.end();
        if (found == m_rows.end() || *found != row)
            return std::nullopt;
        return m_draft.galaxy().id(m_added[found - m_rows.begin()]);
    }

    void setReferences()
    {
        int cleared = 0;
        for (const FieldInfo& theirs : m_source.fields()) {
            if (theirs.type != FieldType::Star)
                continue;
            Column<std::int32_t> ids;
            for (const Row row : m_rows) {
                const StarId old{m_source.table().typed<std::int32_t>(theirs.field)[row]};
                const StarId id =
                    copyOf(old).value_or(m_isSameGalaxy && m_draft.original().rowOf(old) ? old : StarId{});
                cleared += id == StarId{} && old != id ? 1 : 0;
                ids.append(std::int32_t(id));
            }
            m_draft.set(ourField(theirs).field, m_added, ids);
        }
        if (cleared > 0)
            m_report.warnings.append(
                Tr::tr("Cleared %Ln reference(s) to stars that were not copied.", nullptr, cleared));
    }

    void setCapitals()
    {
        Chart chart = m_draft.galaxy().chart();
        for (Faction& brought : std::span(chart.factions).subspan(m_draft.original().chart().factions.size())) {
            if (const auto capital = findNamed(m_source.chart().factions, brought.name)->capital)
                brought.capital = copyOf(*capital);
        }
        m_draft.setChart(std::move(chart));
    }

    void setLanes()
    {
        std::vector<Lane> lanes;
        forEachLaneAmong(m_source, StarSet::of(m_rows), [&](const Lane& lane, Row, Row) {
            const auto [from, to] =
                lane.leadsFrom(lane.first) ? std::pair(lane.first, lane.second) : std::pair(lane.second, lane.first);
            Lane& copy = lanes.emplace_back(Lane::between(*copyOf(from), *copyOf(to), lane.way != Lane::Way::Both));
            copy.kind = lane.kind;
            copy.isHandMade = lane.isHandMade;
        });
        m_draft.setLanes(std::move(lanes));
    }

    Draft m_draft;
    const Galaxy& m_source;
    std::vector<Row> m_rows;  ///< Of the originals in the source, ascending.
    std::vector<Row> m_added; ///< Of their copies in the draft.
    bool m_isSameGalaxy;
    Report m_report;
};

} // namespace

Result<Outcome> pasteStars(const Galaxy& galaxy, const PasteStars& request, Progress& progress)
{
    return attempt([&] { return Paster(galaxy, request.clipping).paste(request.offsetLy, progress); });
}

} // namespace starwright
