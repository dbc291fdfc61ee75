#include "engine/al/al_helper.hpp"

#include "engine/al/device_search.hpp"
#include "engine/al/library.hpp"
#include "engine/al/mixer.hpp"
#include "engine/al/vorbis.hpp"
#include "engine/sys/language.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <utility>

namespace engine {
namespace {

constexpr Millis betweenUpdates = 100;
/// An effect is decoded whole, within one frame.
constexpr std::int64_t maxEffectSeconds = 10;

/// Loudness grows about as the square root of amplitude.
float gainOf(float volume) {
    const float level = std::clamp(volume, 0.0F, 1.0F);
    return level * level;
}

} // namespace

/// What has been loaded and what should be heard. Both outlast any one device.
class ALHelper::State {
public:
    State() {
        adopt(Device::open());
        if (!m_mixer) {
            m_trouble = prepareOpenAl() ? Trouble::NoDevice : Trouble::NoLibrary;
        }
    }

    template <class Name>
    Name keep(VorbisFile file) {
        m_files.push_back(std::move(file));
        return static_cast<Name>(m_files.size() - 1);
    }

    void play(Sound sound, Voicing voicing) {
        if (m_gains.effects <= 0) {
            return;
        }
        if (Mixer* mixer = connectedMixer()) {
            mixer->playEffect(fileOf(sound), voicing);
        } else {
            m_missedEffect = true;
        }
    }

    void playMusic(const VorbisFile& file) {
        if (!m_track || m_track->file != &file) {
            stopMusic();
            m_track = Track{&file, VorbisDecoder(file)};
        }
        m_track->isPaused = false;
        serveMusic();
    }

    void playMusic(Music music) { playMusic(fileOf(music)); }

    void playMusicFile(const Path& path) {
        if (!m_passingFile || m_passingFile->path() != path) {
            VorbisFile file(path);
            stopMusic();
            m_passingFile = std::move(file);
        }
        playMusic(*m_passingFile);
    }

    [[nodiscard]] Gains gains() const { return m_gains; }

    void pauseMusic() {
        if (m_track) {
            m_track->isPaused = true;
        }
        serveMusic();
    }

    void stopMusic() {
        m_track.reset();
        if (m_mixer) {
            m_mixer->stopMusic();
        }
    }

    void setGains(Gains gains) {
        if (std::exchange(m_gains, gains) == gains) {
            return;
        }
        if (m_mixer) {
            m_mixer->setGains(gains);
        }
        serveMusic();
    }

    Millis update(Millis now) {
        adopt(m_search.poll(now));
        serveMusic();
        const bool wantsDevice = std::exchange(m_missedEffect, false) || isMusicAudible();
        if (m_mixer) {
            return m_mixer->restIfSilent(now) ? forever : betweenUpdates;
        }
        if (wantsDevice) {
            m_search.request(now);
        }
        return m_search.delay(now);
    }

    std::optional<std::string> takeNotice() {
        switch (std::exchange(m_trouble, Trouble::None)) {
        case Trouble::NoLibrary: return tr("OpenAL32.dll was not found. Playing without sound.");
        case Trouble::NoDevice: return tr("No sound device was found. Playing without sound.");
        case Trouble::Lost: return tr("The sound device was lost. Sound returns when it does.");
        default: return std::nullopt;
        }
    }

private:
    struct Track {
        const VorbisFile* file;
        VorbisDecoder decoder;
        bool isPaused = false;
    };

    template <class Name>
    [[nodiscard]] const VorbisFile& fileOf(Name name) const {
        return m_files.at(static_cast<std::size_t>(name));
    }

    [[nodiscard]] bool isMusicAudible() const {
        return m_track && !m_track->isPaused && m_gains.music > 0;
    }

    void adopt(std::unique_ptr<Device> device) {
        if (device) {
            m_mixer.emplace(std::move(device));
            m_mixer->setGains(m_gains);
        }
    }

    Mixer* connectedMixer() {
        if (m_mixer && !m_mixer->isConnected()) {
            m_mixer.reset();
            m_trouble = Trouble::Lost;
        }
        return m_mixer ? &*m_mixer : nullptr;
    }

    void serveMusic() {
        Mixer* mixer = connectedMixer();
        if (mixer == nullptr) {
            return;
        }
        if (isMusicAudible()) {
            mixer->playMusic(m_track->decoder);
        } else {
            mixer->pauseMusic();
        }
    }

    /// A deque, because the decoder and the mixer point into it.
    std::deque<VorbisFile> m_files;
    std::optional<VorbisFile> m_passingFile;
    std::optional<Track> m_track;
    Gains m_gains;

    std::optional<Mixer> m_mixer;
    DeviceSearch m_search;
    bool m_missedEffect = false;
    /// Not yet in words, as the language may not have been chosen.
    enum class Trouble : std::uint8_t { None, NoLibrary, NoDevice, Lost };
    Trouble m_trouble = Trouble::None;
};

ALHelper::ALHelper() : m_state(std::make_unique<State>()) {}

ALHelper::~ALHelper() = default;

Sound ALHelper::loadSound(const Path& path) {
    VorbisFile file(path);
    if (file.frames() > maxEffectSeconds * file.format().rate) {
        throw FileError(path,
                        fmt::format("is too long for an effect (over {} s)", maxEffectSeconds));
    }
    return m_state->keep<Sound>(std::move(file));
}

Music ALHelper::loadMusic(const Path& path) {
    return m_state->keep<Music>(VorbisFile(path));
}

void ALHelper::play(Sound sound, Voicing voicing) {
    m_state->play(sound, voicing);
}

void ALHelper::playMusic(Music music) {
    m_state->playMusic(music);
}

void ALHelper::pauseMusic() {
    m_state->pauseMusic();
}

void ALHelper::stopMusic() {
    m_state->stopMusic();
}

void ALHelper::setVolumes(float music, float effects) {
    m_state->setGains({gainOf(music), gainOf(effects), m_state->gains().bend});
}

void ALHelper::playMusicFile(const Path& path) {
    m_state->playMusicFile(path);
}

void ALHelper::bendMusic(float pitch, float gain) {
    m_state->setGains(
        {m_state->gains().music, m_state->gains().effects, {.pitch = pitch, .gain = gain}});
}

Millis ALHelper::update(Millis now) {
    return m_state->update(now);
}

std::optional<std::string> ALHelper::takeNotice() {
    return m_state->takeNotice();
}

} // namespace engine
