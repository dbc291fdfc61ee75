#include "engine/al/mixer.hpp"

#include <vector>

namespace engine {
namespace {

/// Lets the end of a sound get through the device's own buffer, and keeps the device from
/// stopping and starting between one effect and the next.
constexpr Millis silenceBeforeRest = 1000;

} // namespace

void Mixer::setGains(Gains gains) {
    if (gains == m_gains) {
        return;
    }
    m_gains = gains;
    m_music.setGain(gains.music * gains.bend.gain);
    m_music.setPitch(gains.bend.pitch);
    m_voices.setGain(gains.effects);
}

void Mixer::playEffect(const SharedSoundFile& file, Voicing voicing) {
    m_voices.play(decoded(file), voicing);
    wake();
}

void Mixer::playMusic(MusicReader& reader) {
    m_music.play(reader);
    wake();
}

bool Mixer::restIfSilent(Millis now) {
    if (m_device->isPaused() || m_music.isSounding() || m_voices.isSounding()) {
        m_silentSince.reset();
    } else if (!m_silentSince) {
        m_silentSince = now;
    } else if (elapsed(*m_silentSince, now) >= silenceBeforeRest) {
        m_device->pause();
    }
    return m_device->isPaused();
}

const SampleBuffer& Mixer::decoded(const SharedSoundFile& file) {
    const auto [effect, isNew] = m_effects.try_emplace(file);
    if (isNew) {
        std::vector<std::int16_t> samples(file->frames() * file->format().channels);
        file->decode()->read(samples);
        effect->second.store(samples, file->format());
    }
    return effect->second;
}

void Mixer::wake() {
    m_silentSince.reset();
    if (m_device->isPaused()) {
        m_device->resume();
    }
}

} // namespace engine
