#pragma once

#include "engine/core/time.hpp"
#include "engine/sys/files.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace engine {

/// Names a sound effect that an ALHelper has loaded.
enum class Sound : std::uint16_t {};
/// Names a piece of music that an ALHelper has loaded.
enum class Music : std::uint16_t {};

struct Voicing {
    /// The pan runs from -1, wholly left, to 1, wholly right. A stereo file keeps its own placing.
    float pan = 0;
    /// 2 is an octave higher.
    float pitch = 1;
    /// Multiplies the amplitude, by 4 at most.
    float gain = 1;

    bool operator==(const Voicing&) const = default;
};

/// Sound effects and looping music, from Ogg Vorbis files, through OpenAL. Without a sound
/// device every call still works, silently, and no call waits for one. Only one may exist at a
/// time.
class ALHelper {
public:
    ALHelper();
    ALHelper(const ALHelper&) = delete;
    ALHelper& operator=(const ALHelper&) = delete;
    ~ALHelper();

    /// Both take mono or stereo, and throw FileError for a file that cannot be read. An effect
    /// may last 10 seconds.
    Sound loadSound(const Path& path);
    Music loadMusic(const Path& path);

    void play(Sound sound, Voicing voicing = {});
    /// Goes on from where it is if this is already the current music, playing or paused.
    void playMusic(Music music);
    /// The same for a file that is read now, and forgotten when other music plays. Except on
    /// Windows it may also be an MP3, a FLAC, or anything else that libsndfile reads. Throws
    /// FileError.
    void playMusicFile(const Path& path);
    /// The same for two Ogg Vorbis files of one format and length. The layer has more parts of the
    /// same music.
    void playLayeredMusic(const Path& path, const Path& layerPath);
    /// Changes the music's pitch and gain as a Voicing does. That holds until it is changed again.
    void bendMusic(float pitch, float gain);
    /// Says how much of the music's layer is heard, from 0 to 1. The change is gradual.
    void setLayerGain(float gain);
    void pauseMusic();
    void stopMusic();
    /// Each volume runs from 0 to 1, as a slider shows it: equal steps sound about equal.
    void setVolumes(float music, float effects);

    /// Looks for trouble with the device. Returns the delay after which it should be called again,
    /// which is `forever` in silence. Call it after the functions above, as they can end the
    /// silence.
    Millis update(Millis now);
    /// Says once, in words for the player, that there is no sound device or that it was lost.
    std::optional<std::string> takeNotice();

private:
    class State;
    std::unique_ptr<State> m_state;
};

} // namespace engine
