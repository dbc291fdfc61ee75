#pragma once

#include <optional>
#include <string>
#include <string_view>

/// After its signature, a replay is a row of blocks, each with its length and its checksum.
namespace replay {

inline constexpr std::size_t blockOverhead = 7;

/// `contents` is under 64 KiB.
std::string blockOf(std::string_view contents);

/// Takes the first block off `bytes` and returns its contents. Empty, leaving `bytes` as they are,
/// if they end before it does, as after a crash. Throws Error if it is damaged.
std::optional<std::string_view> takeBlock(std::string_view& bytes);

} // namespace replay
