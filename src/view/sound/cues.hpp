#pragma once

#include "engine/al/al_helper.hpp"
#include "rules/game/events.hpp"

#include <array>
#include <string_view>
#include <vector>

namespace view {

// clang-format off
enum class Effect : std::uint8_t {
    Shift, Turn, Lock, Drop, Clear1, Clear2, Clear3, Clear4, Danger, Level, Record, GameOver,
    Count, Go, MenuMove, MenuAccept, MenuBack, Hold, Spin, BackToBack, Combo, Perfect, Win,
    Rewind, Fault,
};
/// The files in assets/sounds, in the same order.
inline constexpr auto effectNames = std::to_array<std::string_view>({
    "shift", "turn", "lock", "drop", "clear-1", "clear-2", "clear-3", "clear-4", "danger", "level",
    "record", "game-over", "count", "go", "menu-move", "menu-accept", "menu-back", "hold", "spin",
    "back-to-back", "combo", "perfect", "win", "rewind", "fault",
});
// clang-format on

struct Cue {
    Effect effect;
    engine::Voicing voicing{};
};
using Cues = std::vector<Cue>;

Cues cuesOf(const rules::Event& event, const rules::RuleSet& rules);

} // namespace view
