#pragma once

#include "engine/al/al_helper.hpp"

#include <array>
#include <vector>

namespace view {

/// These name the tracks of games in assets/music. Each has a layer in a second file.
inline constexpr auto trackNames =
    std::to_array<std::string_view>({"chip", "dance", "orchestral", "trance"});

/// Chooses the music, and bends it to the game. The ALHelper must outlive this.
class Music {
public:
    /// Throws FileError.
    Music(engine::ALHelper& audio, const engine::Path& assets);

    /// The files in the folder, and in those below it, take the place of ours in the rotation.
    void lookIn(const engine::Path& folder);

    struct Wish {
        /// The quiet track is for menus, lessons and analysis. The other two fields choose a
        /// game's.
        bool isQuiet = false;
        /// This is an index into `trackNames`. Without one, the rotation decides.
        std::optional<std::size_t> track{};
        std::size_t rotation = 0;

        bool operator==(const Wish&) const = default;
    };
    /// Without a wish, the music pauses. Returns a message for each file that had to be skipped.
    std::vector<std::string> play(const std::optional<Wish>& wish);

    /// The track's layer grows with the pressure, from 0 to 1. Tense music has all of it, hurries,
    /// and climbs a semitone.
    void follow(float pressure, bool isTense);
    [[nodiscard]] const std::optional<Wish>& playing() const { return m_playing; }
    /// Makes room for a big sound.
    void duck() { m_duck = 1; }
    /// Returns the delay until the next call.
    engine::Millis update(engine::Millis now);

private:
    engine::ALHelper& m_audio;
    engine::Path m_folder;
    engine::Music m_quietTrack;
    std::vector<engine::Path> m_ownFiles;
    std::optional<Wish> m_playing;

    bool m_isTense = false;
    /// The tension and the duck both run from 0 to 1.
    float m_tension = 0;
    float m_duck = 0;
    std::optional<engine::Millis> m_changingSince;
};

} // namespace view
