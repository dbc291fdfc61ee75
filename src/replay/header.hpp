#pragma once

#include "rules/game/timeline.hpp"

#include <cstdint>
#include <stdexcept>
#include <string>

/// A replay is a setup and the moves made in it. docs/replays.md gives the format.
namespace replay {

inline constexpr int formatVersion = 1;
/// Goes up whenever the same moves would give another game.
inline constexpr int rulesVersion = 1;
inline constexpr std::string_view extension = ".nwr";

inline constexpr std::size_t maxMebibytes = 16;
inline constexpr rules::Time longestPlay = 24 * 60 * 60 * 1000;
/// Locks and holds. With undo each is kept, and a small file must not fill the memory.
inline constexpr int mostSnapshots = 300'000;
/// In bytes.
inline constexpr std::size_t nameSize = 64;

/// Why some bytes are not a replay that can be played, worded to follow the file's name.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Only a Game can be ranked.
enum class Kind : std::uint8_t { Game, Practice, Bot };

struct Header {
    rules::GameSpec spec{};
    rules::Handling handling{};
    rules::Coaching coaching{};
    Kind kind = Kind::Game;
    /// In seconds since 1970.
    std::int64_t startedAt = 0;

    bool operator==(const Header&) const = default;
};

/// Practice from a match has its mode too, but is an ordinary replay.
constexpr bool isMatch(const Header& header) {
    return header.spec.mode->flags.contested && header.kind == Kind::Game;
}

/// How a game stands. A closed replay ends with one, so that a list need not play it.
struct Result {
    /// A game becomes practice if it is slowed or stepped.
    Kind kind = Kind::Game;
    rules::State state = rules::State::Playing;
    rules::Points score = 0;
    int lines = 0;
    int pieces = 0;
    rules::Time time = 0;

    bool operator==(const Result&) const = default;
};

inline Result resultOf(const rules::Game& game, Kind kind) {
    return {kind, game.state(), game.score(), game.lines(), game.piecesLocked(), game.time()};
}

struct Seal {
    Result result;
    /// The player's, as it was found: it may be any bytes.
    std::string name;
};

} // namespace replay
