#pragma once

#include "rules/board/well.hpp"

#include <functional>
#include <span>
#include <vector>

namespace bot {

/// One piece of a setup. Its cells are where they would be if no row were ever cleared, so rows
/// that are cleared before it comes may run through it.
struct Part {
    enum class Role : std::uint8_t {
        Needed,
        /// This is a place for a piece that comes too early to be held.
        Spare,
        /// This is a T that must spin in, once the rest is built.
        Spin,
    };

    rules::PieceKind kind;
    /// These are sorted from the floor.
    rules::PieceCells cells;
    Role role = Role::Needed;
};

/// Pieces that are to be put on a stack, in any order that works.
struct Setup {
    static constexpr std::size_t mostParts = 32;

    rules::Well stack{rules::standardWidth};
    std::vector<Part> parts{};

    /// Returns the stack with every part in its colour. Full rows are still there.
    [[nodiscard]] rules::Well picture() const;
};

Setup mirrored(const Setup& setup);

/// Returns the setup that these pieces make, played one after another. Throws
/// std::invalid_argument.
Setup setupOf(const rules::Well& stack, std::span<const rules::Piece> pieces);

/// Divides the coloured blocks of a picture into pieces, in every way. Its grey blocks are the
/// stack. Throws std::invalid_argument if there is no way.
std::vector<Setup> setupsIn(const rules::Well& picture);

/// So many of each kind of piece are on offer.
using PieceCounts = std::array<int, rules::pieceKindCount>;

/// Visits every way in which the pieces could fill the lowest rows, whether or not it can be built.
/// Throws std::invalid_argument if that takes too long.
void forEachFilling(const rules::Well& stack, int rows, const PieceCounts& counts,
                    const std::function<void(const Setup&)>& visit);

} // namespace bot
