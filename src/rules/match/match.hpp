#pragma once

#include "rules/game/timeline.hpp"

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

namespace rules {

/// A place in a match, counted from 0.
using Seat = int;

inline constexpr int mostSeats = 8;
inline constexpr int mostRoundsToWin = 9;

/// The seats from 0 up to `count`, for a loop.
inline std::span<const Seat> firstSeats(int count) {
    static constexpr std::array<Seat, mostSeats> all{0, 1, 2, 3, 4, 5, 6, 7};
    assert(count >= 0 && count <= mostSeats);
    return std::span(all).first(count);
}

/// How a player chooses the opponent that an attack goes to. Replays store these numbers.
enum class Targeting : std::uint8_t {
    /// Always the next one round the table, as in every match of 1.1.0.
    Neighbour,
    InTurn,
    /// Whoever attacked the player last, or else in turn.
    Attacker,
    /// Whoever had the highest stack after their last piece.
    Weakest,
};

/// How a match that was played elsewhere went. Its rounds need not add up to that, since some may
/// be missing, and a player may have left.
struct ReportedResult {
    int rounds = 1;
    Seat winner = 0;

    bool operator==(const ReportedResult&) const = default;
};

/// Everything but the players' moves that decides how a match goes.
struct MatchSpec {
    GameSpec game{.mode = modes::versus};
    /// There is one for each seat: the rows of garbage that it starts with, beyond the game's own.
    std::vector<int> handicaps{0, 0};
    int roundsToWin = 1;
    /// Every seat begins each round with these two.
    Handling handling{};
    Coaching coaching{};

    /// These two have one for each seat, or none at all. A seat of team 0 plays for itself.
    std::vector<int> teams{};
    std::vector<Targeting> targetings{};
    /// This counts only if the game is reported.
    ReportedResult reported{};

    /// All seats get the same pieces, and each round gets new ones.
    [[nodiscard]] GameSpec gameFor(int round, Seat seat) const {
        constexpr std::uint64_t seedStep = 0x9e37'79b9'7f4a'7c15;
        GameSpec spec = game;
        spec.start.seed += round * seedStep;
        spec.start.handicap += handicaps.at(seat);
        if (seat > 0 && game.start.resumption) {
            spec.start = {.seed = spec.start.seed,
                          .level = spec.start.level,
                          .position = game.start.resumption->opponent};
        }
        return spec;
    }
};

struct Forfeit {
    /// Replays and peers use these numbers, so a new one goes at the end.
    enum class Cause : std::uint8_t { Left, FellSilent, BrokeRules, Crashed };

    Seat seat;
    Cause cause;

    bool operator==(const Forfeit&) const = default;
};

/// One player's figures over all rounds.
struct MatchTotals {
    int wins = 0;
    int attack = 0;
    int pieces = 0;
    int lines = 0;
    Points score = 0;
    Time time = 0;
    /// A player who tops out was knocked out by whoever attacked them last.
    int knockOuts = 0;
    int garbageCleared = 0;

    bool operator==(const MatchTotals&) const = default;
};

/// Returns the attacks that a lock sends, each of which gets a hole of its own. A surge goes first,
/// in three parts, and what has been cancelled comes off the front.
std::vector<int> attacksOf(const Locked& lock);

/// One to eight games that send each other garbage, round after round. A match of one seat is a
/// solo game: it has nobody to lose a round to, so it has one round and no winner.
///
/// Each game has a clock of its own, so that no player waits for another. A seat has lost the round
/// once it has topped out and another clock has passed that moment. The round is decided when at
/// most one seat has not lost it. This looks only at the clocks, never at the order in which news
/// arrives, so every machine that works it out gets the same answer.
class Match {
public:
    explicit Match(MatchSpec spec);
    /// Goes on with a solo game from where `played` stands.
    Match(MatchSpec spec, const Timeline& played);

    void letPass(Seat seat, Time span, Events& events);
    /// With opponents, garbage must be the first attack that is owed to the seat.
    void make(Seat seat, const Move& move, Events& events);
    /// The round must be decided. The next one begins when every seat has left it.
    void leaveRound(Seat seat);
    /// Takes the seat out of the match. If only one side is left, that one wins. Once there is a
    /// winner, it changes nothing.
    void forfeit(Forfeit forfeit);

