#pragma once

#include "console/commands/commands.hpp"

namespace console {

struct SolveRequest {
    /// This is rows of text, a fumen code or nothing.
    std::string board{};
    std::string queue{};
    int rows = 4;
    bool withoutHold = false;
    bool withoutSoftDrop = false;
    bool withHalfTurns = false;
};

/// Counts the queues that make a perfect clear. Throws, with a message for the user, if the request
/// is wrong or the count is stopped.
void solve(const SolveRequest& request, Format format);

} // namespace console
