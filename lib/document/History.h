#pragma once

#include "core/Progress.h"
#include "model/Galaxy.h"

#include <QSharedData>

#include <deque>

namespace starwright {

/// The steps that can be undone and redone. The oldest are dropped once they take too much memory.
///
/// A position counts the steps that are done, from 0 to `size()`. Copies share their records, so a worker can travel
/// through one.
class History {
public:
    /// The latest step is kept whatever its size.
    explicit History(std::size_t maxBytes = std::size_t{1} << 30);

    /// Records a step that has just been made, and forgets those that were undone.
    void push(ChangeSet undoRecord);

    std::size_t size() const { return m_steps.size(); }
    std::size_t position() const { return m_done; }
    /// Of the step that leads to `position`, which is not 0.
    QString titleAt(std::size_t position) const { return m_steps[position - 1].record->changes.title; }
    /// Whether position 0 is no longer where the history began.
    bool hasDroppedSteps() const { return m_oldestState != 0; }

    bool canUndo() const { return m_done > 0; }
    bool canRedo() const { return m_done < m_steps.size(); }
    QString undoTitle() const { return canUndo() ? titleAt(m_done) : QString(); }
    QString redoTitle() const { return canRedo() ? titleAt(m_done + 1) : QString(); }

    /// How much must be swapped to reach `position`.
    std::size_t bytesTo(std::size_t position) const;
    /// Undoes or redoes steps in `galaxy` until `position` is reached, and returns all that they touched.
    /// It throws between two steps if cancelled.
    GalaxyChange travel(Galaxy& galaxy, std::size_t position, Progress& progress);

    /// A number for a state of the galaxy, which comes back only when undo or redo returns to that state.
    std::uint64_t stateAt(std::size_t position) const
    {
        return position > 0 ? m_steps[position - 1].state : m_oldestState;
    }
    std::uint64_t state() const { return stateAt(m_done); }

private:
    struct Record : QSharedData {
        ChangeSet changes;
    };

    struct Step {
        QSharedDataPointer<Record> record;
        std::size_t bytes;
        std::uint64_t state;
    };

    std::deque<Step> m_steps;
    std::size_t m_done = 0;
    std::size_t m_bytes = 0;
    std::size_t m_maxBytes;
    std::uint64_t m_oldestState = 0;
    std::uint64_t m_newestState = 0;
};

} // namespace starwright
