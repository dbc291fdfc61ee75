#include "engine/al/sound_file.hpp"

#include <fmt/format.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace engine {
namespace {

MemoryStream& streamAt(void* stream) {
    return *static_cast<MemoryStream*>(stream);
}

constexpr SF_VIRTUAL_IO sndfileFromMemory{
    .get_filelen = [](void* stream) -> sf_count_t { return std::ssize(streamAt(stream).bytes); },
    .seek =
        [](sf_count_t offset, int from, void* stream) {
            streamAt(stream).seek(offset, from);
            return static_cast<sf_count_t>(streamAt(stream).place);
        },
    .read =
        [](void* into, sf_count_t count, void* stream) {
            return static_cast<sf_count_t>(streamAt(stream).read(into, count));
        },
    .write = nullptr,
    .tell = [](void* stream) { return static_cast<sf_count_t>(streamAt(stream).place); }};

class SndfileDecoder final : public Decoder {
public:
    SndfileDecoder(std::string_view bytes, const Path& path)
        : m_stream{bytes}, m_file(sf_open_virtual(&m_calls, SFM_READ, &m_info, &m_stream)) {
        if (m_file == nullptr) {
            throw FileError(path, fmt::format("cannot be played ({})", sf_strerror(nullptr)));
        }
    }

    ~SndfileDecoder() override { sf_close(m_file); }

    [[nodiscard]] SampleFormat format() const override {
        return {m_info.channels, m_info.samplerate};
    }
    [[nodiscard]] std::int64_t frames() const override { return m_info.frames; }

    /// The library's own conversion to whole numbers lets the peaks of a loud MP3 wrap around.
    std::size_t read(std::span<std::int16_t> samples) override {
        std::vector<float> floats(samples.size());
        floats.resize(
            std::max<sf_count_t>(sf_read_float(m_file, floats.data(), std::ssize(floats)), 0));
        std::ranges::transform(floats, samples.begin(), [](float sample) {
            return static_cast<std::int16_t>(std::lrint(32767 * std::clamp(sample, -1.0F, 1.0F)));
        });
        return floats.size();
    }

private:
    void rewind() override { sf_seek(m_file, 0, SEEK_SET); }

    MemoryStream m_stream;
    SF_VIRTUAL_IO m_calls = sndfileFromMemory;
    SF_INFO m_info{};
    SNDFILE* m_file;
};

} // namespace

std::unique_ptr<Decoder> decodeAnyFormat(std::string_view bytes, const Path& path) {
    return std::make_unique<SndfileDecoder>(bytes, path);
}

} // namespace engine
