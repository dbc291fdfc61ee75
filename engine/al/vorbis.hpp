#pragma once

#include "engine/sys/files.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <string>

// NOLINTNEXTLINE(readability-identifier-naming): the name is libvorbis's.
struct OggVorbis_File;

namespace engine {

struct SampleFormat {
    int channels = 0;
    /// Frames a second. A frame is one sample for each channel.
    int rate = 0;
};

/// A whole Ogg Vorbis file in memory: checked, but still compressed.
class VorbisFile {
public:
    /// Throws FileError unless this is one complete, undamaged mono or stereo recording.
    explicit VorbisFile(const Path& path);

    [[nodiscard]] const Path& path() const { return m_path; }
    [[nodiscard]] SampleFormat format() const { return m_format; }
    [[nodiscard]] std::int64_t frames() const { return m_frames; }

private:
    friend class VorbisDecoder;

    Path m_path;
    std::string m_bytes;
    SampleFormat m_format;
    std::int64_t m_frames = 0;
};

using SharedVorbisFile = std::shared_ptr<const VorbisFile>;

/// Reads a file's samples, with the channels interleaved. The file must outlive it.
class VorbisDecoder {
public:
    explicit VorbisDecoder(const VorbisFile& file);

    [[nodiscard]] SampleFormat format() const;
    [[nodiscard]] std::int64_t frames() const;

    /// Returns how many samples it stored, which is too few only at the end of the file.
    std::size_t read(std::span<std::int16_t> samples);
    /// Goes on from the start whenever the file ends.
    void readLooping(std::span<std::int16_t> samples);

private:
    std::unique_ptr<OggVorbis_File, void (*)(OggVorbis_File*)> m_stream;
};

} // namespace engine
