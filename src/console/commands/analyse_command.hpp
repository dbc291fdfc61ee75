#pragma once

#include "console/commands/commands.hpp"

namespace console {

struct AnalyseRequest {
    /// This is rows of text, a fumen code or nothing.
    std::string board{};
    /// The piece in play comes first.
    std::string queue{};
    std::string hold{};
    std::string rules = "modern";
    int lines = 3;
};

/// Prints the best placements. Throws, with a message for the user, if the request is wrong.
void analyse(const AnalyseRequest& request, Format format);

} // namespace console
