#pragma once

#include "model/HandWork.h"
#include "ops/Outcome.h"

namespace starwright {

/// A private copy of a galaxy, which an operation changes in as many steps as it likes, each seeing those before.
/// `changes` then gives the net effect as one undo step.
///
/// It keeps the rules that hold for every operation: only a design rule refers to a removed star, and a star that
/// something has come to refer to is pinned. Values are not checked, and locks are the operation's business; see
/// `withoutLocked`. A step throws if memory is too short for it.
class Draft {
public:
    explicit Draft(const Galaxy& original);

    const Galaxy& original() const { return m_original; }
    /// As changed so far. Rows are those of the original, and added stars follow them.
    const Galaxy& galaxy() const { return m_galaxy; }

    /// A custom field keeps its values if the new chart has one of the same name and type.
    void setChart(Chart chart);
    /// Gives the star in `rows[i]` the value `values[i]` of a stored field. It returns the stars that this changes.
    StarSet set(Field field, std::span<const Row> rows, const AnyColumn& values);
    StarSet set(Field field, const StarSet& stars, const Value& value);
    /// Adds stars whose ids are yet to be given, and returns their rows, which follow each other in the same order.
    /// Fields that `stars` lacks take their defaults. It throws if the galaxy cannot hold them.
    StarSet add(StarTable stars);
    void remove(const StarSet& stars);
    /// Gives each pair its lane, or cuts it for `Kind::None`. They may come in any order; of two for a pair the last
    /// holds.
    void setLanes(std::vector<Lane> lanes);
    /// Makes the changes of another operation, which has worked on `galaxy()`.
    void apply(ChangeSet changes);

    /// Notes that a value of these stars was set by hand or, if not `isByHand`, that it is generated work again.
    void mark(const StarSet& stars, HandEdit kind, bool isByHand = true);
    /// Notes that the designer has singled these stars out.
    void pin(const StarSet& stars);

    /// What turns the original into the draft. It is empty if they are alike.
    ChangeSet changes(const QString& title);

private:
    void pinNewlyReferredStars(std::span<const Lane> changedLanes);

    Galaxy m_original;
    Galaxy m_galaxy;
    GalaxyChange m_touched;
};

/// Throws if memory is too short to generate or copy `count` stars, and to add them. Ask before making any.
void requireMemoryForNewStars(std::int64_t count);

/// Throws if the star is locked.
void checkUnlocked(const Galaxy& galaxy, Row star);

/// Those of `stars` that are not locked. It warns of any others in `report`, or throws if the only star is locked.
StarSet withoutLocked(const Galaxy& galaxy, const StarSet& stars, Report& report);

} // namespace starwright
