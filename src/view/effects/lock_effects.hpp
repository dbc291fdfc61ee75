#pragma once

#include "rules/game/events.hpp"
#include "rules/random.hpp"
#include "view/board/board_layout.hpp"
#include "view/effects/debris.hpp"
#include "view/theme/art.hpp"

#include <vector>

namespace view {

/// What a lock sets off in the well. Every effect is a function of its age, so it looks the same
/// at any frame rate.
class LockEffects {
public:
    LockEffects(const Art& art, std::uint64_t seed) : m_art(art), m_random(seed) {}

    void add(const rules::Locked& lock, int columns, Millis now,
             Debris::Kind debris = Debris::Kind::Glass);
    /// Garbage has pushed the stack up by this many rows.
    void lift(int rows);
    void clear() { m_bursts.clear(); }
    /// Sets the time for the functions below, and forgets what is over.
    void update(Millis now);
    [[nodiscard]] bool isActive() const { return !m_bursts.empty(); }

    /// Returns how far down the well is knocked, in units.
    [[nodiscard]] float nudge() const;
    void drawBehindStack(Canvas& canvas, const BoardLayout& layout) const;
    void drawOverStack(Canvas& canvas, const BoardLayout& layout) const;

private:
    struct Burst {
        rules::Locked lock;
        Millis start;
        Debris debris;
        /// Only a burst that flashes has the flash, the beams and the bloom.
        bool flashes;
        int rowsRisen = 0;
    };

    [[nodiscard]] float ageOf(const Burst& burst) const;

    const Art& m_art;
    std::optional<Millis> m_flashedAt;

    rules::Random m_random;
    std::vector<Burst> m_bursts;
    Millis m_now = 0;
};

} // namespace view
