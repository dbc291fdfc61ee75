#pragma once

#include "engine/al/al_helper.hpp"
#include "rules/game/events.hpp"

#include <cstdint>
#include <vector>

namespace view {

// clang-format off
enum class Effect : std::uint8_t {
    Shift, Rotate, Lock, Drop, Clear1, Clear2, Clear3, Clear4, Danger, Level, Record, GameOver,
    Count, Go, MenuMove, MenuAccept, MenuBack, Hold, Spin, BackToBack, Combo, Perfect, Win,
    Rewind, Fault, Streak, KnockOut, Victory,
};
// clang-format on

struct Cue {
    Effect effect;
    engine::Voicing voicing{};
};
using Cues = std::vector<Cue>;

Cues cuesOf(const rules::Event& event, const rules::RuleSet& rules);

} // namespace view
