#include "engine/al/music_stream.hpp"

#include <AL/alext.h>

#include <vector>

namespace engine {
namespace {

constexpr std::size_t buffersPerSecond = 10;

} // namespace

MusicStream::MusicStream() {
    // Left goes to the left and right to the right, not through virtual speakers.
    alSourcei(m_source.name(), AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
}

void MusicStream::play(MusicReader& reader) {
    // Asked first: a source that ran dry after the unqueueing would replay what it still held.
    const bool wasPlaying = m_source.isPlaying();
    for (ALint played = m_source.get(AL_BUFFERS_PROCESSED); played > 0; --played) {
        ALuint buffer = 0;
        alSourceUnqueueBuffers(m_source.name(), 1, &buffer);
    }
    for (ALint queued = m_source.get(AL_BUFFERS_QUEUED); queued < std::ssize(m_buffers); ++queued) {
        queueNext(reader);
    }
    if (!wasPlaying) {
        alSourcePlay(m_source.name());
    }
}

void MusicStream::pause() {
    alSourcePause(m_source.name());
}

void MusicStream::stop() {
    alSourceStop(m_source.name());
    alSourcei(m_source.name(), AL_BUFFER, AL_NONE);
}

void MusicStream::setGain(float gain) {
    alSourcef(m_source.name(), AL_GAIN, gain);
}

void MusicStream::setPitch(float pitch) {
    alSourcef(m_source.name(), AL_PITCH, pitch);
}

void MusicStream::queueNext(MusicReader& reader) {
    const SampleFormat format = reader.format();
    std::vector<std::int16_t> samples(format.rate / buffersPerSecond * format.channels);
    reader.read(samples);

    const SampleBuffer& buffer = m_buffers.at(m_next);
    m_next = (m_next + 1) % m_buffers.size();
    buffer.store(samples, format);
    const ALuint name = buffer.name();
    alSourceQueueBuffers(m_source.name(), 1, &name);
}

} // namespace engine
