#pragma once

#include "engine/al/sound_file.hpp"

#include <AL/al.h>

#include <cstdint>
#include <span>

namespace engine {

/// Samples that OpenAL holds. It must outlive any Source that uses it, and die before its Device.
class SampleBuffer {
public:
    SampleBuffer() { alGenBuffers(1, &m_name); }
    SampleBuffer(const SampleBuffer&) = delete;
    SampleBuffer& operator=(const SampleBuffer&) = delete;
    ~SampleBuffer() { alDeleteBuffers(1, &m_name); }

    [[nodiscard]] ALuint name() const { return m_name; }

    void store(std::span<const std::int16_t> samples, SampleFormat format) const {
        alBufferData(m_name, format.channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16,
                     samples.data(), static_cast<ALsizei>(samples.size_bytes()), format.rate);
    }

private:
    ALuint m_name = 0;
};

/// Plays one buffer, or a queue of them. It must die before its Device.
class Source {
public:
    Source() { alGenSources(1, &m_name); }
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    ~Source() { alDeleteSources(1, &m_name); }

    [[nodiscard]] ALuint name() const { return m_name; }
    [[nodiscard]] bool isPlaying() const { return get(AL_SOURCE_STATE) == AL_PLAYING; }

    [[nodiscard]] ALint get(ALenum property) const {
        ALint value = 0;
        alGetSourcei(m_name, property, &value);
        return value;
    }

private:
    ALuint m_name = 0;
};

} // namespace engine
