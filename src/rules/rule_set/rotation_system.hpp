#pragma once

#include "rules/board/piece.hpp"
#include "rules/board/well.hpp"

#include <array>
#include <cassert>
#include <span>
#include <string_view>

namespace rules {

// A rotation is given as a number of clockwise quarters.
inline constexpr int clockwise = 1;
inline constexpr int halfTurn = 2;
inline constexpr int anticlockwise = 3;

/// The offsets at which a rotated piece is tried, in order, until it fits.
class Kicks {
public:
    static constexpr int capacity = 6;

    constexpr void add(Cell offset) {
        assert(m_count < capacity);
        m_offsets[m_count] = offset;
        ++m_count;
    }
    [[nodiscard]] constexpr std::span<const Cell> offsets() const {
        return {m_offsets.data(), static_cast<std::size_t>(m_count)};
    }

private:
    std::array<Cell, capacity> m_offsets{};
    int m_count = 0;
};

/// How pieces enter the well and rotate in it.
///
/// A piece always has the four facings of its square box (see piece.hpp). A system whose pieces
/// rest elsewhere in the box, or have only two states, says so with its first kick.
struct RotationSystem {
    std::string_view name;
    /// The piece as it enters a well of ten columns, if the spawn row is 0.
    Piece (*spawn)(PieceKind kind);
    Kicks (*kicks)(PieceKind kind, Facing from, int quarters);
    /// If there is such a test, a piece that is blocked at its first offset must pass it to try the
    /// others.
    bool (*mayKick)(const Well& well, const Piece& blocked) = nullptr;
};

} // namespace rules
