#pragma once

#include "replay/header.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace replay {

/// A spec is stored as its mode's name and the rules in which it differs from that mode.
std::string bytesOf(const Header& header);
/// Throws Error.
Header headerIn(std::string_view bytes);

/// A clock may be set to any date, and that is no reason to refuse a game. This gives the nearest
/// date that every system can show.
std::int64_t clampedStart(std::int64_t secondsSince1970);

} // namespace replay
