#include "view/sound/cues.hpp"

#include "engine/core/overloaded.hpp"
#include "view/effects/callouts.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace view {
namespace {

engine::Voicing placed(const rules::Piece& piece, int columns) {
    // A sound in one ear only is tiring on headphones.
    constexpr float widestPan = 0.7F;
    const auto [left, right] = std::ranges::minmax(piece.cells(), {}, &rules::Cell::x);
    return {.pan = widestPan *
                   (static_cast<float>(left.x + right.x) / static_cast<float>(columns - 1) - 1)};
}

Cues cuesOfLock(const rules::Locked& lock, const rules::RuleSet& rules) {
    constexpr int highestCombo = 8;
    const engine::Voicing voicing = placed(lock.piece, rules.width);
    const engine::Voicing climbing{
        .pitch = std::exp2(static_cast<float>(std::min(lock.combo, highestCombo)) / 12)};
    Cues cues{{Effect::Lock, voicing}};
    if (lock.hardDropped) {
        cues.push_back({Effect::Drop, voicing});
    }
    for (const auto& [happened, cue] :
         {std::pair{lock.spin != rules::Spin::None, Cue{Effect::Spin}},
          {lock.backToBack, {Effect::BackToBack}},
          {lock.combo > 0, {Effect::Combo, climbing}},
          {lock.combo > 0 && lock.combo % longCombo == 0, {Effect::Streak}},
          {lock.perfect, {Effect::Perfect}}}) {
        if (happened && rules.scoring.hasBonuses) {
            cues.push_back(cue);
        }
    }
    if (lock.cleared.count > 0) {
        constexpr std::array glass{Effect::Clear1, Effect::Clear2, Effect::Clear3, Effect::Clear4};
        cues.push_back({glass.at(lock.cleared.count - 1), climbing});
    }
    return cues;
}

} // namespace

Cues cuesOf(const rules::Event& event, const rules::RuleSet& rules) {
    return std::visit(engine::Overloaded{
                          [&](const rules::Shifted& shifted) {
                              return Cues{{Effect::Shift, placed(shifted.piece, rules.width)}};
                          },
                          [&](const rules::Rotated& rotated) {
                              return Cues{{Effect::Rotate, placed(rotated.piece, rules.width)}};
                          },
                          [](const rules::Entered&) { return Cues{}; },
                          [](const rules::Held&) { return Cues{{Effect::Hold}}; },
                          [&](const rules::Locked& lock) { return cuesOfLock(lock, rules); },
                          [](const rules::LevelReached&) { return Cues{{Effect::Level}}; },
                          [](const rules::Ended& ended) {
                              return Cues{{isWin(ended.ending) ? Effect::Win : Effect::GameOver}};
                          },
                          [](const rules::GarbageArrived&) {
                              return Cues{{Effect::Fault, {.pitch = 0.8F}}};
                          },
                          [](const rules::GarbageRose&) {
                              return Cues{{Effect::Drop, {.pitch = 0.6F, .gain = 1.5F}}};
                          },
                          [](const rules::Wiped&) {
                              return Cues{{Effect::Clear4, {.pitch = 0.7F}}};
                          },
                          [](const rules::Rewound& rewound) {
                              return Cues{{rewound.forFault ? Effect::Fault : Effect::Rewind}};
                          },
                      },
                      event);
}

} // namespace view
