#pragma once

#include "formats/ExportTrouble.h"
#include "formats/ImportOptions.h"
#include "formats/ImportedMap.h"
#include "model/Galaxy.h"

#include <functional>

class QIODevice;

// Every format that can be imported or exported. Menus, file filters and `--format` follow from these lists.

namespace starwright {

struct FileFormat {
    std::string id; ///< As `--format` takes it.
    QString label;
    QStringList extensions; ///< Without the dot. The first is the usual one.

    /// The filter for a file dialog, such as `JSON (*.json)`.
    QString fileFilter() const;
    /// The extensions as wildcards, such as `*.json`.
    QStringList namePatterns() const;
};

struct ImportFormat : FileFormat {
    std::function<Result<ImportedStars>(const QString& path, const ImportOptions&, Progress&)> read{};
    /// Set in place of `read` by a format whose files hold a whole map. It gets all the files and folders at once.
    std::function<Result<ImportedMap>(const QStringList& paths, const ImportOptions&, Progress&)> readMap{};
    /// A cheap look at whether the content of a file or a folder is of this format. It may be left unset.
    std::function<bool(const QString& path)> recognises{};
};

struct ExportJob;

/// Something that only one format asks, such as a plugin's name. `--set KEY=VALUE` and the dialog follow from it.
struct ExportSetting {
    std::string key;
    QString label;
    QString help;
    FieldType type = FieldType::Text; ///< A text, an integer, a number, a boolean or a choice.
    std::string defaultValue{};       ///< As it would be typed.
    double min = 0;
    double max = 1e9; ///< For a text, its greatest length in bytes.
    std::vector<std::string> choices{};

    /// The setting as a field, to parse a value or to make an editor for it.
    FieldInfo asField() const;
};

/// What a format takes from a preset, and what it decides by itself.
struct ExportTraits {
    std::string axes = "starwright"; ///< Its own, which a preset that names none gets.
    std::string unit = "ly";
    bool hasFixedAxes = false;
    bool hasFixedUnit = false;
    bool hasFixedFields = false; ///< The target holds only what it knows, so there is little use in choosing.
    bool fitsItself = false;     ///< Its settings size and place a map, so there is little use in a scale or an origin.
    bool writesFolder = false;
    bool splitsBySector = false; ///< Whether it can write a file for each sector. Only for a format of one file.
    std::vector<ExportSetting> settings{};
    bool holdsLanes = true; ///< Otherwise the index of its sectors lists them all.
};

/// A format that writes a folder may have no extensions.
struct ExportFormat : FileFormat, ExportTraits {
    /// Throws an Error if it cannot.
    std::function<void(const ExportJob&)> write;
    /// Whether a file that begins with these 4 kB is such an export, which an unattended preset may then replace.
    std::function<bool(const QByteArray&)> isOwnOpening{};
    /// What would trouble the target about a job, whose files it does not touch. It may throw where `write` would, and
    /// may be left unset.
    std::function<std::vector<ExportTrouble>(const ExportJob&)> troubles{};
    /// Tells the target of an export that has landed at `path`. It warns if it cannot, and may be left unset.
    std::function<void(const ExportJob&, const QString& path)> announce{};

    bool writesFolderFor(const ExportPreset& preset) const { return writesFolder || preset.isPerSector; }
};

/// The first is the default: a table of any layout that we know.
std::span<const ImportFormat> importFormats();
std::span<const ExportFormat> exportFormats();

/// The format with this id, or the default one if `id` is empty. The error lists the ids.
Result<const ImportFormat*> findImportFormat(std::string_view id);
/// The first format that recognises a file or a folder. Failing that, the format of its extension or of most files in
/// it, or else the default one.
const ImportFormat& importFormatOf(const QString& path);
/// The filter for a file dialog that shows whatever can be imported.
QString importFileFilter();
/// The format with this id or, if `id` is empty, with the extension of `path`. The error lists the ids.
Result<const ExportFormat*> findExportFormat(std::string_view id, const QString& path);

} // namespace starwright
