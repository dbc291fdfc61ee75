#pragma once

#include "bot/levels.hpp"
#include "bot/mind.hpp"
#include "bot/moves/steering.hpp"
#include "rules/game/timeline.hpp"

#include <memory>

namespace bot {

/// A bot's game is set up with this handling, which is that of a fast player.
inline constexpr rules::Handling botHandling{.das = 50, .arr = 0, .dropGuard = 0, .softDrop = 1};

/// Plays a game through ordinary presses, at a steady pace. The game's time stands still while its
/// mind thinks, so how fast that is never changes the game.
class Pilot {
public:
    Pilot(std::unique_ptr<Mind> mind, rules::Time pace) : m_mind(std::move(mind)), m_pace(pace) {}
    /// These two make a pilot for our own bot. Levels count from 1.
    Pilot(const Level& level, std::uint64_t seed);
    Pilot(int level, std::uint64_t seed, rules::Time pace = 0)
        : Pilot(levelOf(level).paced(pace), seed) {}

    struct Step {
        rules::Time wait;
        std::optional<rules::KeyEvent> keyEvent;
    };
    /// Returns what to do to `game` next. The result is empty if the game is over or has reached
    /// `until`, or if the deadline has come.
    std::optional<Step> next(const rules::Game& game, rules::Time until,
                             Deadline deadline = noDeadline);

    /// Applies the next step to a player, which is anything that has `game`, `letPass` and `make`.
    /// Returns whether there was a step.
    template <typename Player>
    bool step(Player& player, rules::Time until, rules::Events& events,
              Deadline deadline = noDeadline) {
        const std::optional<Step> step = next(player.game(), until, deadline);
        if (step) {
            player.letPass(step->wait, events);
            if (step->keyEvent) {
                player.make(*step->keyEvent, events);
            }
        }
        return step.has_value();
    }

    [[nodiscard]] bool isThinking() const { return m_thinking; }
    /// Forgets the plan, so that the pilot can play a new game.
    void reset() {
        m_plan = {};
        m_plannedPiece = -1;
        m_thinking = false;
    }

private:
    [[nodiscard]] bool needsPlan(const rules::Game& game) const;
    std::optional<Step> followPlan(rules::Time now, rules::Time until);
    [[nodiscard]] Steering planFor(const rules::Game& game,
                                   const std::vector<Placement>& choices) const;

    std::unique_ptr<Mind> m_mind;
    rules::Time m_pace;
    Steering m_plan;
    int m_plannedPiece = -1;
    bool m_thinking = false;
};

} // namespace bot
