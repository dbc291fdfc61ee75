#include "view/sound/sounds.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace view {

namespace {

/// Each effect has a file of this name in assets/sounds.
constexpr auto effectFiles = std::to_array<std::pair<Effect, std::string_view>>({
    {Effect::Shift, "shift"},
    {Effect::Rotate, "turn"},
    {Effect::Lock, "lock"},
    {Effect::Drop, "drop"},
    {Effect::Clear1, "clear-1"},
    {Effect::Clear2, "clear-2"},
    {Effect::Clear3, "clear-3"},
    {Effect::Clear4, "clear-4"},
    {Effect::Danger, "danger"},
    {Effect::Level, "level"},
    {Effect::Record, "record"},
    {Effect::GameOver, "game-over"},
    {Effect::Count, "count"},
    {Effect::Go, "go"},
    {Effect::MenuMove, "menu-move"},
    {Effect::MenuAccept, "menu-accept"},
    {Effect::MenuBack, "menu-back"},
    {Effect::Hold, "hold"},
    {Effect::Spin, "spin"},
    {Effect::BackToBack, "back-to-back"},
    {Effect::Combo, "combo"},
    {Effect::Perfect, "perfect"},
    {Effect::Win, "win"},
    {Effect::Rewind, "rewind"},
    {Effect::Fault, "fault"},
    {Effect::Streak, "streak"},
    {Effect::KnockOut, "knock-out"},
    {Effect::Victory, "victory"},
});

/// The music ducks under these effects.
bool isBig(Effect effect) {
    return effect == Effect::Clear3 || effect == Effect::Clear4 || effect == Effect::Perfect;
}

} // namespace

Sounds::Sounds(engine::ALHelper& audio, const engine::Path& assets)
    : m_audio(audio), m_music(audio, assets) {
    for (const auto& [effect, name] : effectFiles) {
        m_effects.emplace(effect, audio.loadSound(assets / "sounds" / name += ".ogg"));
    }
}

void Sounds::play(const Cues& cues) {
    for (auto cue = cues.begin(); cue != cues.end(); ++cue) {
        if (isBig(cue->effect) && cue->voicing.gain >= 1) {
            m_music.duck();
        }
        const bool comesAgain =
            std::ranges::count(cue + 1, cues.end(), cue->effect, &Cue::effect) > 0;
        if (!comesAgain) {
            m_audio.play(m_effects.at(cue->effect), cue->voicing);
        }
    }
}

} // namespace view
