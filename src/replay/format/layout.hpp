#pragma once

#include "replay/format/bytes.hpp"
#include "replay/header.hpp"

#include <cstddef>
#include <string>
#include <string_view>

/// The order of a file's blocks: one header, any number of logs and, once it is closed, a seal.
namespace replay {

inline constexpr int formatVersion = 2;

/// This is the first byte of a block.
enum class BlockType : char { Header = 'H', Log = 'L', Seal = 'S' };

/// How a file begins: its signature, its version and its header.
std::string openingOf(const Header& header);
std::string logBlockOf(std::string_view entries);

/// A seal always has this size, so that it can be found from the end of a file. That works for
/// files of any version, so a seal's form must never change.
inline constexpr std::size_t sealSize = 86;
std::string sealBlockOf(const Seal& seal);

/// Both throw Error.
BlockType takeType(ByteReader& block);
Seal takeSeal(ByteReader& block);

} // namespace replay
