#pragma once

#include "console/commands/commands.hpp"
#include "engine/sys/parallel_job.hpp"

#include <optional>

namespace console {

/// What `solve` and `cover` both take.
struct QueueRequest {
    /// For `solve`, the board may have the pattern instead.
    std::optional<std::string> queue{};
    bool withoutHold = false;
    bool withoutSoftDrop = false;
    bool withHalfTurns = false;
    int threads = engine::coreCount();
};

struct SolveRequest : QueueRequest {
    /// This is rows of text, a fumen code or nothing.
    std::string board{};
    /// Where this is not given, the board may have it.
    std::optional<int> rows{};
    bool listsFailures = false;
    bool listsSolutions = false;
};

struct CoverRequest : QueueRequest {
    /// Each is rows of text or a fumen code.
    std::vector<std::string> setups{};
    bool withMirror = false;
};

// Both throw, with a message for the user, if the request is wrong or the count is stopped.

/// Counts the queues that make a perfect clear.
void solve(const SolveRequest& request, Format format);
/// Counts the queues that build any of the setups.
void cover(const CoverRequest& request, Format format);

} // namespace console
