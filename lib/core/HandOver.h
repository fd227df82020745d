#pragma once

#include <QScopeGuard>

#include <concepts>
#include <utility>

// Qt and TBB pass work between threads by means that ThreadSanitizer cannot see, since they are not built with it.
// These tell it of the order that those libraries promise. In any other build they are nothing.

#if defined(__SANITIZE_THREAD__) || __has_feature(thread_sanitizer)
#define STARWRIGHT_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace starwright {

/// States that all that this thread has done comes before what follows a later `noteTaken` of the same address.
inline void noteGiven([[maybe_unused]] void* address)
{
#ifdef STARWRIGHT_THREAD_SANITIZER
    __tsan_release(address);
#endif
}

/// The other half of `noteGiven`.
inline void noteTaken([[maybe_unused]] void* address)
{
#ifdef STARWRIGHT_THREAD_SANITIZER
    __tsan_acquire(address);
#endif
}

/// A function that a library calls on other threads. Each call comes after its making and before its destruction.
/// The calls have no order among themselves.
template <class Function>
class HandedOver {
public:
    explicit HandedOver(Function function)
        : m_function(std::move(function))
    {
        noteGiven(&m_made);
    }
    HandedOver(const HandedOver& other)
        : HandedOver(other.m_function)
    {
    }
    HandedOver(HandedOver&& other) noexcept
        : HandedOver(std::move(other.m_function))
    {
    }
    HandedOver& operator=(const HandedOver&) = delete;
    HandedOver& operator=(HandedOver&&) = delete;
    ~HandedOver()
    {
        noteTaken(&m_made);
        noteTaken(&m_called);
    }

    /// Qt tries several lists of arguments, to learn which of them a function takes.
    template <class... Arguments>
        requires std::invocable<Function&, Arguments...>
    auto operator()(Arguments&&... arguments) const
    {
        noteTaken(&m_made);
        const auto afterwards = qScopeGuard([this] { noteGiven(&m_called); });
        return m_function(std::forward<Arguments>(arguments)...);
    }

private:
    mutable Function m_function;
    mutable char m_made = 0; ///< Only the addresses of these two are used.
    mutable char m_called = 0;
};

} // namespace starwright
