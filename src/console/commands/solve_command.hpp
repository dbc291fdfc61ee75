#pragma once

#include "console/commands/commands.hpp"

#include <optional>

namespace console {

struct SolveRequest {
    /// This is rows of text, a fumen code or nothing.
    std::string board{};
    /// Where these two are not given, the board may have them.
    std::optional<std::string> queue{};
    std::optional<int> rows{};
    bool withoutHold = false;
    bool withoutSoftDrop = false;
    bool withHalfTurns = false;
};

/// Counts the queues that make a perfect clear. Throws, with a message for the user, if the request
/// is wrong or the count is stopped.
void solve(const SolveRequest& request, Format format);

} // namespace console
