#pragma once

#include "view/sound/cues.hpp"
#include "view/sound/music.hpp"

#include <map>

namespace view {

/// The game's effects and music, loaded into an ALHelper that must outlive this.
class Sounds {
public:
    /// Throws FileError if a sound is missing or damaged.
    Sounds(engine::ALHelper& audio, const engine::Path& assets);

    /// Of cues with the same effect only the last is played, as together they would just be loud.
    void play(const Cues& cues);
    void play(Effect effect) { play(Cues{{effect}}); }
    [[nodiscard]] Music& music() { return m_music; }

private:
    engine::ALHelper& m_audio;
    std::map<Effect, engine::Sound> m_effects;
    Music m_music;
};

} // namespace view
