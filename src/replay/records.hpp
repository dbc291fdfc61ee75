#pragma once

#include "replay/bytes.hpp"

#include <variant>

/// What the blocks of a replay hold, field by field. Every reader throws Error.
namespace replay {

/// The fingerprint that the game must have by now.
struct Check {
    std::uint32_t fingerprint;
};
/// The game was slowed or stepped, and is practice from here on.
struct Assisted {};

struct Record {
    /// Since the record before.
    rules::Time wait;
    std::variant<rules::Move, Check, Assisted> what;
};

/// Such a move is not worth a record.
bool changesNothing(const rules::Move& move, const rules::Game& game);

/// The first byte of a block.
enum class BlockType : char { Header = 'H', Records = 'R', Seal = 'S', Match = 'M', Entries = 'E' };

/// Always the same, so that a seal can be found from the end of a file.
inline constexpr std::size_t sealSize = 86;

void put(std::string& bytes, const Header& header);
void put(std::string& bytes, const Record& record);
void put(std::string& bytes, const Seal& seal);

Header takeHeader(ByteReader& reader);
Record takeRecord(ByteReader& reader);
Seal takeSeal(ByteReader& reader);

} // namespace replay
