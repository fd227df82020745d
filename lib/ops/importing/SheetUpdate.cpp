#include "ops/importing/SheetUpdate.h"

#include "core/ShortList.h"
#include "core/Text.h"
#include "formats/Formats.h"
#include "formats/Placement.h"
#include "formats/table/ColumnTypes.h"
#include "model/FieldValues.h"
#include "model/NumberTexts.h"
#include "model/SpectralType.h"
#include "ops/importing/ImportedLinks.h"
#include "ops/importing/RowsAddedBefore.h"
#include "ops/importing/SheetChanges.h"
#include "ops/importing/SheetFields.h"
#include "ops/stars/CopyNames.h"
#include "ops/stars/Edit.h"
#include "ops/systems/StoredSystems.h"

#include <QDir>

#include <algorithm>

namespace starwright {
namespace {

/// The files of a request, by whether they are the galaxy's own sheets.
struct SortedFiles {
    QStringList own{};
    QStringList others{};
    QStringList passedOver{}; ///< Those that lie in a folder beside own sheets, such as their index.
};

struct Totals {
    StarSet listed{};
    StarSet changed{};
    StarSet added{};
    std::map<Field, StarSet> changedByField{};
};

bool isOwnSheet(const Galaxy& galaxy, const QString& path, const ImportOptions& options)
{
    // A file that cannot be read as a table is left to the importer that knows what it is.
    const Result<bool> isOwn = attempt([&] {
        const std::optional<MarkedSheet> sheet = MarkedSheet::open(path, options.encoding);
        return sheet && sheet->mark().isOf(galaxy) && !isLeftOut(*sheet, sheet->idColumn(), options);
    });
    return isOwn && isOwn.value();
}

SortedFiles sortFiles(const Galaxy& galaxy, const ImportStars& request)
{
    SortedFiles files;
    for (const QString& given : request.paths) {
        const QFileInfoList entries =
            QFileInfo(given).isDir()
                ? QDir(given).entryInfoList(importFormats().front().namePatterns(), QDir::Files, QDir::Name)
                : QFileInfoList{QFileInfo(given)};
        QStringList rest;
        for (const QFileInfo& entry : entries) {
            if (entry.isFile() && isOwnSheet(galaxy, entry.filePath(), request.options))
                files.own.append(entry.filePath());
            else
                rest.append(entry.fileName());
        }
        if (rest.size() == entries.size())
            files.others.append(given);
        else
            files.passedOver += rest;
    }
    return files;
}

void dropStars(ColumnEdit& edit, const StarSet& stars)
{
    std::vector<Row> places;
    for (Row index = 0; index < edit.rows.size(); ++index) {
        if (!stars.contains(edit.rows[index]))
            places.push_back(index);
    }
    if (edit.starsByValue.empty())
        edit.values = gather(edit.values, places);
    for (auto& [value, holders] : edit.starsByValue)
        holders = holders - stars;
    std::erase_if(edit.rows, [&](Row star) { return stars.contains(star); });
}

/// Whether the star's value of `derived` would turn `stored`, a new value of the field behind it, into the old one.
bool wouldRestore(const Galaxy& galaxy, Row star, Field derived, const Value& stored)
{
    if (derived == Field::Class) {
        const std::string_view present = galaxy.table().text(Field::Spectral, star);
        return withClass(std::get<std::string>(stored), classOf(present)) == present;
    }
    const auto present = std::get<std::int64_t>(fieldValue(galaxy, star, Field::Stations));
    return present == 0 || (present == 1 && stored == Value(std::int64_t{0}));
}

/// Settles the rows in which `derived` and the field that stores it disagree.
///
/// In a row without a record, the cell that differs from the star is the edit. But once that is made it is the other
/// cell that differs, and importing the sheet again would undo the edit. So where the value was set by hand, both cells
/// must agree.
void reconcile(const Galaxy& galaxy, SheetChanges& changes, Field derived)
{
    const Field stored = storedField(derived);
    if (!changes.fields.contains(derived) || !changes.fields.contains(stored))
        return;
    const auto derivedEdit = std::ranges::find(changes.edits, derived, &ColumnEdit::field);
    const auto storedEdit = std::ranges::find(changes.edits, stored, &ColumnEdit::field);
    const auto starsOf = [&](auto edit) { return edit == changes.edits.end() ? StarSet() : StarSet::of(edit->rows); };
    const StarSet both = starsOf(derivedEdit) & (starsOf(storedEdit) | changes.changedInBoth[stored]);
    const StarSet byHand = handEditedStars(galaxy, handEditOf(stored)) - both - changes.recorded;

    StarSet unsettled = starsOf(derivedEdit) & byHand;
    if (derivedEdit != changes.edits.end())
        dropStars(*derivedEdit, unsettled | both);
    if (storedEdit != changes.edits.end()) {
        for (Row index = 0; index < storedEdit->rows.size(); ++index) {
            const Row star = storedEdit->rows[index];
            if (byHand.contains(star) && wouldRestore(galaxy, star, derived, valueAt(storedEdit->values, index)))
                unsettled.insert(star);
        }
        dropStars(*storedEdit, unsettled);
    }
    if (!unsettled.isEmpty()) {
        changes.warnings.append(Tr::tr("\"%1\" and \"%2\" disagree for %Ln star(s), such as %3, so the import passes "
                                       "over both. Make them agree, or "
                                       "delete one of the columns.",
                                       nullptr, int(unsettled.count()))
                                    .arg(toQString(galaxy.fields()[derived].name),
                                         toQString(galaxy.fields()[stored].name),
                                         displayName(galaxy, unsettled.rows().front())));
    }
}

void passOverLocked(const Galaxy& galaxy, SheetChanges& changes)
{
    StarSet touched;
    StarSet unlocked;
    for (const ColumnEdit& edit : changes.edits) {
        touched |= StarSet::of(edit.rows);
        if (edit.field == Field::Locked)
            unlocked = StarSet::of(edit.rows);
    }
    const StarSet locked = (touched & flaggedStars(galaxy, Field::Locked)) - unlocked;
    if (locked.isEmpty())
        return;
    for (ColumnEdit& edit : changes.edits)
        dropStars(edit, locked);
    changes.warnings.append(
        Tr::tr("The import passes over the changes to %Ln locked star(s), such as %1.", nullptr, int(locked.count()))
            .arg(displayName(galaxy, locked.rows().front())));
}

/// Gives the numbers that go into a text field of numbers, or into a new one, the spelling that queries read.
void respellNumberTexts(const Draft& draft, SheetChanges& changes)
{
    for (const FieldInfo& info : draft.galaxy().fields()) {
        const bool isNew = std::size_t(info.field) >= draft.original().fields().size();
        if (isNew ? info.type != FieldType::Text : !holdsNumberTexts(draft.galaxy(), info.field))
            continue;
        const auto respell = [&](AnyColumn& cells) {
            if (const std::optional<TextColumn> plain = plainNumberTexts(std::get<TextColumn>(cells), changes.numbers))
                cells = *plain;
        };
        if (const auto edit = std::ranges::find(changes.edits, info.field, &ColumnEdit::field);
            edit != changes.edits.end())
            respell(edit->values);
        respell(changes.added.stars.column(info.field));
    }
}

/// Counts the edits that replace a value which was set in the galaxy since the export.
void warnOfReplacedWork(const Galaxy& galaxy, const SheetChanges& changes, Report& report)
{
    for (const ColumnEdit& edit : changes.edits) {
        const auto inBoth = changes.changedInBoth.find(edit.field);
        const StarSet stars =
            inBoth == changes.changedInBoth.end() ? StarSet() : inBoth->second & StarSet::of(edit.rows);
        if (stars.isEmpty())
            continue;
        report.warnings.append(
            Tr::tr("For %Ln star(s), such as %1, \"%2\" has changed since the export both in the "
                   "sheet and in the galaxy. The import takes the sheet's value.",
                   nullptr, int(stars.count()))
                .arg(displayName(galaxy, stars.rows().front()), toQString(galaxy.fields()[edit.field].name)));
    }
}

/// Adds the factions that the sheet names and the galaxy lacks.
void addFactions(Draft& draft, SheetChanges& changes, Report& report)
{
    Chart chart = draft.galaxy().chart();
    if (const auto edit = std::ranges::find(changes.edits, Field::Faction, &ColumnEdit::field);
        edit != changes.edits.end()) {
        StarTable holders;
        holders.column(Field::Faction) = edit->values;
        linkFactions(holders, chart, report);
        edit->values = holders.column(Field::Faction);
    }
    linkFactions(changes.added.stars, chart, report);
    draft.setChart(std::move(chart));
}

StarSet addStars(Draft& draft, ImportedStars& file, bool skipBadCells, Report& report)
{
    if (file.stars.size() == 0)
        return {};
    markAsHandMade(file.stars);
    StarSet added = draft.add(file.stars);
    linkStarFields(draft, file, added.rows(), skipBadCells, report);
    warnOfNamesInUse(draft.galaxy(), added, report);
    return added;
}

void takeSheet(Draft& draft, const QString& path, const ImportOptions& options, Totals& totals, Report& report,
               Progress& progress)
{
    addFieldsOfOtherColumns(draft, path, options, report, progress);
    const Galaxy galaxy = draft.galaxy();
    MarkedSheet sheet = MarkedSheet::reopen(path, options.encoding);
    SheetChanges changes = readSheetChanges(galaxy, sheet, options, progress);
    if (const StarSet again = changes.listed & totals.listed; !again.isEmpty()) {
        throw Error(Tr::tr("%1 has a row for %2, and so has an earlier sheet. Import only one of them.")
                        .arg(path, displayName(galaxy, again.rows().front())));
    }
    reconcile(galaxy, changes, Field::Class);
    reconcile(galaxy, changes, Field::Station);
    passOverLocked(galaxy, changes);
    passOverRowsAddedBefore(galaxy, changes);
    respellNumberTexts(draft, changes);
    std::erase_if(changes.edits, [](const ColumnEdit& edit) { return edit.rows.empty(); });
    report.warnings += changes.warnings;
    warnOfReplacedWork(galaxy, changes, report);

    addFactions(draft, changes, report);
    totals.listed |= changes.listed;
    totals.changed |= applyColumnEdits(draft, changes.edits, Pinning::Changed, report);
    for (const ColumnEdit& edit : changes.edits)
        totals.changedByField[edit.field] |= StarSet::of(edit.rows);
    totals.added |= addStars(draft, changes.added, options.skipBadRows, report);
}

QString summaryOf(const Galaxy& galaxy, const Totals& totals, bool isTrial)
{
    QStringList counts;
    for (const auto& [field, stars] : totals.changedByField)
        counts.append(Tr::tr("%1: %2").arg(toQString(galaxy.fields()[field].name), displayCount(stars.count())));
    QStringList sentences{Tr::tr("Matched %Ln star(s) by id.", nullptr, int(totals.listed.count()))};
    const auto stars = [](const StarSet& set) { return Tr::tr("%Ln star(s)", nullptr, int(set.count())); };
    if (!totals.changed.isEmpty()) {
        const QString sentence = isTrial ? Tr::tr("Will change %1 (%2).") : Tr::tr("Changed %1 (%2).");
        sentences += sentence.arg(stars(totals.changed), shortList(counts));
    }
    if (!totals.added.isEmpty())
        sentences += (isTrial ? Tr::tr("Will add %1.") : Tr::tr("Added %1.")).arg(stars(totals.added));
    if (sentences.size() == 1)
        sentences += isTrial ? Tr::tr("Nothing will change.") : Tr::tr("Nothing changed.");
    return sentences.join(u' ');
}

TablePreview previewSheet(const Galaxy& galaxy, const QString& path, const ImportOptions& options, Progress& progress)
{
    Draft draft(galaxy);
    Report unused;
    addFieldsOfOtherColumns(draft, path, options, unused, progress);
    const FieldTable& fields = draft.galaxy().fields();
    MarkedSheet sheet = MarkedSheet::reopen(path, options.encoding);
    const std::vector<std::optional<Field>> columns = fieldsOfColumns(fields, sheet, options);
    TablePreview preview{.layout = &tableLayouts().back(),
                         .unit = toQString(Placement::of(sheet.mark().placing)->unit()),
                         .frame = Frame::Galactic,
                         .encoding = sheet.encoding(),
                         .decimalMark = sheet.numbers(fields, columns, options.decimalMark).mark()};
    for (std::size_t index = 0; index < columns.size(); ++index) {
        ColumnPreview& column = preview.columns.emplace_back(ColumnPreview{toQString(sheet.headings()[index].text)});
        if (const std::optional<Field> field = columns[index];
            field && (fields[*field].isEditable || field == Field::Id)) {
            const bool isNew = std::size_t(*field) >= galaxy.fields().size();
            column = {column.heading, isNew ? ColumnUse::NewField : ColumnUse::Fills, fields[*field].name,
                      fields[*field].type};
        }
    }
    for (const FieldInfo& info : galaxy.fields()) {
        if (isImportable(info) || info.field == Field::Id)
            preview.targets.push_back(info.name);
    }
    previewSheetRows(preview, draft.galaxy(), sheet, options, progress);
    return preview;
}

} // namespace

std::optional<Outcome> updateFromOwnSheets(const Galaxy& galaxy, const ImportStars& request, Progress& progress)
{
    const SortedFiles files = sortFiles(galaxy, request);
    if (files.own.isEmpty())
        return std::nullopt;
    const ImportOptions& options = request.options;
    if (options.lyPerUnit || options.scale != 1 || options.frame == Frame::Equatorial) {
        throw Error(Tr::tr("%1 came from this galaxy, and its header says how its positions are to be read. Import it "
                           "without choosing a unit, scale or frame.")
                        .arg(files.own.front()));
    }

    Draft draft(galaxy);
    Totals totals;
    Report report;
    for (const QString& path : files.own)
        takeSheet(draft, path, options, totals, report, progress);
    report.summary = summaryOf(draft.galaxy(), totals, request.isTrial);
    warnOfLostStations(draft, report);
    warnOfStarsOffTheGrid(report, std::ranges::count_if(totals.changed.rows(), [&](Row star) {
                              return leavesTheGrid(galaxy.grid(), galaxy.position(star), draft.galaxy().position(star));
                          }));
    if (!files.passedOver.isEmpty()) {
        report.warnings.append(
            Tr::tr("These files beside the galaxy's own sheets are passed over: %1. Import them by name.")
                .arg(shortList(files.passedOver)));
    }
    if (!files.others.isEmpty()) {
        Outcome rest =
            importStars(draft.galaxy(), {files.others, request.format, options, request.isTrial}, progress).value();
        draft.apply(std::move(rest.changes));
        report.summary += u' ' + rest.report.summary;
        report.warnings += rest.report.warnings;
    }
    return Outcome{draft.changes(Tr::tr("Import Sheet")), std::move(report)};
}

std::optional<FilePreview> previewOwnSheet(const Galaxy& galaxy, const QString& path, const ImportOptions& options,
                                           Progress& progress)
{
    if (!isOwnSheet(galaxy, path, options))
        return std::nullopt;
    Result<TablePreview> table = attempt([&] { return previewSheet(galaxy, path, options, progress); });
    if (!table && !table.error().isCancellation())
        return std::nullopt;
    return FilePreview{path, Tr::tr("This galaxy's own sheet"), std::move(table).value()};
}

} // namespace starwright
