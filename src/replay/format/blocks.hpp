#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

/// In every version, a replay is its signature, one byte of format version and a row of blocks.
/// Each block has its length and its checksum, so a file that was cut short keeps all its whole
/// blocks.
namespace replay {

inline constexpr std::string_view signature = "NINEWELL";
/// This many bytes come before the first block.
inline constexpr std::size_t preambleSize = signature.size() + 1;
inline constexpr std::size_t blockOverhead = 7;
/// A writer ends a block once it holds this much, which keeps it far below the largest.
inline constexpr std::size_t fullBlockSize = 4096;

/// `contents` must be under 64 KiB.
std::string blockOf(std::string_view contents);

/// Takes the first block off `bytes` and returns its contents. If the bytes end before the block
/// does, as after a crash, it returns nothing and leaves them. Throws Error if it is damaged.
std::optional<std::string_view> takeBlock(std::string_view& bytes);

} // namespace replay
