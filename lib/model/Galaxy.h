#pragma once

#include "model/ChangeSet.h"
#include "model/IdMap.h"

#include <QUuid>

#include <map>

namespace starwright {

/// How a galaxy was generated, as the keys and values that `generate --set` takes. Empty for an imported galaxy.
using RecipeSettings = std::map<std::string, std::string>;

/// The working copy of a galaxy. Copying it is cheap, and a copy is a snapshot that another thread may read.
///
/// Rows never move while a galaxy is open. A removed star keeps its row, outside `stars()`, and undo brings it back
/// there. So indexes, buffers and selections can refer to rows.
class Galaxy {
public:
    /// What a galaxy holds beside its stars.
    struct Header {
        QUuid identity = QUuid::createUuid(); ///< Shared by every copy and every save of this galaxy.
        RecipeSettings recipe{};
        Chart chart{};
        Lanes lanes{};              ///< In a part of a file, those whose `first` was loaded.
        QList<StarId> retiredIds{}; ///< Of stars that were removed before it was opened, ascending.
        IdRange loadedIds{};        ///< Narrower than all ids when only a part of a file was loaded.
    };

    Galaxy() = default;
    /// The stars' ids must be distinct. They take the fields of the header's chart.
    Galaxy(Header header, const StarTable& table);
    /// A galaxy with a new identity, and a grid that encloses its stars.
    static Galaxy create(const StarTable& table, RecipeSettings recipe = {});

    const Header& header() const { return m_header; }
    const Chart& chart() const { return m_header.chart; }
    const Lanes& lanes() const { return m_header.lanes; }
    const Grid& grid() const { return m_header.chart.grid; }
    const FieldTable& fields() const { return m_table.fields(); }
    /// Every row, those of removed stars too.
    const StarTable& table() const { return m_table; }
    /// The rows that hold a star.
    const StarSet& stars() const { return m_stars; }
    std::int64_t starCount() const { return m_starCount; }

    StarId id(Row row) const { return m_table.id(row); }
    std::string_view name(Row row) const { return m_table.text(Field::Name, row); }
    Vec3 position(Row row) const { return m_table.position(row); }
    /// The ids of the stars in `rows`, in that order.
    std::vector<StarId> ids(std::span<const Row> rows) const;
    /// The box round all stars. It reads every position.
    Box bounds() const;

    /// The row of the star with this id; none if there is no such star, or it has been removed.
    std::optional<Row> rowOf(StarId id) const;
    /// The stars among `rows`, in ascending order of id.
    std::vector<Row> inIdOrder(const StarSet& rows) const;
    /// Whether no star has, or ever had, an id in `range`.
    bool isUnused(IdRange range) const;
    /// The ids of all the stars that were ever removed, ascending.
    QList<StarId> retiredIds() const;

    /// Makes the changes, and leaves in `changes` the set that undoes them. They must come from this galaxy's state.
    GalaxyChange swap(ChangeSet& changes);

private:
    std::vector<FieldEdit> changeFields(const FieldTable& fields, GalaxyChange& change);
    std::vector<Row> addStars(const StarTable& added);

    Header m_header;
    StarTable m_table;
    IdMap m_rows;
    StarSet m_stars;
    std::int64_t m_starCount = 0;
};

} // namespace starwright
