#pragma once

#include "engine/sys/files.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace engine {

struct SampleFormat {
    int channels = 0;
    /// The rate is in frames a second. A frame is one sample for each channel.
    int rate = 0;

    bool operator==(const SampleFormat&) const = default;
};

/// Reads a file's samples, with the channels interleaved.
class Decoder {
public:
    Decoder() = default;
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    virtual ~Decoder() = default;

    [[nodiscard]] virtual SampleFormat format() const = 0;
    [[nodiscard]] virtual std::int64_t frames() const = 0;

    /// Returns how many samples it stored, which is too few only at the end of the file.
    virtual std::size_t read(std::span<std::int16_t> samples) = 0;
    /// Goes on from the start whenever the file ends.
    void readLooping(std::span<std::int16_t> samples);

private:
    virtual void rewind() = 0;
};

/// Lets a decoding library read from memory as from a file.
struct MemoryStream {
    std::string_view bytes;
    std::size_t place = 0;

    std::size_t read(void* into, std::size_t count);
    /// `from` is as for std::fseek.
    void seek(std::int64_t offset, int from);
};

// The bytes must outlive the decoder. Both throw FileError, naming `path`.

/// This is libvorbis, for a game's own sounds.
std::unique_ptr<Decoder> decodeVorbis(std::string_view bytes, const Path& path);
/// This is libsndfile, for whatever a player has: MP3, FLAC, Ogg, Opus, WAV and more. The Windows
/// build lacks that library, and reads only Ogg Vorbis.
std::unique_ptr<Decoder> decodeAnyFormat(std::string_view bytes, const Path& path);

/// A whole file in memory, still compressed, so that playing it never waits for the disk.
class SoundFile {
public:
    using Codec = std::unique_ptr<Decoder> (*)(std::string_view bytes, const Path& path);

    /// Throws FileError unless this is a mono or stereo recording that the codec can read.
    explicit SoundFile(const Path& path, Codec codec = decodeVorbis);

    [[nodiscard]] const Path& path() const { return m_path; }
    [[nodiscard]] SampleFormat format() const { return m_format; }
    [[nodiscard]] std::int64_t frames() const { return m_frames; }

    /// The file must outlive the decoder.
    [[nodiscard]] std::unique_ptr<Decoder> decode() const { return m_codec(m_bytes, m_path); }

private:
    Path m_path;
    std::string m_bytes;
    Codec m_codec;
    SampleFormat m_format;
    std::int64_t m_frames = 0;
};

using SharedSoundFile = std::shared_ptr<const SoundFile>;

} // namespace engine
