#include "view/cues.hpp"

#include "engine/core/overloaded.hpp"

#include <algorithm>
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

Cues cuesOfLock(const rules::Locked& lock, int columns) {
    const engine::Voicing voicing = placed(lock.piece, columns);
    Cues cues{{Effect::Lock, voicing}};
    if (lock.hardDropped) {
        cues.push_back({Effect::Drop, voicing});
    }
    if (lock.cleared.count > 0) {
        constexpr int highestCombo = 8;
        constexpr std::array glass{Effect::Clear1, Effect::Clear2, Effect::Clear3, Effect::Clear4};
        const auto semitones = static_cast<float>(std::min(lock.combo, highestCombo));
        cues.push_back({glass[lock.cleared.count - 1], {.pitch = std::exp2(semitones / 12)}});
    }
    return cues;
}

} // namespace

Cues cuesOf(const rules::Event& event, int columns) {
    using namespace rules;
    return std::visit(engine::Overloaded{
                          [=](const Shifted& shifted) {
                              return Cues{{Effect::Shift, placed(shifted.piece, columns)}};
                          },
                          [=](const Turned& turned) {
                              return Cues{{Effect::Turn, placed(turned.piece, columns)}};
                          },
                          [=](const Locked& lock) { return cuesOfLock(lock, columns); },
                          [](const LevelReached&) { return Cues{{Effect::Level}}; },
                          [](const Lost&) { return Cues{{Effect::GameOver}}; },
                      },
                      event);
}

} // namespace view
