#pragma once

#include "engine/gl/solids.hpp"
#include "rules/game/events.hpp"
#include "rules/random.hpp"
#include "view/board/board_layout.hpp"
#include "view/theme/art.hpp"

#include <vector>

namespace view {

/// What a lock sets off in the well. Every effect is a function of its age, so it looks the same
/// at any frame rate.
class LockEffects {
public:
    LockEffects(const Art& art, std::uint64_t seed) : m_art(art), m_random(seed) {}

    void add(const rules::Locked& lock, int columns, Millis now);
    void clear() { m_bursts.clear(); }
    /// Sets the time for the functions below, and forgets what is over.
    void update(Millis now);
    [[nodiscard]] bool isActive() const { return !m_bursts.empty(); }

    /// Returns how far down the well is knocked, in units.
    [[nodiscard]] float nudge() const;
    void drawBehindStack(Canvas& canvas, const BoardLayout& layout) const;
    void drawOverStack(Canvas& canvas, const BoardLayout& layout) const;

private:
    struct Shard {
        rules::Cell cell;
        rules::Block block;
        /// The velocity is in units a second, and the spin in radians a second.
        engine::Vec3 velocity;
        engine::Vec3 spin;
    };
    struct Burst {
        rules::Locked lock;
        Millis start;
        std::vector<Shard> shards;
        /// Only a burst that flashes has the flash, the beams and the bloom.
        bool flashes;
    };

    float randomBetween(float low, float high);
    [[nodiscard]] float ageOf(const Burst& burst) const;
    void drawShards(Canvas& canvas, const BoardLayout& layout) const;

    const Art& m_art;
    std::optional<Millis> m_flashedAt;

    rules::Random m_random;
    std::vector<Burst> m_bursts;
    Millis m_now = 0;
};

} // namespace view
