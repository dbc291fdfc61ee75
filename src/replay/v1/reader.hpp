#pragma once

#include "replay/header.hpp"

#include <string>
#include <string_view>

/// The one reader of files in format 1. Both functions take the blocks that follow a file's
/// version, and throw Error.
namespace replay::v1 {

inline constexpr int formatVersion = 1;

/// Takes the blocks that hold the header off `blocks`.
Header takeOpening(std::string_view& blocks);

/// Returns the same replay as a whole file in today's format.
std::string upgraded(std::string_view blocks);

} // namespace replay::v1
