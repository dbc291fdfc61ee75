#include "engine/al/sound_file.hpp"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <bit>

namespace engine {
namespace {

constexpr ov_callbacks vorbisFromMemory{
    .read_func =
        [](void* into, std::size_t size, std::size_t count, void* stream) {
            return static_cast<MemoryStream*>(stream)->read(into, size * count) / size;
        },
    .seek_func =
        [](void* stream, ogg_int64_t offset, int from) {
            static_cast<MemoryStream*>(stream)->seek(offset, from);
            return 0;
        },
    .close_func = nullptr,
    .tell_func =
        [](void* stream) { return static_cast<long>(static_cast<MemoryStream*>(stream)->place); }};

class VorbisDecoder final : public Decoder {
public:
    VorbisDecoder(std::string_view bytes, const Path& path) : m_stream{bytes} {
        if (ov_open_callbacks(&m_stream, &m_file, nullptr, 0, vorbisFromMemory) != 0) {
            throw FileError(path, "is not an Ogg Vorbis file, or is damaged");
        }
        // The recordings of a chain could differ in their format.
        if (ov_streams(&m_file) > 1) {
            ov_clear(&m_file);
            throw FileError(path, "holds more than one recording");
        }
        const vorbis_info& info = *ov_info(&m_file, 0);
        m_format = {info.channels, static_cast<int>(info.rate)};
        m_frames = ov_pcm_total(&m_file, 0);
    }

    ~VorbisDecoder() override { ov_clear(&m_file); }

    [[nodiscard]] SampleFormat format() const override { return m_format; }
    [[nodiscard]] std::int64_t frames() const override { return m_frames; }

    std::size_t read(std::span<std::int16_t> samples) override {
        constexpr int isBigEndian = std::endian::native == std::endian::big ? 1 : 0;
        constexpr int isSigned = 1;
        std::span<std::int16_t> room = samples;
        while (!room.empty()) {
            // It gives one packet a call. After a damaged page it reports a hole, and goes on.
            const long bytes = ov_read(&m_file, reinterpret_cast<char*>(room.data()),
                                       static_cast<int>(room.size_bytes()), isBigEndian,
                                       sizeof(std::int16_t), isSigned, nullptr);
            if (bytes > 0) {
                room = room.subspan(bytes / sizeof(std::int16_t));
            } else if (bytes != OV_HOLE) {
                break;
            }
        }
        return samples.size() - room.size();
    }

private:
    void rewind() override { ov_pcm_seek(&m_file, 0); }

    MemoryStream m_stream;
    OggVorbis_File m_file{};
    SampleFormat m_format;
    std::int64_t m_frames = 0;
};

} // namespace

std::unique_ptr<Decoder> decodeVorbis(std::string_view bytes, const Path& path) {
    return std::make_unique<VorbisDecoder>(bytes, path);
}

} // namespace engine
