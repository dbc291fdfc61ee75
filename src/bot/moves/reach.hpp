#pragma once

#include "bot/moves/geometry.hpp"
#include "bot/moves/placements.hpp"

#include <utility>

namespace bot {

/// All the places that a piece can get to, found at once by flooding a plane for each facing.
template <int Bands>
class Reach {
public:
    /// With `fromSky`, the start is so far above the stack that the piece can come down anywhere,
    /// and the planes need only three rows above the stack.
    Reach(const Field& field, const rules::Piece& start, const Freedom& freedom, bool fromSky)
        : m_kind(start.kind), m_freedom(freedom),
          m_spins(freedom.spins == rules::SpinRule::TCorners && m_kind == rules::PieceKind::T),
          m_geometry((*freedom.geometries)[static_cast<int>(m_kind)]), m_shapes(shapesOf(m_kind)) {
        survey(Bits::ofRows([&field](int y) {
                   return y < rules::wellRows ? field.row(y) : fullRow;
               }) | Bits::ofColumns(~field.columns()),
               rules::maxWidth - field.width());
        for (int facing = 0; facing < rules::facingCount; ++facing) {
            m_reached[facing] = fromSky ? underOpenSky(facing) : Bits{};
        }
        if (!fromSky) {
            const auto facing = static_cast<int>(start.facing);
            const rules::Cell corner = cornerOf(start);
            m_reached[facing] = m_free[facing] & Bits::ofRows([corner](int y) {
                                    return y == corner.y ? 1U << corner.x : 0;
                                });
        }
        m_stepped = m_reached;
        flood();
    }

    /// Gives each set of resting places to `visit`, with the piece whose corner is at 0, 0.
    template <typename Visitor>
    void visitRests(Visitor visit) const {
        for (int facing = 0; facing < m_shapes; ++facing) {
            const rules::Piece& origin = m_geometry[facing].origin;
            Bits rests = m_reached[facing] & resting(facing);
            if (m_shapes == 2) {
                visit(m_geometry[facing + 2].origin,
                      (m_reached[facing + 2] & resting(facing)) - rests, rules::Spin::None);
            } else if (m_spins) {
                const Spins& spins = m_spinsOf[facing];
                const Bits spun = rests & spins.cornered;
                visit(origin, spun & ((spins.kicked & spins.pointed) | spins.lastKicked),
                      rules::Spin::Full);
                visit(origin, (spun & spins.kicked) - spins.pointed, rules::Spin::Mini);
                rests = rests - (spun - m_stepped[facing] - stepsFrom(m_reached[facing]));
            }
            visit(origin, rests, rules::Spin::None);
        }
    }

private:
    using Bits = Plane<Bands>;
    using ByFacing = std::array<Bits, rules::facingCount>;

    /// Where a T has three corners filled, and both beside its point; and how turns got it there.
    struct Spins {
        Bits cornered;
        Bits pointed;
        Bits kicked;
        Bits lastKicked;
    };

    static constexpr Offset left{{-1, 0}};
    static constexpr Offset right{{1, 0}};
    static constexpr Offset up{{0, 1}};
    static constexpr Offset down{{0, -1}};

    static Bits stepsFrom(const Bits& from) {
        return from.moved(left) | from.moved(right) | from.moved(down);
    }

    [[nodiscard]] Bits resting(int facing) const {
        return m_free[facing] - m_free[facing].moved(up);
    }

    [[nodiscard]] Bits underOpenSky(int facing) const {
        return m_free[facing] - (m_inside[facing] - m_free[facing]).withShadow();
    }

    void survey(const Bits& solid, int wallWidth) {
        for (int facing = 0; facing < rules::facingCount; ++facing) {
            Bits blocked{};
            std::uint64_t columns = fullRow;
            for (const Offset& cell : m_geometry[facing].cells) {
                blocked |= solid.moved(cell);
                columns &= cell.kept[0];
            }
            m_inside[facing] =
                Bits::ofColumns(static_cast<unsigned>(columns & fullRow) >> wallWidth);
            m_free[facing] = m_inside[facing] - blocked;
        }
        if (m_spins) {
            surveyCorners(solid);
        }
    }

