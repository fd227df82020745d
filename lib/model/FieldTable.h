#pragma once

#include "core/Result.h"
#include "model/Value.h"

#include <bitset>
#include <initializer_list>
#include <memory>
#include <vector>

namespace starwright {

/// A field's place in the field table. A custom field's place changes when one before it is removed.
enum class Field : std::uint8_t {
    Id,
    Name,
    X,
    Y,
    Z,
    Class,
    Spectral,
    Magnitude,
    Mass,
    Planets,
    Habitable,
    Station,
    Stations,
    Quadrant,
    Sector,
    Address,
    SourceId,
    Notes,
    Faction,
    Tags,
    Pinned,
    Locked,
    SystemSeed,
    HandEdits,
    System,
    FirstCustom,
};

/// A set of fields, such as those that an edit changed.
class FieldMask {
public:
    FieldMask(std::initializer_list<Field> fields = {})
    {
        for (const Field field : fields)
            insert(field);
    }

    void insert(Field field) { m_bits.set(std::size_t(field)); }
    void insertAll() { m_bits.set(); }
    bool contains(Field field) const { return m_bits.test(std::size_t(field)); }
    bool intersects(const FieldMask& other) const { return (m_bits & other.m_bits).any(); }

private:
    std::bitset<256> m_bits;
};

enum class FieldType {
    Text,
    Integer,
    Number,
    Boolean,
    Choice,
    Color, ///< A text of the form `#rrggbb`, or an empty one.
    Star,  ///< The id of a star, or `noStar`.
    Tags,  ///< A text, as `withTags` gives it.
};

/// The value of a star field that refers to no star.
inline constexpr std::int64_t noStar = 0;

enum class FieldVisibility {
    Public,
    Private,  ///< For the designer: exported only on request.
    Workflow, ///< About the editing of the galaxy, not about its world: never exported.
    Internal, ///< Saved in the galaxy's file, and shown nowhere.
};

/// All that the panels, queries, the file and the exports need to know of one field.
struct FieldInfo {
    Field field;
    std::string name; ///< As written in queries, on the command line and in files.
    QString label{};
    QString help{};
    FieldType type = FieldType::Text;
    QString unit{};
    double min = 0;
    double max = 0;   ///< For a text, its greatest length in bytes.
    int decimals = 0; ///< How many are worth showing. Files keep them all.
    std::vector<std::string> choices{};
    Value defaultValue{};
    std::optional<AnyColumn> storage{}; ///< An empty column of the stored type; none if derived from other fields.
    bool isEditable = true;
    FieldVisibility visibility = FieldVisibility::Public;

    bool isStored() const { return storage.has_value(); }
    bool isNumeric() const { return type == FieldType::Integer || type == FieldType::Number; }
    bool isTextual() const { return type == FieldType::Text || type == FieldType::Color || type == FieldType::Tags; }
    bool isCustom() const { return field >= Field::FirstCustom; }
    QString labelWithUnit() const { return unit.isEmpty() ? label : Tr::tr("%1 (%2)").arg(label, unit); }

    /// `value` as the field holds it, or else an error that says why not.
    Result<Value> check(Value value) const;
    /// Reads a value as typed on the command line, and checks it. For a star's name, see `parseValue`.
    Result<Value> parse(std::string_view text) const;
};

struct Chart;

/// The fields that a galaxy's stars have: the built-in ones, then its own. Copying it is cheap, and a FieldInfo lives
/// as long as any copy of its table.
class FieldTable {
public:
    /// The fields of a galaxy that has no factions and no custom fields.
    static const FieldTable& builtIn();
    static FieldTable of(const Chart& chart);

    const FieldInfo& operator[](Field field) const { return (*m_fields)[std::size_t(field)]; }
    std::size_t size() const { return m_fields->size(); }
    auto begin() const { return m_fields->begin(); }
    auto end() const { return m_fields->end(); }

    /// The field that users call `name`, in any case. The error suggests the nearest name.
    Result<Field> find(std::string_view name) const;
    /// The stored field of this table that has the name of `other` and stores its values in the same way, if any.
    const FieldInfo* counterpart(const FieldInfo& other) const;

private:
    explicit FieldTable(std::vector<FieldInfo> fields);

    std::shared_ptr<const std::vector<FieldInfo>> m_fields;
};

} // namespace starwright
