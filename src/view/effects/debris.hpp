#pragma once

#include "engine/gl/solids.hpp"
#include "rules/game/events.hpp"
#include "rules/random.hpp"
#include "view/board/board_layout.hpp"
#include "view/theme/art.hpp"

#include <vector>

namespace view {

/// What flies out of the rows of one clear. Where each bit is depends only on its age.
class Debris {
public:
    enum class Kind : std::uint8_t {
        /// Each block breaks into four splinters, which glint as they tumble.
        Glass,
        /// Whole blocks fly toward the player, as in Classic.
        Cubes,
        /// Each block falls apart into four large pixels.
        Pixels,
    };

    /// The flight takes this many milliseconds.
    static constexpr float flightTime = 900;

    Debris() = default;
    Debris(Kind kind, const rules::ClearedRows& rows, int columns, rules::Random& random);

    void draw(Canvas& canvas, const Art& art, const BoardLayout& layout, float age) const;

private:
    struct Bit {
        rules::Cell cell;
        rules::Block block;
        /// The velocity is in units a second, and the spin in radians a second.
        engine::Vec3 velocity;
        engine::Vec3 spin;
        /// This is the part of its block that it was, in cells from the block's centre.
        engine::Corners<Vec2> outline{};
    };

    void drawCubes(Canvas& canvas, const Art& art, const BoardLayout& layout, float age) const;
    static void drawSplinter(Canvas& canvas, const Bit& bit, Colour colour, const Rect& block,
                             float age);

    Kind m_kind = Kind::Glass;
    std::vector<Bit> m_bits;
};

} // namespace view
