#pragma once

#include "bot/moves/geometry.hpp"
#include "bot/moves/placements.hpp"

#include <array>

namespace bot {

/// Finds every place that a piece can reach, by a flood fill on bitboards.
///
/// Each facing has a plane of the positions where the piece fits, and a plane of those that it has
/// reached. Moving a whole plane left, right or down tries that step from every position at once,
/// and a rotation does the same with each kick in order. The fill alternates between steps and
/// rotations until it gains nothing, or until every resting place has been reached. That takes a
/// few passes over a few words, where a search would visit hundreds of positions one by one.
template <int Bands>
class Reach {
public:
    /// With `fromSky`, the start is so far above the stack that the piece can come down anywhere,
    /// and the planes need only three rows above the stack.
    Reach(const Field& field, const rules::Piece& start, const Freedom& freedom, bool fromSky)
        : m_field(field), m_kind(start.kind), m_freedom(freedom),
          m_spins(freedom.spins != rules::SpinRule::None && m_kind == rules::PieceKind::T),
          m_geometry((*freedom.geometries)[static_cast<int>(m_kind)]), m_shapes(shapesOf(m_kind)) {
        const Bits stack =
            Bits::ofRows([&field](int y) { return y < rules::wellRows ? field.row(y) : fullRow; });
        const Bits walls = Bits::ofColumns(~field.columns());
        findFreePlaces(stack | walls, rules::standardWidth - field.width());
        for (int facing = 0; facing < rules::facingCount; ++facing) {
            m_reached[facing] = fromSky ? underOpenSky(facing) : Bits{};
        }
        if (!fromSky) {
            const auto facing = static_cast<int>(start.facing);
            const rules::Cell corner = cornerOf(start);
            const Bits atStart =
                Bits::ofRows([corner](int y) { return y == corner.y ? 1U << corner.x : 0; });
            m_reached[facing] = m_free[facing] & atStart;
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
                // The opposite facing covers the same cells, so it adds only what this one missed.
                visitByMobility(facing + 2, (m_reached[facing + 2] & resting(facing)) - rests,
                                visit);
            } else if (m_spins) {
                const Spins& spins = m_spinsOf[facing];
                const Bits spun = rests & spins.cornered;
                visit(origin, spun & ((spins.kicked & spins.pointed) | spins.lastKicked),
                      rules::Spin::Full);
                visit(origin, (spun & spins.kicked) - spins.pointed, rules::Spin::Mini);
                // A cornered place is also a plain placement if the last move there can be a step.
                const Bits onlySpun = spun - m_stepped[facing] - stepsFrom(m_reached[facing]);
                rests = rests - onlySpun;
            }
            visitByMobility(facing, rests, visit);
        }
    }

private:
    using Bits = Plane<Bands>;
    using ByFacing = std::array<Bits, rules::facingCount>;

    /// These planes decide which kind of spin a T in one facing makes at each position.
    struct Spins {
        /// At least three corners of the T's box are filled.
        Bits cornered;
        /// Both corners beside the T's point are filled.
        Bits pointed;
        /// A rotation ends here by an ordinary kick, or by none.
        Bits kicked;
        /// A rotation ends here by the kick that always makes a full spin.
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

    /// A piece that cannot move must have rotated to where it is, which some rules count as a spin.
    template <typename Visitor>
    void visitByMobility(int facing, Bits rests, Visitor visit) const {
        if (m_freedom.spins == rules::SpinRule::AllMini) {
            const Bits mobile = stepsFrom(m_free[facing]) | m_stepped[facing];
            visit(m_geometry[facing].origin, rests - mobile, rules::Spin::Mini);
            rests = rests & mobile;
        }
        visit(m_geometry[facing].origin, rests, rules::Spin::None);
    }

    [[nodiscard]] Bits underOpenSky(int facing) const {
        return m_free[facing] - (m_inside[facing] - m_free[facing]).withShadow();
    }

    void findFreePlaces(const Bits& solid, int wallWidth) {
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
            findSpinCorners(solid);
        }
    }

    void findSpinCorners(const Bits& solid) {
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
        ByFacing alreadyRotated{};
        bool spreads = hasMoreToFind();
        while (spreads) {
            shiftAndFall();
            if (m_shapes == 1 || !hasMoreToFind()) {
                return;
            }
            const ByFacing before = m_reached;
            for (int facing = 0; facing < rules::facingCount; ++facing) {
                const Bits fresh = before[facing] - alreadyRotated[facing];
                alreadyRotated[facing] = before[facing];
                rotate(fresh, facing, rules::clockwise);
                if (m_freedom.anticlockwise) {
                    rotate(fresh, facing, rules::anticlockwise);
                }
                if (m_freedom.halfTurn) {
                    rotate(fresh, facing, rules::halfTurn);
                }
            }
            Bits gained{};
            for (int facing = 0; facing < rules::facingCount; ++facing) {
                gained |= m_reached[facing] - before[facing];
            }
            spreads = gained.any() && hasMoreToFind();
        }
    }

    /// Spreads every facing left, right and down for as long as that reaches anything new.
    void shiftAndFall() {
        // The work is done on a copy, which the compiler can keep in registers.
        ByFacing reached = m_reached;
        bool spreads = true;
        while (spreads) {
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

    /// Rotates the piece at every position in `from`. Each kick is tried only from the positions
    /// where all the kicks before it failed.
    void rotate(Bits from, int facing, int quarters) {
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
                    rules::makesFullSpin(m_freedom.spins, static_cast<rules::Facing>(facing),
                                         quarters, test)
                        ? spins.lastKicked
                        : spins.kicked;
                kicked |= arrived;
            }
            if (test == 0 && m_freedom.rotation->mayKick != nullptr) {
                from = allowedToKick(from, facing, quarters);
            }
        }
    }

    /// Few systems ever forbid a kick, so this asks about one position at a time.
    [[nodiscard, gnu::noinline]] Bits allowedToKick(const Bits& blocked, int facing,
                                                    int quarters) const {
        const rules::Well well = m_field.toWell();
        const rules::Piece& origin = m_geometry[facing].origin;
        const rules::Cell step =
            m_freedom.rotation->kicks(m_kind, origin.facing, quarters).offsets().front();
        std::array<unsigned, Bits::rows> allowed{};
        blocked.forEach([&](rules::Cell corner) {
            if (m_freedom.rotation->mayKick(well, origin.moved(corner + step).rotated(quarters))) {
                allowed[corner.y] |= 1U << corner.x;
            }
        });
        return Bits::ofRows([&allowed](int y) { return allowed[y]; });
    }

    const Field& m_field;
    rules::PieceKind m_kind;
    Freedom m_freedom;
    bool m_spins;
    const std::array<Geometry, rules::facingCount>& m_geometry;
    int m_shapes;

    /// At these positions the piece is between the walls.
    ByFacing m_inside;
    /// At these positions it is also clear of the stack.
    ByFacing m_free;
    ByFacing m_reached;
    /// These positions were reached before the fill, so they need no rotation as the last move.
    ByFacing m_stepped;
    std::array<Spins, rules::facingCount> m_spinsOf;
};

} // namespace bot
