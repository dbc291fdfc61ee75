#include "engine/al/vorbis.hpp"

#include "engine/al/ogg_pages.hpp"

#include <fmt/format.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <bit>
#include <cstdio>

namespace engine {
namespace {

constexpr std::size_t maxMebibytes = 64;

/// Lets the decoder read from memory as from a file.
struct Cursor {
    std::string_view bytes;
    std::size_t place = 0;

    static std::size_t read(void* into, std::size_t size, std::size_t count, void* self) {
        Cursor& cursor = *static_cast<Cursor*>(self);
        const std::size_t copied =
            cursor.bytes.copy(static_cast<char*>(into), size * count, cursor.place);
        cursor.place += copied;
        return copied / size;
    }

    static int seek(void* self, ogg_int64_t offset, int from) {
        Cursor& cursor = *static_cast<Cursor*>(self);
        const std::size_t base = from == SEEK_END ? cursor.bytes.size() : cursor.place;
        cursor.place =
            std::min<std::size_t>((from == SEEK_SET ? 0 : base) + offset, cursor.bytes.size());
        return 0;
    }

    static long tell(void* self) { return static_cast<long>(static_cast<Cursor*>(self)->place); }

    static int close(void* self) {
        delete static_cast<Cursor*>(self);
        return 0;
    }
};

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
    const ov_callbacks fromMemory{Cursor::read, Cursor::seek, Cursor::close, Cursor::tell};
    // The stream takes the cursor over only if it opens.
    auto* const cursor = new Cursor{file.m_bytes};
    if (ov_open_callbacks(cursor, m_stream.get(), nullptr, 0, fromMemory) != 0) {
        Cursor::close(cursor);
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
