#include "engine/al/al_helper.hpp"
#include "engine/al/music_reader.hpp"
#include "engine/al/sound_file.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

#include <fcntl.h>
#include <sndfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cmath>
#include <csignal>
#include <cstring>

using namespace engine;
namespace fs = std::filesystem;

namespace {

const Path lockSound = SOURCE_FOLDER "/assets/sounds/lock.ogg";
const Path chipMusic = SOURCE_FOLDER "/assets/music/chip.ogg";

/// OpenAL's device is a link to a WAV file. Pointing the link elsewhere unplugs it.
class Studio {
public:
    Studio() { connectTo("recording.wav"); }

    void connectTo(const Path& target) {
        fs::remove(m_folder / "device");
        fs::create_symlink(target, m_folder / "device");
    }

    /// The peak of each channel, from 0 to 1.
    [[nodiscard]] std::array<float, 2> peaks() const {
        const std::string wave = m_folder.read("recording.wav");
        std::array<float, 2> peaks{};
        constexpr std::size_t headerSize = 68;
        for (std::size_t at = headerSize, index = 0; at + 4 <= wave.size(); at += 4, ++index) {
            float sample = 0;
            std::memcpy(&sample, &wave[at], sizeof sample);
            peaks[index % 2] = std::max(peaks[index % 2], std::abs(sample));
        }
        return peaks;
    }

    template <typename Script>
    std::array<float, 2> record(Script script) {
        {
            ALHelper audio;
            script(audio);
            REQUIRE(testing::eventually([&] { return audio.update(currentTime()) == forever; }));
        }
        return peaks();
    }

private:
    /// OpenAL reads its settings once in a process.
    static testing::ScratchFolder& sharedFolder() {
        static testing::ScratchFolder folder;
        const std::string settings =
            "drivers = wave\nsample-type = float32\nchannels = stereo\n[wave]\nfile = " +
            (folder / "device").string() + "\n";
        ::setenv("ALSOFT_CONF", folder.write("alsoft.conf", settings).c_str(), 1);
        ::unsetenv("ALSOFT_DRIVERS");
        folder.write("recording.wav", "");
        return folder;
    }

    testing::ScratchFolder& m_folder = sharedFolder();
};

} // namespace

TEST_CASE_METHOD(Studio, "an effect is panned, and then the device rests", "[slow]") {
    const auto [left, right] =
        record([](ALHelper& audio) { audio.play(audio.loadSound(lockSound), {.pan = -0.7F}); });
    CHECK(left > 0.1F);
    CHECK(left > 2 * right);
}

TEST_CASE_METHOD(Studio, "half the volume is a quarter of the amplitude", "[slow]") {
    const auto peakAt = [this](float volume) {
        return record([volume](ALHelper& audio) {
            audio.setVolumes(1, volume);
            audio.play(audio.loadSound(lockSound));
        })[0];
    };
    CHECK(peakAt(0.5F) / peakAt(1) == Approx(0.25).margin(0.02));
    CHECK(peakAt(0) == 0);
}

TEST_CASE_METHOD(Studio, "more effects than voices, all too loud, do not clip", "[slow]") {
    const float peak = record([](ALHelper& audio) {
        const Sound sound = audio.loadSound(lockSound);
        for (int count = 0; count < 40; ++count) {
            audio.play(sound, {.gain = 2});
        }
    })[0];
    CHECK(peak > 0.5F);
    CHECK(peak <= 1);
}

TEST_CASE_METHOD(Studio, "without a device there is one notice, and music starts when one comes",
                 "[slow]") {
    const bool lostInPlay = GENERATE(false, true);
    connectTo(lostInPlay ? "/dev/full" : "nowhere/device");
    ALHelper audio;
    audio.playMusic(audio.loadMusic(chipMusic));
    std::vector<std::string> notices;
    const auto serve = [&] {
        audio.update(currentTime());
        if (const auto notice = audio.takeNotice()) {
            notices.push_back(*notice);
        }
    };
    REQUIRE(testing::eventually([&] { return serve(), !notices.empty(); }));
    CHECK_THAT(notices[0], ContainsSubstring(lostInPlay ? "was lost" : "No sound device"));

    connectTo("recording.wav");
    CHECK(testing::eventually([&] { return serve(), peaks()[0] > 0.05F; }));
    CHECK(notices.size() == 1);
}

TEST_CASE("a loop joins its end to its start without a gap") {
    const SoundFile file(lockSound);
    std::vector<std::int16_t> once(file.frames());
    REQUIRE(file.decode()->read(once) == once.size());
    std::vector<std::int16_t> twice(2 * once.size());
    file.decode()->readLooping(twice);
    CHECK(std::ranges::equal(std::span(twice).first(once.size()), once));
    CHECK(std::ranges::equal(std::span(twice).last(once.size()), once));
}

