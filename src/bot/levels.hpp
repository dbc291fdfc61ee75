#pragma once

#include "bot/mind.hpp"
#include "replay/header.hpp"

#include <optional>
#include <string>

namespace bot {

struct Level {
    /// The time that the bot takes for each piece.
    rules::Time pace;
    Effort effort;
    /// How many of a hundred pieces it misplaces on purpose.
    int mistakes;
    /// A blind bot does not see the garbage that waits, as no outside bot can.
    bool isBlind = false;

    /// Returns the same skill at another pace or, for 0, at its own.
    [[nodiscard]] Level paced(rules::Time other) const {
        Level level = *this;
        level.pace = other > 0 ? other : pace;
        return level;
    }
};

/// The time between two keys of a bot that has this pace.
constexpr rules::Time betweenKeysAt(rules::Time pace) {
    constexpr rules::Time longest = 110;
    return std::min(pace / 12, longest);
}

inline constexpr int levelCount = 8;
inline constexpr int defaultLevel = 5;

/// Levels count from 1.
constexpr Level levelOf(int number) {
    constexpr std::array<Level, levelCount> levels{{
        {3000, {1, 1}, 14},
        {2000, {1, 1}, 9},
        {1400, {2, 4}, 5},
        {1000, {2, 12}, 2},
        {750, {4, 40}, 0},
        {560, {5, 80}, 0},
        {430, {6, 180}, 0},
        {333, {6, 450}, 0},
    }};
    return levels.at(number - 1);
}

/// The result is empty unless the seat is that of our own bot, at a level that there is.
inline std::optional<int> levelIn(const replay::Participant& seat) {
    const bool isOurs =
        seat.kind == replay::Participant::Kind::Bot && seat.level >= 1 && seat.level <= levelCount;
    return isOurs ? std::optional(seat.level) : std::nullopt;
}

inline std::string nameOfLevel(int number) {
    return "Bot level " + std::to_string(number);
}

/// Builds for big clears where that earns points or wins, and otherwise keeps the stack low.
const Weights& weightsFor(const rules::Game& game);

/// Our own bot.
class Searcher final : public Mind {
public:
    /// `seed` decides its mistakes. Without weights, it takes those for the game.
    Searcher(Level level, std::uint64_t seed, std::optional<Weights> weights = std::nullopt);

    void lookAt(const rules::Game& game) override;
    void lookAt(const Situation& situation, const Weights& weights);
    std::optional<std::vector<Placement>> think(Deadline deadline) override;

private:
    void makeMistake(std::vector<Placement>& choices);

    Level m_level;
    rules::Random m_random;
    std::optional<Weights> m_weights;
    std::optional<Search> m_search;
};

} // namespace bot
