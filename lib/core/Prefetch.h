#pragma once

namespace starwright {

/// Starts to fetch the memory at `address` into the cache, with the compilers that can say so.
inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace starwright
