#pragma once

#include "bot/search/situation.hpp"

#include <optional>
#include <string>
#include <vector>

namespace coach {

/// A way in which one placement is worse than another that anyone can check on the board.
struct Reason {
    /// What `played` and `better` count. Where several apply, the first is given.
    enum class Kind : std::uint8_t {
        /// Blocks in the column of the one deep gap, when the next piece is an I.
        BlocksWell,
        /// Empty cells that were open to the sky, and no longer are.
        Covers,
        /// Rows cleared.
        MissesClear,
        /// Blocks added above a cell that was covered already.
        Buries,
        /// Gaps one column wide and at least three rows deep.
        LeavesGaps,
        /// The height of the stack.
        Towers,
    };

    Kind kind;
    int played;
    int better;
    /// These are the cells to look at, on the board with the played piece and before any row
    /// clears.
    std::vector<rules::Cell> cells{};
};

std::optional<Reason> reasonAgainst(const rules::Piece& played, const rules::Piece& better,
                                    const bot::Situation& before);

/// Words a reason for the player: "covers 2 cells; this covers none".
std::string textOf(const Reason& reason);
/// Gives the name that a kind has in JSON.
std::string_view nameOf(Reason::Kind kind);

} // namespace coach
