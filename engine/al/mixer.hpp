#pragma once

#include "engine/al/al_helper.hpp"
#include "engine/al/device.hpp"
#include "engine/al/music_stream.hpp"
#include "engine/al/voices.hpp"

#include <map>
#include <memory>
#include <optional>

namespace engine {

struct Gains {
    float music = 1;
    float effects = 1;
    /// The bend changes the music's pitch and gain.
    Voicing bend{};

    bool operator==(const Gains&) const = default;
};

/// An open device with all that lives in it, and so is lost with it.
class Mixer {
public:
    explicit Mixer(std::unique_ptr<Device> device) : m_device(std::move(device)) {}

    [[nodiscard]] const Device& device() const { return *m_device; }
    void setGains(Gains gains);

    /// Decodes the file if it has not been yet.
    void playEffect(const SharedSoundFile& file, Voicing voicing);
    /// These three pass the call on to the MusicStream.
    void playMusic(MusicReader& reader);
    void pauseMusic() { m_music.pause(); }
    void stopMusic() { m_music.stop(); }

    /// Pauses the device once all has been silent for a while. Returns whether it is paused.
    bool restIfSilent(Millis now);

private:
    const SampleBuffer& decoded(const SharedSoundFile& file);
    void wake();

    // Each of these needs those above it for as long as it lives.
    std::unique_ptr<Device> m_device;
    std::map<SharedSoundFile, SampleBuffer> m_effects;
    Voices m_voices;
    MusicStream m_music;

    std::optional<Gains> m_gains;
    std::optional<Millis> m_silentSince;
};

} // namespace engine
