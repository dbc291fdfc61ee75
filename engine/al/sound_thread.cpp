#include "engine/al/sound_thread.hpp"

#include "engine/al/library.hpp"

#include <utility>

namespace engine {
namespace {

/// The music's queue lasts several times as long.
constexpr Millis betweenRefills = 100;
constexpr Millis betweenAttempts = 1000;
constexpr Millis betweenOutputChecks = 2000;
/// An effect that had to wait longer for the device no longer belongs to anything on screen.
constexpr Millis longestEffectDelay = 1000;
/// A device that fails again sooner than this is the same trouble, and gets no second notice.
constexpr Millis timeToRecover = 5000;

/// Makes a device play what is asked for, and finds another when it is lost.
class Playback {
public:
    /// Returns the delay until the next call, if no request comes first.
    Millis serve(const SoundState& state, const std::deque<EffectRequest>& effects) {
        const bool hasMusic = state.music && !state.isMusicPaused && state.gains.music > 0;
        const bool needsDevice = hasMusic || !effects.empty();
        closeIfLost();
        if (needsDevice) {
            closeIfOutputChanged();
        }
        if (!m_mixer && (needsDevice || !m_lastAttempt)) {
            tryOpening();
        }
        if (!m_mixer) {
            return hasMusic ? betweenAttempts : forever;
        }
        m_mixer->setGains(state.gains);
        play(effects);
        followMusic(state, hasMusic);
        m_isResting = m_mixer->restIfSilent(currentTime());
        return m_isResting ? forever : betweenRefills;
    }

    SoundTrouble takeTrouble() { return std::exchange(m_trouble, SoundTrouble::None); }

private:
    void closeIfLost() {
        if (!m_mixer) {
            return;
        }
        if (m_mixer->device().isConnected()) {
            if (elapsed(*m_lastAttempt, currentTime()) >= timeToRecover) {
                m_hasComplained = false;
            }
            return;
        }
        m_mixer.reset();
        // Nobody has missed a device that went in silence, unless it now fails to come back.
        if (!m_isResting) {
            complain(SoundTrouble::Lost);
        }
    }

    void closeIfOutputChanged() {
        if (!m_mixer || elapsed(m_lastOutputCheck, currentTime()) < betweenOutputChecks) {
            return;
        }
        m_lastOutputCheck = currentTime();
        if (m_mixer->device().isLeftOnOldOutput()) {
            m_mixer.reset();
        }
    }

    void tryOpening() {
        if (m_lastAttempt && elapsed(*m_lastAttempt, currentTime()) < betweenAttempts) {
            return;
        }
        m_lastAttempt = currentTime();
        m_lastOutputCheck = currentTime();
        if (std::unique_ptr<Device> device = Device::open()) {
            m_mixer.emplace(std::move(device));
            m_hasHadDevice = true;
        } else if (m_hasHadDevice) {
            complain(SoundTrouble::Lost);
        } else {
            complain(prepareOpenAl() ? SoundTrouble::NoDevice : SoundTrouble::NoLibrary);
        }
    }

    void complain(SoundTrouble trouble) {
        if (!m_hasComplained) {
            m_trouble = trouble;
        }
        m_hasComplained = true;
    }

    void play(const std::deque<EffectRequest>& effects) {
        for (const EffectRequest& effect : effects) {
            if (elapsed(effect.requestedAt, currentTime()) <= longestEffectDelay) {
                m_mixer->playEffect(effect.file, effect.voicing);
            }
        }
    }

    void followMusic(const SoundState& state, bool isAudible) {
        if (state.music != m_music || state.musicStarts != m_musicStarts) {
            m_mixer->stopMusic();
            m_reader.reset();
            m_music = state.music;
            m_musicStarts = state.musicStarts;
        }
        if (!isAudible) {
            m_mixer->pauseMusic();
            return;
        }
        if (!m_reader) {
            m_reader.emplace(state.music, state.layer);
        }
        m_reader->setLayerGain(state.layerGain);
        m_mixer->playMusic(*m_reader);
    }

    SharedSoundFile m_music;
    std::uint64_t m_musicStarts = 0;
    /// It outlasts a device, so that the next one goes on from the same place in the music.
    std::optional<MusicReader> m_reader;

    std::optional<Mixer> m_mixer;
    std::optional<Millis> m_lastAttempt;
    Millis m_lastOutputCheck = 0;
    bool m_isResting = false;
    bool m_hasHadDevice = false;
    bool m_hasComplained = false;
    SoundTrouble m_trouble = SoundTrouble::None;
};

} // namespace

void serveSound(SoundThread::Channel& channel) {
    Playback playback;
    std::optional<SoundThread::Duration> sleep;
    do {
        SoundState state;
        std::deque<EffectRequest> effects;
        channel.access([&](SoundMailbox& mailbox) {
            state = mailbox.state;
            effects.swap(mailbox.effects);
            mailbox.hasRequests = false;
            mailbox.busySince = currentTime();
        });

        const Millis delay = playback.serve(state, effects);

        channel.access([&](SoundMailbox& mailbox) {
            mailbox.busySince.reset();
            mailbox.isResting = delay == forever;
            if (const SoundTrouble trouble = playback.takeTrouble();
                trouble != SoundTrouble::None) {
                mailbox.trouble = trouble;
            }
        });
        sleep.reset();
        if (delay != forever) {
            sleep = std::chrono::milliseconds(delay);
        }
    } while (channel.awaitPost(sleep));
}

} // namespace engine
