#pragma once

#include <functional>

namespace starwright {

/// Has the calling thread give way to the window's from now on, so that long jobs do not slow the frames.
void giveWayToWindow();

/// Runs work that nobody waits for so that it gives way to all other work: its parallel loops stay on the calling
/// thread, whose priority is lowered for good. So call it only on a thread that is kept for such work.
void runInBackground(const std::function<void()>& work);

} // namespace starwright
