#pragma once

namespace starwright {

/// Gives memory that has been freed back to the system. After loading and packing, the C library would otherwise keep
/// a third as much again as a small galaxy needs.
///
/// Other threads cannot allocate meanwhile, and the gigabytes that a large edit frees take tenths of a second.
void releaseFreedMemory();

} // namespace starwright
