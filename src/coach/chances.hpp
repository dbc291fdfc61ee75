#pragma once

#include "coach/transcript.hpp"

#include <array>
#include <string_view>
#include <vector>

/// The chance of winning a round of two. It is a logistic model of the differences between the two
/// players, so their chances always add up to one. tools/fit finds its weights.
namespace coach {

/// How one player stands. The default is an opponent of whom nothing is known.
struct Stance {
    int height = 8;
    int waiting = 0;
    /// Each is a run of covered cells that has to be dug out by itself.
    int holes = 1;
    /// This many rows of attack need only the right piece.
    int ready = 0;
    /// These four are totals of the round so far.
    int pieces = 0;
    int attack = 0;
    int sent = 0;
    rules::Time time = 0;

    /// Takes the well's part, and keeps the totals. The well may have ten columns at most.
    void look(const rules::Well& well, rules::Streaks streaks, const rules::RuleSet& rules);
};

inline constexpr std::array<std::string_view, 6> factorNames{"height", "danger", "holes",
                                                             "ready",  "attack", "speed"};
using Factors = std::array<double, factorNames.size()>;

Factors factorsOf(const Stance& own, const Stance& other);
double chancesOf(const Stance& own, const Stance& other);

struct Encounter {
    Stance own;
    Stance other;
    /// This is the number of the opponent's pieces that had locked by then.
    int otherPieces = 0;
};

/// Returns how both stood just before each lock of the first player. Nothing that happened later
/// has a part in it. Without an opponent, that one is taken to keep pace with the player.
std::vector<Encounter> encountersOf(const Transcript& own, const Transcript* other);

} // namespace coach
