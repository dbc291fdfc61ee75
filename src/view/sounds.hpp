#pragma once

#include "view/cues.hpp"

#include <optional>

namespace view {

/// The files in assets/music.
inline constexpr auto trackNames =
    std::to_array<std::string_view>({"chip", "dance", "orchestral", "trance"});

/// The game's effects and music, loaded into an ALHelper that must outlive this.
class Sounds {
public:
    /// Throws FileError.
    Sounds(engine::ALHelper& audio, const engine::Path& assets);

    /// Of cues with the same effect only the last is played, as together they would just be loud.
    void play(const Cues& cues);
    void play(Effect effect) { play(Cues{{effect}}); }
    /// By its place in `trackNames`. No track pauses the music.
    void setMusic(std::optional<std::size_t> track);

private:
    engine::ALHelper& m_audio;
    std::vector<engine::Sound> m_effects;
    std::vector<engine::Music> m_tracks;
    std::optional<std::size_t> m_playing;
};

} // namespace view
