#pragma once

#include "engine/sys/files.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace engine {

/// Teaches SDL the gamepads in the text of a gamecontrollerdb.txt, one on each line. Returns a
/// message, which names `file`, for each of the first few lines that it cannot use.
///
/// SDL's own reader passes in silence over a wrong line, and over one that names no platform.
std::vector<std::string> addPadMappings(std::string_view text, const Path& file);

} // namespace engine
