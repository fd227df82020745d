#pragma once

#include "core/Result.h"

#include <QString>

#include <cstdint>
#include <optional>

// Linux grants memory that it does not have, and kills or swaps when that is used. So large jobs ask first.

namespace starwright {

/// The bytes that this process can still use without swapping: the least of what the machine, its control groups and
/// its limit of address space have left. None where the system does not say. `root` holds `proc` and `sys`.
std::optional<std::int64_t> freeMemory(const QString& root = {});

/// The refusal of work that would not fit. It ends the whole operation, and is never made a warning about one part.
class NotEnoughMemory : public Error {
public:
    using Error::Error;
};

/// Throws NotEnoughMemory unless `bytes` more can be used, with a margin for finishing cleanly.
void requireMemory(std::int64_t bytes);

/// For work that learns only as it goes how much it will take.
class MemoryWatch {
public:
    /// `reserve` is the share of all that has been taken which the work will need again, to finish.
    explicit MemoryWatch(double reserve = 0)
        : m_reserve(reserve)
    {
    }

    /// Counts `bytes` as taken, and every few megabytes throws if memory is about to run out.
    void take(std::size_t bytes);

private:
    double m_reserve;
    std::size_t m_taken = 0;
    std::size_t m_checked = 0;
};

} // namespace starwright
