#pragma once

#include "import/recording.hpp"

#include <optional>
#include <string_view>

/// TETR.IO stores key presses, so its handling is simulated here, in doubles as it is there. Each
/// player's round holds the garbage that they got, and is simulated by itself.
namespace importing::tetrio {

/// Reads a .ttr or a .ttrm of either layout. The result is empty for any other text. Throws Error.
std::optional<Recording> read(std::string_view text);

} // namespace importing::tetrio
