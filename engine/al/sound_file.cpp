#include "engine/al/sound_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

namespace engine {

void Decoder::readLooping(std::span<std::int16_t> samples) {
    std::span<std::int16_t> room = samples.subspan(read(samples));
    while (!room.empty()) {
        rewind();
        const std::size_t count = read(room);
        if (count == 0) {
            // A file that opens can still decode to nothing.
            std::ranges::fill(room, 0);
            return;
        }
        room = room.subspan(count);
    }
}

std::size_t MemoryStream::read(void* into, std::size_t count) {
    const std::size_t copied = bytes.copy(static_cast<char*>(into), count, place);
    place += copied;
    return copied;
}

void MemoryStream::seek(std::int64_t offset, int from) {
    const std::size_t base = from == SEEK_END ? bytes.size() : place;
    place = std::min<std::size_t>((from == SEEK_SET ? 0 : base) + offset, bytes.size());
}

SoundFile::SoundFile(const Path& path, Codec codec)
    : m_path(path), m_bytes(readFile(path, /*maxMebibytes=*/64)), m_codec(codec) {
    const std::unique_ptr<Decoder> decoder = decode();
    m_format = decoder->format();
    m_frames = decoder->frames();
    if (m_format.channels > 2) {
        throw FileError(path, fmt::format("has {} channels, not 1 or 2", m_format.channels));
    }
    if (m_format.rate < 1000 || m_format.rate > 384'000) {
        throw FileError(path, fmt::format("has {} samples a second", m_format.rate));
    }
    if (m_frames <= 0) {
        throw FileError(path, "holds no sound");
    }
}

} // namespace engine
