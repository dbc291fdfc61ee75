#pragma once

#include "rules/rule_set/randomiser.hpp"

#include <algorithm>
#include <span>
#include <utility>

/// Every randomiser that a rule set can have.
namespace rules {

/// Every piece is equally likely, whatever came before it.
inline constexpr Randomiser uniformRandomiser{
    .name = "uniform",
    .draw =
        [](RandomiserState& state) {
            // It is a bag that is always full, and the hashes in replays include that count.
            state.count = pieceKindCount;
            return state.pieces[state.random.below(state.count)];
        },
};

/// Deals all seven pieces in a random order, and then all seven again. The first `count` of the
/// state's pieces are those that are still in the bag.
inline constexpr Randomiser bagRandomiser{
    .name = "bag",
    .draw =
        [](RandomiserState& state) {
            if (state.count == 0) {
                state.count = pieceKindCount;
            }
            const int place = state.random.below(state.count);
            --state.count;
            std::swap(state.pieces[place], state.pieces[state.count]);
            return state.pieces[state.count];
        },
};

/// Deals bags that are shuffled by Lehmer's generator, so that a seed gives the pieces that league
/// players know for it. The last `count` of the state's pieces are those still in the bag.
inline constexpr Randomiser lehmerBagRandomiser{
    .name = "lehmer-bag",
    .draw =
        [](RandomiserState& state) {
            using enum PieceKind;
            constexpr std::uint64_t modulus = 2'147'483'647;
            if (state.count == 0) {
                state.pieces = {Z, L, O, S, I, J, T};
                state.count = pieceKindCount;
                // The generator would never leave 0.
                std::uint64_t value =
                    state.word % modulus == 0 ? modulus - 1 : state.word % modulus;
                for (std::size_t last = pieceKindCount - 1; last > 0; --last) {
                    value = value * 16'807 % modulus;
                    std::swap(state.pieces[last],
                              state.pieces[(value - 1) * (last + 1) / (modulus - 1)]);
                }
                state.word = static_cast<std::uint32_t>(value);
            }
            --state.count;
            return state.pieces[pieceKindCount - 1 - state.count];
        },
    .hasGenerator = true,
};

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

namespace reroll {

/// This is one step of the console's shift register, whose period is 32,767.
constexpr std::uint32_t stepped(std::uint32_t word) {
    return word >> 1 | ((word >> 1 ^ word >> 9) & 1) << 15;
}

inline constexpr std::uint32_t firstWord = 0x8988;

/// Deals from the register as it stands. The count is of the pieces dealt, and the first of the
/// state's pieces is the last of those.
constexpr PieceKind deal(RandomiserState& state) {
    using enum PieceKind;
    constexpr std::array order{T, J, Z, O, S, L, I};
    // The second roll adds a number for the last piece. These are in the order of PieceKind.
    constexpr std::array<std::uint32_t, pieceKindCount> ids{18, 10, 2, 7, 14, 11, 8};
    const bool hasLast = state.count > 0;
    const PieceKind last = state.pieces.front();
    ++state.count;
    std::uint32_t index = ((state.word >> 8) + state.count) % 8;
    if (index == pieceKindCount || (hasLast && order[index] == last)) {
        state.word = stepped(state.word);
        index =
            ((state.word >> 8) % 8 + (hasLast ? ids[static_cast<int>(last)] : 0)) % pieceKindCount;
    }
    state.pieces.front() = order[index];
    return order[index];
}

/// The console steps its register in every frame, so the player's timing decides the pieces. Here
/// the seed decides how many steps lie between two deals. The odds are the same, and a seed always
/// deals the same pieces.
constexpr PieceKind draw(RandomiserState& state) {
    if (state.count == 0) {
        state.word = firstWord;
    }
    for (int steps = 16 + state.random.below(256); steps > 0; --steps) {
        state.word = stepped(state.word);
    }
    return deal(state);
}

} // namespace reroll

/// Rolls a second time if the first roll would repeat the last piece.
inline constexpr Randomiser rerollRandomiser{
    .name = "reroll", .draw = reroll::draw, .hasGenerator = true};

} // namespace rules
