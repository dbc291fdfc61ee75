#pragma once

#include "engine/al/music_reader.hpp"
#include "engine/al/sound_file.hpp"
#include "engine/al/source.hpp"

#include <array>

namespace engine {

/// Plays a file in an endless loop, decoding it a little ahead of what is heard.
class MusicStream {
public:
    MusicStream();

    /// Tops up the queue, which lasts 0.7 s or more, and plays on: also after a pause, or after
    /// the queue ran dry. Call `stop` before changing to another reader.
    void play(MusicReader& reader);
    void pause();
    /// Drops what is queued.
    void stop();
    [[nodiscard]] bool isSounding() const { return m_source.isPlaying(); }
    void setGain(float gain);
    void setPitch(float pitch);

private:
    void queueNext(MusicReader& reader);

    /// The buffers are used in rotation, each for a tenth of a second.
    std::array<SampleBuffer, 8> m_buffers;
    std::size_t m_next = 0;
    Source m_source;
};

} // namespace engine
