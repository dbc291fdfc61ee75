#include "engine/al/vorbis.hpp"

#include "engine/al/ogg_pages.hpp"

#include <fmt/core.h>
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <bit>
#include <cstdio>

namespace engine {
namespace {

constexpr std::size_t maxMebibytes = 64;

void closeStream(OggVorbis_File* stream) {
    const std::unique_ptr<OggVorbis_File> owned(stream);
    ov_clear(stream);
}

} // namespace

VorbisFile::VorbisFile(const Path& path) : m_path(path), m_bytes(readFile(path, maxMebibytes)) {
    if (const auto fault = findOggFault(m_bytes)) {
        throw FileError(path, *fault);
    }
    const VorbisDecoder decoder(*this);
    m_format = decoder.format();
    m_frames = decoder.frames();
    if (m_format.channels > 2) {
        throw FileError(path, fmt::format("has {} channels, not 1 or 2", m_format.channels));
    }
    if (m_frames <= 0) {
        throw FileError(path, "holds no sound");
    }
}

VorbisDecoder::VorbisDecoder(const VorbisFile& file) : m_stream(new OggVorbis_File{}, closeStream) {
    // fmemopen does not write to a buffer that it has opened for reading.
    std::FILE* bytes = ::fmemopen(const_cast<char*>(file.m_bytes.data()), file.m_bytes.size(), "r");
    // The stream takes the bytes over only if it opens.
    if (ov_open(bytes, m_stream.get(), nullptr, 0) != 0) {
        std::fclose(bytes);
        throw FileError(file.m_path, "is an Ogg file, but not Vorbis");
    }
}

SampleFormat VorbisDecoder::format() const {
    const vorbis_info& info = *ov_info(m_stream.get(), 0);
    return {info.channels, static_cast<int>(info.rate)};
}

std::int64_t VorbisDecoder::frames() const {
    return ov_pcm_total(m_stream.get(), 0);
}

std::size_t VorbisDecoder::read(std::span<std::int16_t> samples) {
    constexpr int isBigEndian = std::endian::native == std::endian::big ? 1 : 0;
    constexpr int isSigned = 1;
    std::span<std::int16_t> room = samples;
    while (!room.empty()) {
        // It gives one packet a call. It finds no holes, as the pages have been checked.
        const long bytes = ov_read(m_stream.get(), reinterpret_cast<char*>(room.data()),
                                   static_cast<int>(room.size_bytes()), isBigEndian,
                                   sizeof(std::int16_t), isSigned, nullptr);
        if (bytes <= 0) {
            break;
        }
        room = room.subspan(bytes / sizeof(std::int16_t));
    }
    return samples.size() - room.size();
}

void VorbisDecoder::readLooping(std::span<std::int16_t> samples) {
    std::span<std::int16_t> room = samples.subspan(read(samples));
    while (!room.empty()) {
        ov_pcm_seek(m_stream.get(), 0);
        const std::size_t count = read(room);
        if (count == 0) {
            // Even intact pages can hold packets that decode to nothing.
            std::ranges::fill(room, 0);
            return;
        }
        room = room.subspan(count);
    }
}

} // namespace engine
