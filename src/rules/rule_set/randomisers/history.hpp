#pragma once

#include "rules/rule_set/randomiser.hpp"

#include <algorithm>
#include <span>

namespace rules {

namespace history {

inline constexpr int length = 4;

/// The generator is the arcade's, so a seed gives the pieces that its players know for it.
constexpr PieceKind roll(std::uint32_t& word) {
    using enum PieceKind;
    constexpr std::array order{I, Z, S, J, L, O, T};
    word = word * 0x41C6'4E6D + 12'345;
    return order[(word >> 10) % 32'768 % pieceKindCount];
}

/// The first piece is never one that forces an overhang, nor an O.
constexpr PieceKind rollFirst(std::uint32_t& word) {
    PieceKind kind = roll(word);
    while (kind == PieceKind::S || kind == PieceKind::Z || kind == PieceKind::O) {
        kind = roll(word);
    }
    return kind;
}

/// The first four of the state's pieces are the history, and its count is 1 once there is one.
constexpr PieceKind draw(RandomiserState& state) {
    const std::span remembered = std::span(state.pieces).first(length);
    PieceKind kind = PieceKind::Z;
    if (state.count == 0) {
        state.pieces.fill(PieceKind::Z);
        state.count = 1;
        kind = rollFirst(state.word);
    } else {
        for (int tries = 0; tries < 3; ++tries) {
            kind = roll(state.word);
            if (std::ranges::count(remembered, kind) == 0) {
                break;
            }
            // The original rolls again at once, and only the last of these rolls is ever dealt.
            kind = roll(state.word);
        }
    }
    std::shift_right(remembered.begin(), remembered.end(), 1);
    state.pieces.front() = kind;
    return kind;
}

} // namespace history

/// Tries up to four times for a piece that is not among the last four.
inline constexpr Randomiser historyRandomiser{
    .name = "history", .draw = history::draw, .hasGenerator = true};

} // namespace rules
