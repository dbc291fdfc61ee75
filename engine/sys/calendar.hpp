#pragma once

#include <cstdint>
#include <string>

namespace engine {

/// A moment as the player's calendar and clock show it. `format` is as for strftime. The result is
/// empty for a moment that the system cannot convert.
std::string localTime(std::int64_t secondsSince1970, const char* format);

} // namespace engine