    void surveyCorners(const Bits& solid) {
        const Bits all = Bits::ofColumns(fullRow);
        const Bits empty = all - solid;
        for (int facing = 0; facing < rules::facingCount; ++facing) {
            const auto filled = [&](int corner) {
                return all - empty.moved(m_geometry[facing].boxCorners[corner]);
            };
            const Bits pointed = filled(0) & filled(1);
            const Bits cornered = (pointed & (filled(2) | filled(3))) |
                                  (filled(2) & filled(3) & (filled(0) | filled(1)));
            m_spinsOf[facing] = {cornered, pointed, {}, {}};
        }
    }

    /// Most of the time the sky leads to every resting place, and there is nothing to flood.
    [[nodiscard]] bool hasMoreToFind() const {
        Bits missing{};
        for (int facing = 0; facing < m_shapes; ++facing) {
            missing |= resting(facing) - m_reached[facing] -
                       m_reached[(facing + m_shapes) % rules::facingCount];
            if (m_spins) {
                missing |= resting(facing) & m_spinsOf[facing].cornered;
            }
        }
        return missing.any();
    }

    void flood() {
        ByFacing turned{};
        for (bool spreads = hasMoreToFind(); spreads;) {
            slide();
            if (m_shapes == 1 || !hasMoreToFind()) {
                return;
            }
            const ByFacing before = m_reached;
            for (int facing = 0; facing < rules::facingCount; ++facing) {
                const Bits fresh = before[facing] - std::exchange(turned[facing], before[facing]);
                turn(fresh, facing, 1);
                if (m_freedom.anticlockwise) {
                    turn(fresh, facing, rules::anticlockwise);
                }
                if (m_freedom.halfTurn) {
                    turn(fresh, facing, rules::halfTurn);
                }
            }
            Bits gained{};
            for (int facing = 0; facing < rules::facingCount; ++facing) {
                gained |= m_reached[facing] - before[facing];
            }
            spreads = gained.any() && hasMoreToFind();
        }
    }

    void slide() {
        // A copy can stay in registers.
        ByFacing reached = m_reached;
        for (bool spreads = true; spreads;) {
            Bits gained{};
            for (int facing = 0; facing < rules::facingCount; ++facing) {
                const Bits fresh = (stepsFrom(reached[facing]) & m_free[facing]) - reached[facing];
                reached[facing] |= fresh;
                gained |= fresh;
            }
            spreads = gained.any();
        }
        m_reached = reached;
    }

    /// Each test moves all the pieces that the tests before it could not.
    void turn(Bits from, int facing, int quarters) {
        const int target = (facing + quarters) % rules::facingCount;
        if (!from.any() || (!m_spins && !(m_free[target] - m_reached[target]).any())) {
            return;
        }

        const int tests = m_geometry[facing].kickCounts[quarters];
        for (int test = 0; test < tests; ++test) {
            const Kick& kick = m_geometry[facing].kicks[quarters][test];
            const Bits arrived = from.moved(kick.there) & m_free[target];
            from = from - m_free[target].moved(kick.back);
            m_reached[target] |= arrived;
            if (m_spins) {
                Spins& spins = m_spinsOf[target];
                Bits& kicked =
                    rules::makesFullSpin(quarters, test) ? spins.lastKicked : spins.kicked;
                kicked |= arrived;
            }
        }
    }

    rules::PieceKind m_kind;
    Freedom m_freedom;
    bool m_spins;
    const std::array<Geometry, rules::facingCount>& m_geometry;
    int m_shapes;

    /// Between the walls; and clear of the stack too.
    ByFacing m_inside;
    ByFacing m_free;
    ByFacing m_reached;
    /// Known from the start to need no turn as the last move.
    ByFacing m_stepped;
    std::array<Spins, rules::facingCount> m_spinsOf;
};

} // namespace bot
