#pragma once

#include "engine/al/al_helper.hpp"
#include "engine/al/source.hpp"

#include <array>
#include <cstdint>

namespace engine {

/// Plays effects, several at once. When every voice is busy, the oldest gives way.
class Voices {
public:
    static constexpr std::size_t count = 16;

    Voices();

    void play(const SampleBuffer& samples, Voicing voicing);
    /// Applies to the effects now sounding as well.
    void setGain(float gain);
    [[nodiscard]] bool isSounding() const;

private:
    struct Voice {
        Source source;
        float gain = 1;
        /// The value of m_started when it began.
        std::uint64_t turn = 0;
    };

    Voice& freeOrOldest();

    std::array<Voice, count> m_voices;
    std::uint64_t m_started = 0;
    float m_gain = 1;
};

} // namespace engine
