#pragma once

#include "bot/mind.hpp"
#include "bot/moves/steering.hpp"
#include "rules/game/timeline.hpp"

#include <memory>

namespace bot {

/// What a bot's game is set up with. It taps, so only its drops matter.
inline constexpr rules::Handling botHandling{.dropGuard = 0, .softDrop = 1};

/// Plays a game through ordinary presses, at a steady pace. The game's time stands still while its
/// mind thinks, so how fast that is never changes the game.
class Pilot {
public:
    Pilot(std::unique_ptr<Mind> mind, rules::Time pace) : m_mind(std::move(mind)), m_pace(pace) {}
    /// Our own bot at a level from 1.
    Pilot(int level, std::uint64_t seed);

    struct Step {
        rules::Time wait;
        std::optional<rules::KeyEvent> strike;
    };
    /// What to do to `game` next. Empty if it is over or at `until`, or the deadline has come.
    std::optional<Step> next(const rules::Game& game, rules::Time until,
                             Deadline deadline = noDeadline);

    /// The same, done to anything that has `game`, `letPass` and `make`. Returns whether it did
    /// anything.
    template <typename Player>
    bool step(Player& player, rules::Time until, rules::Events& events,
              Deadline deadline = noDeadline) {
        const std::optional<Step> step = next(player.game(), until, deadline);
        if (step) {
            player.letPass(step->wait, events);
            if (step->strike) {
                player.make(*step->strike, events);
            }
        }
        return step.has_value();
    }

    [[nodiscard]] bool isThinking() const { return m_thinking; }
    /// For a new game.
    void reset() {
        m_plan = {};
        m_plannedPiece = -1;
        m_thinking = false;
    }

private:
    [[nodiscard]] Steering planFor(const rules::Game& game,
                                   const std::vector<Placement>& choices) const;

    std::unique_ptr<Mind> m_mind;
    rules::Time m_pace;
    Steering m_plan;
    int m_plannedPiece = -1;
    bool m_thinking = false;
};

} // namespace bot
