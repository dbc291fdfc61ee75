#pragma once

#include <chrono>
#include <optional>

namespace engine {

/// From now on SIGTERM, SIGINT, SIGHUP and SIGQUIT do not kill the program but ask it to stop,
/// so that it can store things and clean up first.
void catchStopSignals();
bool isStopRequested();

/// Sleeps until `descriptor` has input, a stop is requested, a signal arrives or `limit` passes.
/// Returns false if the other end of `descriptor` has gone.
bool waitForInput(int descriptor, std::optional<std::chrono::nanoseconds> limit);

} // namespace engine
