#pragma once

#include "engine/al/sound_file.hpp"

namespace engine {

/// Reads a piece of music in an endless loop, with its layer mixed in. Two sources would drift
/// apart at a pause or a stall, whereas one stream of samples cannot.
class MusicReader {
public:
    /// The layer may be null. If not, it has the music's format and length.
    MusicReader(SharedSoundFile music, SharedSoundFile layer);

    [[nodiscard]] SampleFormat format() const { return m_music->format(); }
    /// The layer starts silent, and takes a second to fade in or out completely.
    void setLayerGain(float gain) { m_wantedGain = gain; }
    void read(std::span<std::int16_t> samples);

private:
    // The decoders read from these files.
    SharedSoundFile m_music;
    SharedSoundFile m_layer;
    std::unique_ptr<Decoder> m_musicDecoder;
    std::unique_ptr<Decoder> m_layerDecoder;
    float m_gain = 0;
    float m_wantedGain = 0;
};

} // namespace engine
