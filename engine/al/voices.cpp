#include "engine/al/voices.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace engine {
namespace {

constexpr float maxGain = 4;
/// At a pitch near 0 an effect would never end.
constexpr float minPitch = 0.125F;
/// OpenAL's stereo speakers stand 30 degrees to either side. Along the arc between them an
/// effect's power stays nearly constant.
constexpr float speakerAngle = std::numbers::pi_v<float> / 6;

} // namespace

Voices::Voices() {
    for (const Voice& voice : m_voices) {
        alSourcef(voice.source.name(), AL_MAX_GAIN, maxGain);
    }
}

void Voices::play(const SampleBuffer& samples, Voicing voicing) {
    Voice& voice = freeOrOldest();
    voice.gain = std::clamp(voicing.gain, 0.0F, maxGain);
    voice.turn = ++m_started;

    const ALuint source = voice.source.name();
    const float angle = std::clamp(voicing.pan, -1.0F, 1.0F) * speakerAngle;
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, static_cast<ALint>(samples.name()));
    alSource3f(source, AL_POSITION, std::sin(angle), 0, -std::cos(angle));
    alSourcef(source, AL_PITCH, std::max(voicing.pitch, minPitch));
    alSourcef(source, AL_GAIN, voice.gain * m_gain);
    alSourcePlay(source);
}

void Voices::setGain(float gain) {
    m_gain = gain;
    for (const Voice& voice : m_voices) {
        alSourcef(voice.source.name(), AL_GAIN, voice.gain * m_gain);
    }
}

bool Voices::isSounding() const {
    return std::ranges::any_of(m_voices, &Source::isPlaying, &Voice::source);
}

Voices::Voice& Voices::freeOrOldest() {
    return *std::ranges::min_element(
        m_voices, {}, [](const Voice& voice) { return voice.source.isPlaying() ? voice.turn : 0; });
}

} // namespace engine
