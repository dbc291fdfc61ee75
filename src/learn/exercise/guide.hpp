#pragma once

#include "bot/moves/path.hpp"
#include "learn/exercise/exercise.hpp"
#include "profile/settings/bindings.hpp"
#include "rules/game/game.hpp"

#include <span>
#include <string>
#include <vector>

namespace learn {

/// One key of a guide, as a player is told of it.
struct KeyPrompt {
    profile::Command command;
    bool isHeld;
    /// The piece is where this key was to take it.
    bool isDone = false;

    /// `cap` is the name of the player's key.
    [[nodiscard]] std::string wordsWith(const std::string& cap) const;
};

/// What a guided exercise shows of its solution: the outlines, and the keys to the first of them.
class Guide {
public:
    /// This guide shows nothing.
    Guide() = default;
    /// `rotations` are those that the player has keys for.
    Guide(const Exercise& exercise, std::span<const rules::Locked> locks, const rules::Game& game,
          rules::ActionSet rotations);

    /// Ticks off the keys that the piece has obeyed. One that goes its own way gets new keys.
    void follow(const rules::Game& game);

    [[nodiscard]] const bot::Line& outlines() const { return m_outlines; }
    /// Whether a piece has been dropped outside the outlines.
    [[nodiscard]] bool hasStrayed() const { return m_hasStrayed; }
    /// These end with the drop. Steps down in a row become one held key.
    [[nodiscard]] std::vector<KeyPrompt> prompts() const;

private:
    void plan(const rules::Game& game);

    rules::ActionSet m_rotations{};
    bot::Line m_outlines;
    bool m_hasStrayed = false;
    /// The keys lead from where the piece was when they were planned.
    std::optional<rules::Piece> m_start;
    bot::Path m_keys;
    std::ptrdiff_t m_keysDone = 0;
};

/// Whether a direction or the soft drop is down, so that the piece may still be moving.
bool isBeingMoved(const rules::Game& game);

/// Returns the actions that the solution has no use for. Moving and dropping are never among them,
/// and the two ways to rotate go together.
rules::ActionSet actionsUnusedIn(const Exercise& exercise);

} // namespace learn
