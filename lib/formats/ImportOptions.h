#pragma once

#include "core/Progress.h"
#include "formats/table/JoinedTable.h"
#include "formats/table/SheetNumbers.h"
#include "model/CustomField.h"
#include "model/StarTable.h"

#include <QStringList>

#include <map>

namespace starwright {

/// The axes in which a file gives positions.
enum class Frame {
    Galactic,   ///< Ours.
    Equatorial, ///< J2000: +x to right ascension 0h, +z to the celestial north pole.
};

/// What the user says of the files to import. Whatever is left out follows from each file's header.
struct ImportOptions {
    /// For a field's name, or `ra`, `dec`, `distance` or `parallax`: its column's heading, or number from 1.
    /// The same for what a table of lanes or stations gives, such as `from`, `star` or `station.name`.
    std::map<std::string, std::string> columns{};
    std::vector<std::string> leftOut{}; ///< Columns that are not read, each by its heading or number from 1.
    bool addsFields = true;             ///< Whether the other columns of a star table become new custom fields.
    /// Columns that become new custom fields of these types whatever their headings say, each by heading or number.
    std::map<std::string, FieldType> newFieldTypes{};
    std::optional<double> lyPerUnit{}; ///< See `lengthUnits()`.
    double scale = 1;                  ///< Multiplies every position.
    std::optional<Frame> frame{};
    std::optional<DecimalMark> decimalMark{};
    QString encoding{}; ///< Empty for UTF-8, or what a byte order mark says.
    bool skipBadRows = false;
    std::vector<CustomField> customFields{}; ///< Of the galaxy that the stars will join.

    /// Fails if the options are wrong for any file: an unknown field or encoding, or a scale that is not positive.
    Result<Done> check() const;
};

/// Whether a column can fill the field.
bool isImportable(const FieldInfo& info);

/// The fields of a galaxy as an import reads them: a star field is a text, until it is known which stars there are.
FieldTable importFields(std::vector<CustomField> customFields);

/// Things to report, each as a sentence with a `%1` and the name that goes there. The report has each sentence once,
/// with the names from all the files.
using Findings = std::vector<std::pair<QString, QString>>;

/// The stars of one file, with ids that count up from 1. Their factions are as the file spells them.
/// A table of lanes or stations has none.
struct ImportedStars {
    StarTable stars{};
    QString reading{}; ///< The file and how it was understood: `hyg.csv (HYG catalogue, pc, equatorial)`.
    QStringList warnings{};
    TextColumn fileIds{}; ///< Each star's cell under `id`, if there are custom fields, which may refer to it.
    Findings findings{};
    std::vector<CustomField> newFields{}; ///< Those that its columns bring. In `stars` they follow the galaxy's.
    /// The names of the new fields that are texts only until all files are read, when their values decide their types.
    std::vector<std::string> untypedFields{};
    SheetNumbers numbers{}; ///< How the file writes numbers.
    std::optional<JoinedTable> joined{};
    bool hasFarStars = false; ///< See `TableLayout::hasFarStars`.
};

} // namespace starwright