    struct Attack {
        int rows;
        /// This is a time on the sender's clock.
        Time sentAt;
    };
    /// The attacks that have been sent to this seat, and are not yet in its game.
    [[nodiscard]] const std::deque<Attack>& owedTo(Seat seat) const { return at(seat).owed; }

    [[nodiscard]] const MatchSpec& spec() const { return m_spec; }
    [[nodiscard]] std::span<const Seat> seats() const {
        return firstSeats(static_cast<int>(m_players.size()));
    }
    [[nodiscard]] bool isSolo() const { return m_players.size() == 1; }
    /// Rounds count from 0.
    [[nodiscard]] int round() const { return m_round; }
    /// A seat's timeline and game keep their addresses from round to round, so a view may refer to
    /// them.
    [[nodiscard]] const Timeline& timeline(Seat seat) const { return at(seat).timeline; }
    [[nodiscard]] const Game& game(Seat seat) const { return timeline(seat).game(); }
    /// The clock of the slowest opponent that is still playing or, if none is, of the last one out.
    [[nodiscard]] Time opponentsTime(Seat seat) const;

    /// Seats of one team have the same side, and every other seat has its own.
    [[nodiscard]] int sideOf(Seat seat) const;

    [[nodiscard]] bool isPlaying(Seat seat) const;

    /// Returns where the seat's next attack would go. It is an opponent who is playing, if any is.
    [[nodiscard]] Seat targetOf(Seat attacker) const;

    struct Shot {
        Time sentAt;
        Seat target;
    };
    /// There is one for each of the seat's locks in this round that has sent something.
    [[nodiscard]] const std::vector<Shot>& shotsOf(Seat seat) const { return at(seat).shots; }

    /// The seat's place in this round, from 1, if it went out now.
    [[nodiscard]] int placeOf(Seat seat) const;

    /// A team loses only when all of it is out.
    [[nodiscard]] bool hasLostRound(Seat seat) const;
    [[nodiscard]] bool isRoundDecided() const;
    /// There is none while the round is open, nor after a draw, in which every seat has lost.
    [[nodiscard]] std::optional<Seat> roundWinner() const;
    [[nodiscard]] bool hasLeftRound(Seat seat) const { return at(seat).hasLeftRound; }
    /// Whether the seat has forfeited a match that went on without it.
    [[nodiscard]] bool hasWithdrawn(Seat seat) const { return at(seat).hasWithdrawn; }
    [[nodiscard]] MatchTotals totals(Seat seat) const;

    /// Of a team, this is the first seat that has not withdrawn.
    [[nodiscard]] std::optional<Seat> winner() const;

    [[nodiscard]] bool hasWon(Seat seat) const;

    /// The forfeit that ended the match, if one did.
    [[nodiscard]] const std::optional<Forfeit>& forfeited() const { return m_forfeit; }
    /// Whether nothing more can happen in the match.
    [[nodiscard]] bool isClosed() const { return m_forfeit || hasEveryoneLeft(); }

private:
    struct Player {
        Timeline timeline;
        std::deque<Attack> owed{};
        /// These are the totals of the rounds before this one.
        MatchTotals earlier{};
        bool hasLeftRound = false;
        bool hasWithdrawn = false;
        std::vector<Shot> shots{};
        std::optional<Seat> lastAttacker{};
        /// This changes only at a lock, since every machine sees those in the same order.
        int stackHeight = 0;
    };

    [[nodiscard]] const Player& at(Seat seat) const { return m_players.at(seat); }
    [[nodiscard]] bool hasEveryoneLeft() const;

    /// Whether the seats that `counts` accepts are of more than one side.
    template <typename Test>
    [[nodiscard]] bool hasSeveralSides(Test counts) const;

    [[nodiscard]] Timeline newTimeline(Seat seat) const;
    void sendAttacks(Seat seat, const Events& events, std::size_t first);
    void beginRoundIfDue();

    MatchSpec m_spec;
    int m_round = 0;
    std::vector<Player> m_players;
    std::optional<Forfeit> m_forfeit;
};

} // namespace rules
