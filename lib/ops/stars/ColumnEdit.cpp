#include "ops/stars/ColumnEdit.h"

#include "ops/stars/CopyNames.h"
#include "ops/stars/Edit.h"

#include <algorithm>

namespace starwright {
namespace {

void setFlags(Draft& draft, std::span<const ColumnEdit> edits, Field flag, bool value, const StarSet& among,
              Report& report)
{
    const auto edit = std::ranges::find(edits, flag, &ColumnEdit::field);
    if (edit == edits.end() || !edit->starsByValue.contains(value))
        return;
    Outcome outcome = editStars(draft.galaxy(), {edit->starsByValue.at(value) & among, {{flag, value}}}).value();
    draft.apply(std::move(outcome.changes));
    report.warnings += outcome.report.warnings;
}

void setValues(Draft& draft, const ColumnEdit& edit, const StarSet& among)
{
    if (draft.galaxy().fields()[edit.field].visibility == FieldVisibility::Workflow)
        return;
    for (const auto& [value, stars] : edit.starsByValue) {
        const std::vector<Row> rows = (stars & among).rows();
        setByHand(draft, storedField(edit.field), rows,
                  assignedValues(draft.galaxy().table(), rows, {edit.field, value}));
    }
    if (!edit.starsByValue.empty())
        return;
    std::vector<Row> places;
    for (Row index = 0; index < edit.rows.size(); ++index) {
        if (among.contains(edit.rows[index]))
            places.push_back(index);
    }
    std::ranges::sort(places, {}, [&](Row index) { return edit.rows[index]; });
    setByHand(draft, edit.field, (StarSet::of(edit.rows) & among).rows(), gather(edit.values, places));
}

} // namespace

void ColumnEdit::add(const FieldInfo& info, Row star, const Value& value)
{
    rows.push_back(star);
    if (info.isEditable && (!info.isStored() || info.visibility == FieldVisibility::Workflow))
        starsByValue[value].insert(star);
    else if (info.isEditable)
        appendValue(values, value);
}

StarSet applyColumnEdits(Draft& draft, std::span<const ColumnEdit> edits, Pinning pinning, Report& report)
{
    StarSet touched;
    for (const ColumnEdit& edit : edits)
        touched |= StarSet::of(edit.rows);

    setFlags(draft, edits, Field::Locked, false, touched, report);
    const StarSet stars = withoutLocked(draft.galaxy(), touched, report);
    for (const ColumnEdit& edit : edits) {
        setValues(draft, edit, stars);
        if (edit.field == Field::Name)
            warnOfNamesInUse(draft.galaxy(), StarSet::of(edit.rows) & stars, report);
    }
    if (pinning == Pinning::Changed)
        draft.pin(stars);
    setFlags(draft, edits, Field::Pinned, true, stars, report);
    setFlags(draft, edits, Field::Pinned, false, stars, report);
    setFlags(draft, edits, Field::Locked, true, stars, report);
    return stars;
}

} // namespace starwright
