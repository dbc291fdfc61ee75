#pragma once

#include "replay/header.hpp"

#include <memory>
#include <optional>
#include <string>

namespace replay {

struct MatchReplay;

/// A replay whose form has been checked; whether it plays as it says is for a Rerun to find.
struct Replay {
    Header header;
    /// Those of all blocks, still encoded.
    std::string records{};
    rules::Time length = 0;
    /// Empty while the game may go on.
    std::optional<Seal> seal{};
    /// The file, without a torn end or a seal.
    std::string bytes{};
    /// If the file is a match. This replay is then its player's side of the telling round.
    std::shared_ptr<const MatchReplay> match{};
};

using SharedReplay = std::shared_ptr<const Replay>;

/// Throws Error.
SharedReplay decode(std::string_view bytes);

/// How a file begins.
std::string openingOf(const Header& header);

/// For listing replays without reading them whole: this much of either end is enough.
inline constexpr std::size_t glanceSize = 128;
/// Throws Error.
Header headerAtStart(std::string_view bytes);
std::optional<Seal> sealAtEnd(std::string_view bytes);

} // namespace replay
