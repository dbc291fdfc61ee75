#pragma once

#include "rules/board/well.hpp"

#include <array>
#include <string_view>

// A fumen code is "v115@" and then numbers in base 64, each with its lowest digit first. A page has
// three parts:
//
// - The field is run-length coded from the top left. Each run takes two digits, which hold its
//   length and how its blocks differ from the page before. The first page differs from an empty
//   field, so there the difference is the block itself.
// - The action takes three digits, which hold a piece, its facing, its cell and some flags.
// - The comment follows if a flag says so. It is percent-escaped, and has two digits of length and
//   then five digits for every four characters.
//
// The format has no place for a hold or a queue, so players put those in a "quiz" comment.
namespace notation::fumen {

inline constexpr std::string_view digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The index of each block here is fumen's number for it.
inline constexpr std::array blocks{rules::Block::Empty, rules::Block::I, rules::Block::L,
                                   rules::Block::O,     rules::Block::Z, rules::Block::T,
                                   rules::Block::J,     rules::Block::S, rules::Block::Garbage};

/// The index of each facing here is fumen's number for it.
inline constexpr std::array facings{rules::Facing::South, rules::Facing::East, rules::Facing::North,
                                    rules::Facing::West};

/// Fumen names a piece by one of its cells. This gives that cell's place in the piece's box.
constexpr rules::Cell anchorOf(rules::PieceKind kind, rules::Facing facing) {
    constexpr std::array<std::array<rules::Cell, rules::facingCount>, rules::pieceKindCount>
        anchors{{
            {{{1, 2}, {2, 2}, {1, 1}, {1, 2}}},
            {{{0, 1}, {0, 1}, {0, 1}, {0, 1}}},
            {{{1, 1}, {1, 1}, {1, 1}, {1, 1}}},
            {{{1, 1}, {1, 1}, {1, 1}, {1, 1}}},
            {{{1, 1}, {1, 1}, {1, 1}, {1, 1}}},
            {{{1, 2}, {2, 1}, {1, 1}, {1, 1}}},
            {{{1, 2}, {1, 1}, {1, 1}, {0, 1}}},
        }};
    return anchors[static_cast<int>(kind)][static_cast<int>(facing)];
}

/// A run holds a cell's difference from the page before, plus this.
inline constexpr int unchanged = 8;

/// A comment's characters are digits in this base, counted from the space.
inline constexpr int commentBase = 96;

// These are the flags of an action.
inline constexpr int raisesGarbage = 1;
inline constexpr int mirrors = 2;
inline constexpr int guidelineColours = 4;
inline constexpr int hasComment = 8;
inline constexpr int doesNotLock = 16;

/// The versions differ only in the height of the field.
struct Layout {
    int rows;

    /// The count includes a row of waiting garbage below the floor.
    [[nodiscard]] constexpr int cells() const { return (rows + 1) * rules::standardWidth; }
    /// An action packs one of 8 pieces, 4 facings and a cell, so its flags are multiples of this.
    [[nodiscard]] constexpr int actionsPerFlag() const { return 8 * 4 * cells(); }
    [[nodiscard]] constexpr int indexOf(rules::Cell cell) const {
        return (rows - 1 - cell.y) * rules::standardWidth + cell.x;
    }
    [[nodiscard]] constexpr rules::Cell cellAt(int index) const {
        return {index % rules::standardWidth, rows - 1 - index / rules::standardWidth};
    }
};

inline constexpr Layout version115{23};
inline constexpr Layout version110{21};

} // namespace notation::fumen
