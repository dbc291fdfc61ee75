#pragma once

#include "bot/moves/placements.hpp"

namespace bot {

/// Finds every place that a piece can reach, by a flood fill on bitboards.
///
/// One plane has the positions where the piece fits, in each facing, and another has those that it
/// has reached. Moving a whole plane left, right or down tries that step from every position at
/// once, and a rotation does the same with each kick in order. The fill alternates between steps
/// and rotations until it gains nothing, or until every resting place has been reached. That takes
/// a few passes over a few words, where a search would visit hundreds of positions one by one.
///
/// Without `Spins`, all that tells spins apart is compiled out.
template <int Words, bool Spins>
class Reach {
public:
    using Bits = Plane<Words>;

    /// With `fromSky`, the start is so far above the stack that the piece can come down anywhere,
    /// and the planes need only three rows above the stack.
    Reach(const Field& field, const rules::Piece& start, const Freedom& freedom, bool fromSky)
        : m_field(field), m_freedom(freedom), m_kind(start.kind),
          m_geometry((*freedom.geometries)[static_cast<int>(m_kind)]) {
        const Bits solid =
            Bits::ofRows([&field](int y) { return y < rules::wellRows ? field.row(y) : fullRow; });

        const Bits inside = Bits::repeating(m_geometry.betweenWalls[field.width()].lanes);
        Bits blocked{};
        for (const Offsets& cell : m_geometry.cells) {
            blocked |= solid.moved(cell);
        }
        m_free = inside - blocked;
        m_resting = m_free.lowest();
        if (fromSky) {
            m_reached = inside - blocked.withShadow();
        } else {
            Bits position{};
            position.add(static_cast<int>(start.facing), cornerOf(start));
            m_reached = position & m_free;
        }
        if constexpr (Spins) {
            findSpinCorners(Bits::ofColumns(field.columns()) - solid);
            m_spins.unspun = m_reached;
        }
        flood();
    }

    /// Returns where the piece can come to rest, with each set of cells only once.
    [[nodiscard]] Bits rests() const {
        const Bits rests = m_reached & m_resting;
        if (shapesOf(m_kind) == 1) {
            return rests & Bits::repeating(Lanes{all, 0, 0, 0});
        }
        if (shapesOf(m_kind) == 2) {
            // The opposite facing covers the same cells, so it adds only what the first missed.
            return rests - (rests.template turned<rules::halfTurn>() &
                            Bits::repeating(Lanes{0, 0, all, all}));
        }
        return rests;
    }

    /// The rests, by what a lock there counts as. A place may be in several.
    struct RestsBySpin {
        Bits fullSpins;
        Bits miniSpins;
        /// A piece that cannot move must have rotated to where it is, which some rules count as a
        /// mini spin.
        Bits immobile;
        Bits plain;
    };

    [[nodiscard]] RestsBySpin restsBySpin() const {
        const Bits spun = rests() & m_spins.cornered;
        // A cornered place is also a plain placement if the last move there can be a step.
        const Bits plain = rests() - (spun - m_spins.unspun - m_reached.stepped());
        Bits immobile{};
        if (m_freedom.spins == rules::SpinRule::AllMini) {
            immobile = plain - m_free.stepped() - m_spins.unspun;
        }
        return {.fullSpins = spun & ((m_spins.kicked & m_spins.pointed) | m_spins.lastKicked),
                .miniSpins = (spun & m_spins.kicked) - m_spins.pointed,
                .immobile = immobile,
                .plain = plain - immobile};
    }

private:
    static constexpr std::uint64_t all = ~std::uint64_t{0};

    /// These planes decide which kind of spin a T makes at each position.
    struct SpinPlanes {
        /// At least three corners of the T's box are filled.
        Bits cornered{};
        /// Both corners beside the T's point are filled.
        Bits pointed{};
        /// A rotation ends here by an ordinary kick, or by none.
        Bits kicked{};
        /// A rotation ends here by the kick that always makes a full spin.
        Bits lastKicked{};
        /// These positions were reached before the fill, so they need no rotation as the last move.
        Bits unspun{};
    };

    void findSpinCorners(const Bits& empty) {
        if (m_kind != rules::PieceKind::T) {
            return;
        }
        const auto filled = [&](int corner) {
            return Bits::ofColumns(fullRow) - empty.moved(m_geometry.boxCorners[corner]);
        };
        m_spins.pointed = filled(0) & filled(1);
        m_spins.cornered = (m_spins.pointed & (filled(2) | filled(3))) |
                           (filled(2) & filled(3) & (filled(0) | filled(1)));
    }

