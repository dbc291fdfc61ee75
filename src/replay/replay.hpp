#pragma once

#include "replay/header.hpp"

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace replay {

struct MatchReplay;

/// One seat's game. Its form has been checked, and a Rerun finds out whether it plays as it says.
struct Replay {
    Header header;
    /// The entries of all blocks, still encoded.
    std::string log{};
    rules::Time length = 0;
    /// There is none while the game may go on.
    std::optional<Seal> seal{};
    /// The file in today's format, without a torn end or a seal, so that more can be appended.
    std::string bytes{};
    /// This is set if the file is a match. The replay is then one side of one round: as the file is
    /// read, its owner's side of the telling round.
    std::shared_ptr<const MatchReplay> match{};
    int round = 0;
    rules::Seat seat = 0;
};

using SharedReplay = std::shared_ptr<const Replay>;

/// Reads a file of any released version. Throws Error.
SharedReplay decode(std::string_view bytes);

/// A list need not read whole files. This much of a file's end holds its seal, and this much of its
/// start nearly always holds its header.
inline constexpr std::size_t glanceSize = 512;
/// This much of a file's start always holds its header.
inline constexpr std::size_t longestOpening = 66'000;

/// Throws Error, also if the bytes end before the header does.
Header headerAtStart(std::string_view bytes);
std::optional<Seal> sealAtEnd(std::string_view bytes);

} // namespace replay
