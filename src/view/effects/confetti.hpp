#pragma once

#include "view/theme/art.hpp"

namespace view {

/// Bits in the pieces' colours that shoot up from both bottom corners, for a record or a win.
class Confetti {
public:
    Confetti(const Art& art, Millis now) : m_art(art), m_start(now) {}

    [[nodiscard]] bool isFlying(Millis now) const;
    /// Fills all that the canvas shows.
    void draw(Canvas& canvas, Millis now) const;

private:
    const Art& m_art;
    Millis m_start;
};

} // namespace view
