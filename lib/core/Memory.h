#pragma once

namespace starwright {

/// Gives memory that has been freed back to the system. After loading and packing, the C library would otherwise keep
/// a third as much again as a small galaxy needs.
void releaseFreedMemory();

} // namespace starwright
