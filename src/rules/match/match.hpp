#pragma once

#include "rules/game/timeline.hpp"

#include <deque>

namespace rules {

/// 0 or 1.
using Seat = int;
inline constexpr std::array<Seat, 2> seats{0, 1};

constexpr Seat otherThan(Seat seat) {
    return 1 - seat;
}

template <typename Value>
using BySeat = std::array<Value, 2>;

inline constexpr int mostRoundsToWin = 9;

struct MatchSetup {
    const Mode* mode = modes::versus;
    std::uint64_t seed = 1;
    int roundsToWin = 1;
    BySeat<std::uint8_t> handicap{};

    /// Both players get the same pieces, and each round new ones.
    [[nodiscard]] GameSpec of(int round, Seat seat) const {
        return {
            .mode = mode,
            .start = {.seed = seed + round * 0x9e37'79b9'7f4a'7c15, .handicap = handicap.at(seat)}};
    }

    bool operator==(const MatchSetup&) const = default;
};

struct Forfeit {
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

    bool operator==(const MatchTotals&) const = default;
};

/// Two games that send each other garbage, round after round.
///
/// Each game has a clock of its own, so that neither player waits for the other. A round goes to
/// whoever tops out later by those clocks, which is the same wherever and whenever it is worked
/// out.
class Match {
public:
    explicit Match(const MatchSetup& setup);

    void letPass(Seat seat, Time span, Events& events);
    /// Garbage must be the first that is owed.
    void make(Seat seat, const Move& move, Events& events);
    /// Of a round that is decided. The next begins when both have left it.
    void leaveRound(Seat seat);
    /// It changes nothing once there is a winner.
    void forfeit(Forfeit forfeit);

    struct Attack {
        int rows;
        /// On the sender's clock.
        Time sentAt;
    };
    /// Sent to this seat, and not yet taken into its game.
    [[nodiscard]] const std::deque<Attack>& owedTo(Seat seat) const { return m_owed.at(seat); }

    [[nodiscard]] const MatchSetup& setup() const { return m_setup; }
    /// From 0.
    [[nodiscard]] int round() const { return m_round; }
    /// Always the same objects.
    [[nodiscard]] const Timeline& timeline(Seat seat) const { return m_timelines.at(seat); }
    [[nodiscard]] const Game& game(Seat seat) const { return timeline(seat).game(); }

    [[nodiscard]] bool hasLostRound(Seat seat) const;
    /// In a draw, both have lost it.
    [[nodiscard]] bool isRoundDecided() const { return hasLostRound(0) || hasLostRound(1); }
    [[nodiscard]] bool hasLeftRound(Seat seat) const { return m_left.at(seat); }
    [[nodiscard]] MatchTotals totals(Seat seat) const;
    [[nodiscard]] std::optional<Seat> winner() const;
    [[nodiscard]] const std::optional<Forfeit>& forfeited() const { return m_forfeit; }
    /// Nothing more will happen in it.
    [[nodiscard]] bool isClosed() const { return m_forfeit || (m_left[0] && m_left[1]); }

private:
    void sendAttacks(Seat seat, const Events& events, std::size_t first);

    MatchSetup m_setup;
    int m_round = 0;
    BySeat<Timeline> m_timelines;
    BySeat<std::deque<Attack>> m_owed;
    BySeat<bool> m_left{};
    /// Of the rounds before this one.
    BySeat<MatchTotals> m_earlier{};
    std::optional<Forfeit> m_forfeit;
};

} // namespace rules
