#include "engine/al/music_reader.hpp"

#include <algorithm>
#include <vector>

namespace engine {

MusicReader::MusicReader(SharedSoundFile music, SharedSoundFile layer)
    : m_music(std::move(music)), m_layer(std::move(layer)), m_musicDecoder(m_music->decode()),
      m_layerDecoder(m_layer ? m_layer->decode() : nullptr) {}

void MusicReader::read(std::span<std::int16_t> samples) {
    m_musicDecoder->readLooping(samples);
    if (!m_layerDecoder) {
        return;
    }
    // A silent layer is read too, so that it keeps its place.
    std::vector<std::int16_t> layer(samples.size());
    m_layerDecoder->readLooping(layer);
    const float step = 1.0F / static_cast<float>(format().rate * format().channels);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        m_gain = std::clamp(m_wantedGain, m_gain - step, m_gain + step);
        const int added = static_cast<int>(m_gain * static_cast<float>(layer[index]));
        samples[index] =
            static_cast<std::int16_t>(std::clamp(samples[index] + added, -32768, 32767));
    }
}

} // namespace engine
