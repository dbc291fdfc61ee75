#pragma once

#include "engine/al/mixer.hpp"
#include "engine/sys/worker.hpp"

#include <cstdint>
#include <deque>
#include <optional>

/// Any OpenAL call may wait for the sound server, and for ever if that has gone. So all of them
/// are made on one thread of their own, and the game only leaves word of what it wants to hear.
namespace engine {

/// What should be heard for as long as nothing else is said. It outlasts any one device.
struct SoundState {
    Gains gains;
    /// This is null while there is no music.
    SharedSoundFile music;
    /// This is null for music without a layer.
    SharedSoundFile layer;
    float layerGain = 0;
    /// Goes up each time that music is to play from its beginning.
    std::uint64_t musicStarts = 0;
    bool isMusicPaused = false;

    bool operator==(const SoundState&) const = default;
};

struct EffectRequest {
    SharedSoundFile file;
    Voicing voicing;
    Millis requestedAt;
};

enum class SoundTrouble : std::uint8_t { None, NoLibrary, NoDevice, Lost };

/// What the game's thread and the sound thread share.
struct SoundMailbox {
    SoundState state;
    std::deque<EffectRequest> effects;
    /// The game has asked for something that the sound thread has not yet seen.
    bool hasRequests = true;

    /// All is silent, and the sound thread sleeps until the next request.
    bool isResting = false;
    /// This is set while the sound thread is inside a call to OpenAL.
    std::optional<Millis> busySince;
    /// The game takes this away to tell the player.
    SoundTrouble trouble = SoundTrouble::None;
};

using SoundThread = Worker<SoundMailbox>;

/// The job of a SoundThread. `prepareOpenAl` must have been called.
void serveSound(SoundThread::Channel& channel);

} // namespace engine
