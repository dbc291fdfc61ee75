#pragma once

#include "import/recording.hpp"

#include <optional>
#include <string_view>

/// Jstris stores the moves that its pieces made, so no timing has to be simulated.
namespace importing::jstris {

/// Reads a replay's JSON, or the code that it is compressed to. The result is empty for any other
/// text. Throws Error.
std::optional<Recording> read(std::string_view text);

} // namespace importing::jstris
