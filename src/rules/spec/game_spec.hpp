#pragma once

#include "rules/board/position.hpp"
#include "rules/rule_set/lock_value.hpp"
#include "rules/spec/mode.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rules {

inline constexpr int mostHandicap = 10;
inline constexpr std::size_t longestQueue = 250;

/// A new version mends a rule that was wrong, and a stored game keeps the one that it was played
/// under. docs/rules.md lists what each version changed.
inline constexpr int latestVersion = 3;

/// What a game needs, besides a position and a queue, to go on from the middle of another.
struct Resumption {
    Streaks streaks{};
    int waitingRows = 0;
    /// In a match, every seat but the first begins with this, and with pieces of its own.
    std::optional<Position> opponent{};

    bool operator==(const Resumption&) const = default;
};

/// What a game begins with.
struct Start {
    std::uint64_t seed = 1;
    /// Where the rules begin at level 1, level 0 is that level without gravity.
    int level = 1;
    /// The rows of garbage that are in the well from the start.
    int handicap = 0;
    std::optional<Position> position{};
    /// These are dealt first. Only a game that resumes another has more to follow them.
    std::vector<PieceKind> queue{};
    std::optional<Resumption> resumption{};

    bool operator==(const Start&) const = default;
};

/// Everything but the player's own moves and handling that decides how a game goes. What is not
/// given comes from the mode, so `{.mode = modes::sprint}` is a whole Sprint.
struct GameSpec {
    const Mode* mode = modes::classic;
    Start start{};
    RuleSet rules = *mode->rules;
    Goal goal = mode->goal;
    Flags flags = mode->flags;
    int version = latestVersion;
    /// Only a custom game has a name of its own.
    std::string title{};
    /// Whether the game was played in another program. See report.hpp.
    bool isReported = false;

    /// Whether the player has chosen to play without the mode's goal.
    [[nodiscard]] bool isEndless() const { return goal == Goal{} && mode->goal != Goal{}; }

    /// Whether the game is lost, rather than finished, when its time is up.
    [[nodiscard]] bool hasDeadline() const {
        return goal.time > 0 && goal.hasTarget() && version >= 3;
    }

    /// Whether pieces fall by themselves.
    [[nodiscard]] bool hasGravity() const {
        return rules.fixedGravity != 0 && start.level >= rules.levels.first;
    }

    bool operator==(const GameSpec&) const = default;
};

/// Returns the mode's game from its first level.
inline GameSpec gameOf(const Mode* mode, std::uint64_t seed) {
    return {mode, {seed, mode->rules->levels.first}};
}

/// Whether a player could get this game from its mode's own choices. Only such a game is ranked.
bool isStandard(const GameSpec& spec);

/// Why parts of the spec cannot go together, as the end of a sentence. It is empty if they can.
std::string_view conflictIn(const GameSpec& spec);

} // namespace rules
