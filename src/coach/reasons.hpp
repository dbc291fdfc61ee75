#pragma once

#include "bot/search/situation.hpp"
#include "rules/game/finesse.hpp"

#include <optional>
#include <string>
#include <vector>

namespace coach {

/// A way in which a placement is worse than another that anyone can check on the board.
struct Reason {
    /// What `played` and `better` count.
    enum class Kind : std::uint8_t {
        // These are about the shape of the stack.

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

        // These are about chances that were let go.

        /// The most rows that an I could reach and clear afterwards, at the game's speed.
        ShutsWell,

        /// Pieces until a perfect clear, or 0 where those in view allow none.
        MissesPerfectClear,
        /// Rows of garbage that rose, and rows that the better placement cancels.
        IgnoresGarbage,
        /// Rows cleared by a T-spin, at once.
        MissesSpin,
        /// Rows cleared by a T-spin with this T, later in the line.
        WastesT,
        /// Rows cleared.
        BreaksBackToBack,

        // These are about time, and their better placement is the same one.

        /// Presses that shift or rotate.
        Finesse,
        /// Milliseconds, against the player's median.
        Slow,
    };
    static constexpr int kindCount = static_cast<int>(Kind::Slow) + 1;

    Kind kind;
    int played;
    int better;
    /// These are the cells to look at, on the board with the played piece and before any row
    /// clears.
    std::vector<rules::Cell> cells{};
    /// A reason about time has the fewest keys, unless the piece was tucked or spun.
    std::vector<rules::FinesseKey> keys{};

    [[nodiscard]] bool isAboutShape() const { return kind < Kind::ShutsWell; }
    [[nodiscard]] bool isAboutTime() const { return kind >= Kind::Finesse; }
};

/// Compares what two placements do to the stack.
std::optional<Reason> reasonOfShape(const rules::Piece& played, const rules::Piece& better,
                                    const bot::Situation& before);

/// Where pieces fall too fast to go anywhere, finds a quad that one placement keeps in reach and
/// the other does not.
std::optional<Reason> reasonOfReadyWell(const rules::Piece& played, const rules::Piece& better,
                                        const bot::Situation& before);

/// Finds the attack that a line of play has and a placement gives up. `rowsRisen` is the garbage
/// that followed the placement.
std::optional<Reason> reasonOfChance(const bot::Placement& played, int rowsRisen,
                                     const bot::Line& better, const bot::Situation& before);

/// Adds up the attack of a line of play.
int attackOf(const bot::Line& line, const bot::Situation& before);

} // namespace coach
