#pragma once

#include <chrono>
#include <optional>

namespace engine {

/// Sleeps until `descriptor` has input, a stop is requested, a signal arrives or `limit` passes.
/// Returns false if the other end of `descriptor` has gone.
bool waitForInput(int descriptor, std::optional<std::chrono::nanoseconds> limit);

} // namespace engine
