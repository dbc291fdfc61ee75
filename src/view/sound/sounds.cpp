#include "view/sound/sounds.hpp"

#include <algorithm>
#include <utility>

namespace view {

Sounds::Sounds(engine::ALHelper& audio, const engine::Path& assets)
    : m_audio(audio), m_music(audio, assets) {
    for (const std::string_view name : effectNames) {
        m_effects.push_back(audio.loadSound(assets / "sounds" / name += ".ogg"));
    }
}

void Sounds::play(const Cues& cues) {
    for (auto cue = cues.begin(); cue != cues.end(); ++cue) {
        const bool isBig = cue->effect == Effect::Clear3 || cue->effect == Effect::Clear4 ||
                           cue->effect == Effect::Perfect;
        if (isBig && cue->voicing.gain >= 1) {
            m_music.duck();
        }
        if (std::ranges::count(cue + 1, cues.end(), cue->effect, &Cue::effect) == 0) {
            m_audio.play(m_effects[static_cast<int>(cue->effect)], cue->voicing);
        }
    }
}

} // namespace view