    /// Most of the time the sky leads to every resting place, and there is nothing to flood.
    [[nodiscard]] bool hasMoreToFind() const {
        Bits missing = m_resting - m_reached;
        if (shapesOf(m_kind) == 2) {
            missing -= m_reached.template turned<rules::halfTurn>();
        }
        if constexpr (Spins) {
            missing |= m_resting & m_spins.cornered;
        }
        return missing.any();
    }

    void flood() {
        // Two steps reach nearly every tuck, and cost less than asking whether they are needed.
        step();
        step();
        Bits alreadyRotated{};
        while (hasMoreToFind()) {
            const Bits fresh = m_reached - alreadyRotated;
            if (!fresh.any()) {
                return;
            }
            alreadyRotated = m_reached;
            if (shapesOf(m_kind) > 1) {
                rotateEveryWay(fresh);
            }
            shiftAndFall();
        }
    }

    void step() { m_reached |= m_reached.stepped() & m_free; }

    /// Spreads left, right and down for as long as that reaches anything new.
    void shiftAndFall() {
        Bits fresh = (m_reached.stepped() & m_free) - m_reached;
        while (fresh.any()) {
            m_reached |= fresh;
            fresh = (fresh.stepped() & m_free) - m_reached;
        }
    }

    void rotateEveryWay(const Bits& positions) {
        rotate<rules::clockwise>(positions);
        if (m_freedom.anticlockwise) {
            rotate<rules::anticlockwise>(positions);
        }
        if (m_freedom.halfTurn) {
            rotate<rules::halfTurn>(positions);
        }
    }

    /// Rotates the piece at every one of these positions. Each kick is tried only from the
    /// positions where all the kicks before it failed.
    template <int Quarters>
    void rotate(const Bits& positions) {
        Bits from = positions.template turned<Quarters>();
        tryKick<Quarters>(from, 0);
        if (m_freedom.rotation->mayKick != nullptr) [[unlikely]] {
            // Passing a copy lets the compiler keep `from` in registers.
            const Bits blocked = from;
            from = allowedToKick(blocked, Quarters);
        }
        for (int test = 1; test < m_geometry.kickCounts[Quarters]; ++test) {
            tryKick<Quarters>(from, test);
        }
    }

    /// Tries one kick from these positions, and leaves those where it failed.
    template <int Quarters>
    void tryKick(Bits& from, int test) {
        const Kick& kick = m_geometry.kicks[Quarters][test];
        const Bits arrived = from.moved(kick.there) & m_free;
        from -= m_free.moved(kick.back);
        m_reached |= arrived;
        if constexpr (Spins) {
            noteKick(arrived, Quarters, test);
        }
    }

    void noteKick(const Bits& arrived, int quarters, int test) {
        Lanes isFull{};
        for (int from = 0; from < rules::facingCount; ++from) {
            if (makesFullSpin(m_freedom.spins, static_cast<rules::Facing>(from), quarters, test)) {
                isFull[(from + quarters) % rules::facingCount] = all;
            }
        }
        m_spins.lastKicked |= arrived & Bits::repeating(isFull);
        m_spins.kicked |= arrived - Bits::repeating(isFull);
    }

    /// Few systems ever forbid a kick, so this asks about one position at a time. The positions are
    /// those before the rotation, in the lanes of the facings after it.
    [[nodiscard]] Bits allowedToKick(const Bits& blocked, int quarters) const {
        const rules::Well well = m_field.toWell();
        Bits allowed{};
        for (const rules::Piece& origin : m_geometry.origins) {
            const rules::Kicks kicks = m_freedom.rotation->kicks(m_kind, origin.facing, quarters);
            const rules::Piece rotated = origin.rotated(quarters).moved(kicks.offsets().front());
            const auto facing = static_cast<int>(rotated.facing);
            blocked.forEach(facing, Bits::rows, [&](rules::Cell corner) {
                if (m_freedom.rotation->mayKick(well, rotated.moved(corner))) {
                    allowed.add(facing, corner);
                }
            });
        }
        return allowed;
    }

    struct NoSpins {};

    const Field& m_field;
    const Freedom& m_freedom;
    rules::PieceKind m_kind;
    const Geometry& m_geometry;
    /// At these positions the piece is between the walls and clear of the stack.
    Bits m_free;
    Bits m_resting;
    Bits m_reached;
    std::conditional_t<Spins, SpinPlanes, NoSpins> m_spins;
};

} // namespace bot
