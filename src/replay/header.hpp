#pragma once

#include "replay/error.hpp"
#include "rules/match/match.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// A replay is a header and a log of what each seat did. docs/formats.md gives its bytes.
namespace replay {

inline constexpr std::string_view extension = ".nwr";
inline constexpr std::size_t maxMebibytes = 16;
inline constexpr rules::Time longestPlay = 24 * 60 * 60 * 1000;
/// The most locks and holds. With undo each is kept, and a small file must not fill the memory.
inline constexpr int mostSnapshots = 300'000;
inline constexpr int mostRounds = 999;
/// The longest names of a player and of a custom game that are stored, in bytes.
inline constexpr std::size_t nameSize = 64;
inline constexpr std::size_t titleSize = 160;

/// Only a Game can be ranked.
enum class Kind : std::uint8_t { Game, Practice, Bot, Imported };

/// Who played in one seat.
struct Participant {
    /// Replays store these numbers, so a new one goes at the end.
    enum class Kind : std::uint8_t {
        /// The person at this machine.
        Player,
        /// One of several people at this machine, who is known by the number of the seat.
        Numbered,
        /// Our own bot.
        Bot,
        OutsideBot,
        /// A person at another machine.
        Remote,
    };

    Kind kind = Kind::Player;
    /// A name is kept as it was found, so it may be any bytes. Nothing may be concluded from it.
    std::string name{};
    /// Only our own bot has a level.
    int level = 0;
    /// The rows of garbage that this seat starts each round with.
    int handicap = 0;

    /// This is 1 or 2, or 0 for a seat that plays for itself.
    int team = 0;
    rules::Targeting targeting = rules::Targeting::Neighbour;
    /// A bot takes this long for a piece. At 0 it has the pace of its level.
    rules::Time pace = 0;

    bool operator==(const Participant&) const = default;
};

struct Header {
    rules::GameSpec spec{};
    rules::Handling handling{};
    rules::Coaching coaching{};
    Kind kind = Kind::Game;
    /// This is in seconds since 1970.
    std::int64_t startedAt = 0;
    /// There is one for each seat.
    std::vector<Participant> participants{Participant{}};
    int roundsToWin = 1;
    /// The seat of the player whose file this is.
    rules::Seat own = 0;
    /// Only an imported game has these: the name of the program that it was played in and, for a
    /// match, how it ended.
    std::string source{};
    rules::ReportedResult reported{};

    [[nodiscard]] bool isMatch() const { return participants.size() > 1; }
    /// A player may import the matches of others, in which no seat is their own.
    [[nodiscard]] bool isOfOthers() const {
        return participants.at(own).kind == Participant::Kind::Remote;
    }
    [[nodiscard]] bool sharesKeyboard() const {
        return participants.at(own).kind == Participant::Kind::Numbered;
    }
    /// Lists name a match after this opponent. The header must be that of a match.
    [[nodiscard]] rules::Seat firstOpponentSeat() const { return own == 0 ? 1 : 0; }
    [[nodiscard]] const Participant& firstOpponent() const {
        return participants.at(firstOpponentSeat());
    }
    [[nodiscard]] rules::MatchSpec matchSpec() const;
    /// The header of the solo replay that shows one seat's side of one round.
    [[nodiscard]] Header sideOf(int round, rules::Seat seat) const;

    bool operator==(const Header&) const = default;
};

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

Result resultOf(const rules::Game& game, Kind kind);
/// The result of a match for one seat, with its totals over all rounds.
Result resultOf(const rules::Match& match, rules::Seat seat);

struct Seal {
    Result result;
    /// The name of the player or, in a match, of the first opponent. It may be any bytes.
    std::string name;
};

} // namespace replay
