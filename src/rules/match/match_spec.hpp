#pragma once

#include "rules/game/timeline.hpp"

#include <array>
#include <cassert>
#include <cstdint>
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

/// Everything but the players' moves that decides how a match goes.
struct MatchSpec {
    GameSpec game{.mode = modes::versus};
    /// There is one for each seat: the rows of garbage that it starts with, beyond the game's own.
    std::vector<int> handicaps{0, 0};
    int roundsToWin = 1;
    /// Every seat begins each round with these two.
    Handling handling{};
    Coaching coaching{};

    /// There is one for each seat, or none at all. A seat of team 0 plays for itself.
    std::vector<int> teams{};

    /// All seats get the same pieces, and each round gets new ones.
    [[nodiscard]] GameSpec gameFor(int round, Seat seat) const {
        constexpr std::uint64_t seedStep = 0x9e37'79b9'7f4a'7c15;
        GameSpec spec = game;
        spec.start.seed += round * seedStep;
        spec.start.handicap += handicaps.at(seat);
        return spec;
    }
};

} // namespace rules