TEST_CASE("a layer fades in within a second, and in step with its music") {
    // Music that is its own layer comes out twice as loud, if the two keep in step.
    const auto file = std::make_shared<const SoundFile>(SOURCE_FOLDER "/assets/music/quiet.ogg");
    MusicReader alone(file, nullptr);
    MusicReader layered(file, file);
    const auto nextSecondOf = [](MusicReader& reader) {
        std::vector<std::int16_t> samples(std::size_t{2} * reader.format().rate + 500);
        reader.read(samples);
        return samples;
    };
    CHECK((nextSecondOf(layered) == nextSecondOf(alone)));
    layered.setLayerGain(1);
    CHECK(nextSecondOf(layered).front() == nextSecondOf(alone).front());
    const auto isTwice = [](int both, int one) { return both == 2 * one; };
    CHECK(std::ranges::equal(nextSecondOf(layered), nextSecondOf(alone), isTwice));
}

TEST_CASE_METHOD(Studio, "a layer that does not match its music is refused") {
    CHECK_THROWS_WITH(ALHelper().playLayeredMusic(chipMusic, lockSound),
                      ContainsSubstring("lock.ogg") && ContainsSubstring("format or length"));
}

TEST_CASE("a file that is no recording is refused, and one with a damaged page plays around it") {
    testing::ScratchFolder folder;
    for (const char* const bytes : {"", "RIFF"}) {
        const Path file = folder.write("x.ogg", bytes);
        CHECK_THROWS_WITH(SoundFile(file), ContainsSubstring("x.ogg: is not an Ogg Vorbis file"));
        CHECK_THROWS_WITH(SoundFile(file, decodeAnyFormat),
                          ContainsSubstring("x.ogg: cannot be played"));
    }

    std::string bytes = readFile(chipMusic, 4);
    bytes[bytes.size() / 2] ^= 1;
    const SoundFile damaged(folder.write("x.ogg", bytes));
    std::vector<std::int16_t> samples(damaged.frames() * damaged.format().channels);
    const std::size_t count = damaged.decode()->read(samples);
    CHECK(count < samples.size());
    CHECK(count > samples.size() * 95 / 100);
}

TEST_CASE("a player's music may be in any usual format") {
    const auto [name, kind] =
        GENERATE(table<const char*, int>({{"a.mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III},
                                          {"a.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16},
                                          {"a.oga", SF_FORMAT_OGG | SF_FORMAT_VORBIS},
                                          {"a.opus", SF_FORMAT_OGG | SF_FORMAT_OPUS},
                                          {"a.wav", SF_FORMAT_WAV | SF_FORMAT_FLOAT}}));
    CAPTURE(name);
    const testing::ScratchFolder folder;
    std::vector<float> tone(48'000);
    for (std::size_t index = 0; index < tone.size(); ++index) {
        tone[index] = 0.5F * std::sin(0.05F * static_cast<float>(index));
    }
    SF_INFO info{0, 48'000, 1, kind, 0, 0};
    SNDFILE* const written = sf_open((folder / name).c_str(), SFM_WRITE, &info);
    REQUIRE(written != nullptr);
    sf_write_float(written, tone.data(), std::ssize(tone));
    sf_close(written);

    // The second half of these samples is from the second time round.
    const SoundFile file(folder / name, decodeAnyFormat);
    std::vector<std::int16_t> samples(2 * tone.size());
    file.decode()->readLooping(samples);
    const int peak = std::ranges::max(std::span(samples).last(tone.size() / 2));
    CHECK(std::abs(peak - 16'384) < 2000);
}

TEST_CASE_METHOD(Studio, "no call waits for a device that hangs, and sound comes once it answers",
                 "[slow]") {
    // Opening a pipe waits until it has a reader.
    const testing::ScratchFolder folder;
    REQUIRE(::mkfifo((folder / "pipe").c_str(), 0600) == 0);
    connectTo(folder / "pipe");
    ALHelper audio;
    const Sound sound = audio.loadSound(lockSound);
    audio.playMusic(audio.loadMusic(chipMusic));
    std::optional<std::string> notice;
    REQUIRE(testing::eventually([&] {
        audio.play(sound);
        audio.update(currentTime());
        notice = audio.takeNotice();
        return notice.has_value();
    }));
    CHECK_THAT(*notice, ContainsSubstring("was lost"));

    std::signal(SIGPIPE, SIG_IGN);
    connectTo("recording.wav");
    ::close(::open((folder / "pipe").c_str(), O_RDONLY | O_NONBLOCK));
    CHECK(testing::eventually([this] { return peaks()[0] > 0.05F; }));
}
