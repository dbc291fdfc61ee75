#include "view/sounds.hpp"

#include <algorithm>
#include <utility>

namespace view {

Sounds::Sounds(engine::ALHelper& audio, const engine::Path& assets) : m_audio(audio) {
    for (const std::string_view name : effectNames) {
        m_effects.push_back(audio.loadSound(assets / "sounds" / name += ".ogg"));
    }
    for (const std::string_view name : trackNames) {
        m_tracks.push_back(audio.loadMusic(assets / "music" / name += ".ogg"));
    }
}

void Sounds::play(const Cues& cues) {
    for (auto cue = cues.begin(); cue != cues.end(); ++cue) {
        if (std::ranges::count(cue + 1, cues.end(), cue->effect, &Cue::effect) == 0) {
            m_audio.play(m_effects[static_cast<int>(cue->effect)], cue->voicing);
        }
    }
}

void Sounds::setMusic(std::optional<std::size_t> track) {
    if (std::exchange(m_playing, track) == track) {
        return;
    }
    if (track) {
        m_audio.playMusic(m_tracks.at(*track));
    } else {
        m_audio.pauseMusic();
    }
}

} // namespace view
