#include "engine/al/al_helper.hpp"

#include "engine/al/library.hpp"
#include "engine/al/sound_thread.hpp"
#include "engine/sys/language.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace engine {
namespace {

/// How often to look for trouble while there is sound.
constexpr Millis betweenUpdates = 250;
/// A sound server that has kept a call waiting for this long counts as lost.
constexpr Millis longestCall = 3000;
/// An effect is decoded whole, and the music waits meanwhile.
constexpr std::int64_t maxEffectSeconds = 10;

/// Loudness grows about as the square root of amplitude.
float gainOf(float volume) {
    const float level = std::clamp(volume, 0.0F, 1.0F);
    return level * level;
}

} // namespace

/// The game's side of the sound thread. Nothing here calls OpenAL.
class ALHelper::State {
public:
    template <class Name>
    Name keep(SoundFile file) {
        m_files.push_back(std::make_shared<const SoundFile>(std::move(file)));
        return static_cast<Name>(m_files.size() - 1);
    }

    template <class Name>
    [[nodiscard]] const SharedSoundFile& fileOf(Name name) const {
        return m_files.at(static_cast<std::size_t>(name));
    }

    [[nodiscard]] const SoundState& wanted() const { return m_wanted; }

    void want(const SoundState& state) {
        if (state == m_wanted) {
            return;
        }
        m_wanted = state;
        m_thread.post([&state](SoundMailbox& mailbox) {
            mailbox.state = state;
            mailbox.hasRequests = true;
        });
    }

    void playMusic(const SharedSoundFile& file, const SharedSoundFile& layer = nullptr) {
        SoundState state = m_wanted;
        if (state.music != file) {
            state.music = file;
            state.layer = layer;
            ++state.musicStarts;
        }
        state.isMusicPaused = false;
        want(state);
    }

    void play(Sound sound, Voicing voicing) {
        if (m_wanted.gains.effects <= 0) {
            return;
        }
        const EffectRequest effect{fileOf(sound), voicing, currentTime()};
        m_thread.post([&effect](SoundMailbox& mailbox) {
            // An older one would only have to give its voice to the new one.
            if (mailbox.effects.size() == Voices::count) {
                mailbox.effects.pop_front();
            }
            mailbox.effects.push_back(effect);
            mailbox.hasRequests = true;
        });
    }

    Millis update() {
        return m_thread.access([this](SoundMailbox& mailbox) {
            if (mailbox.busySince && elapsed(*mailbox.busySince, currentTime()) > longestCall) {
                mailbox.busySince.reset();
                mailbox.trouble = SoundTrouble::Lost;
            }
            if (mailbox.trouble != SoundTrouble::None) {
                m_trouble = std::exchange(mailbox.trouble, SoundTrouble::None);
            }
            const bool isSilent = mailbox.isResting && !mailbox.hasRequests && !mailbox.busySince;
            return isSilent ? forever : betweenUpdates;
        });
    }

    std::optional<std::string> takeNotice() {
        using enum SoundTrouble;
        switch (std::exchange(m_trouble, None)) {
        case NoLibrary: return tr("OpenAL32.dll was not found. Playing without sound.");
        case NoDevice: return tr("No sound device was found. Playing without sound.");
        case Lost: return tr("The sound device was lost. Sound returns when it does.");
        default: return std::nullopt;
        }
    }

private:
    std::vector<SharedSoundFile> m_files;
    SoundState m_wanted;
    /// The trouble is not yet put in words, as the language may not have been chosen.
    SoundTrouble m_trouble = SoundTrouble::None;
    SoundThread m_thread{serveSound};
};

ALHelper::ALHelper() {
    prepareOpenAl();
    m_state = std::make_unique<State>();
}

ALHelper::~ALHelper() = default;

Sound ALHelper::loadSound(const Path& path) {
    SoundFile file(path);
    if (file.frames() > maxEffectSeconds * file.format().rate) {
        throw FileError(path,
                        fmt::format("is too long for an effect (over {} s)", maxEffectSeconds));
    }
    return m_state->keep<Sound>(std::move(file));
}

Music ALHelper::loadMusic(const Path& path) {
    return m_state->keep<Music>(SoundFile(path));
}

void ALHelper::play(Sound sound, Voicing voicing) {
    m_state->play(sound, voicing);
}

void ALHelper::playMusic(Music music) {
    m_state->playMusic(m_state->fileOf(music));
}

void ALHelper::playMusicFile(const Path& path) {
    SharedSoundFile file = m_state->wanted().music;
    if (!file || file->path() != path) {
        file = std::make_shared<const SoundFile>(path, decodeAnyFormat);
    }
    m_state->playMusic(file);
}

void ALHelper::playLayeredMusic(const Path& path, const Path& layerPath) {
    SharedSoundFile file = m_state->wanted().music;
    SharedSoundFile layer = m_state->wanted().layer;
    if (!layer || file->path() != path) {
        file = std::make_shared<const SoundFile>(path);
        layer = std::make_shared<const SoundFile>(layerPath);
    }
    if (layer->format() != file->format() || layer->frames() != file->frames()) {
        throw FileError(layerPath, "differs from its music in format or length");
    }
    m_state->playMusic(file, layer);
}

void ALHelper::pauseMusic() {
    SoundState state = m_state->wanted();
    state.isMusicPaused = true;
    m_state->want(state);
}

void ALHelper::stopMusic() {
    SoundState state = m_state->wanted();
    state.music = nullptr;
    m_state->want(state);
}

void ALHelper::setVolumes(float music, float effects) {
    SoundState state = m_state->wanted();
    state.gains.music = gainOf(music);
    state.gains.effects = gainOf(effects);
    m_state->want(state);
}

void ALHelper::bendMusic(float pitch, float gain) {
    SoundState state = m_state->wanted();
    state.gains.bend = {.pitch = pitch, .gain = gain};
    m_state->want(state);
}

void ALHelper::setLayerGain(float gain) {
    SoundState state = m_state->wanted();
    state.layerGain = std::clamp(gain, 0.0F, 1.0F);
    m_state->want(state);
}

Millis ALHelper::update(Millis /*now*/) {
    return m_state->update();
}

std::optional<std::string> ALHelper::takeNotice() {
    return m_state->takeNotice();
}

} // namespace engine
