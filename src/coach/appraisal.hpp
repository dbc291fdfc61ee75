#pragma once

#include "coach/adviser.hpp"
#include "coach/payoff.hpp"
#include "coach/reasons.hpp"

namespace coach {

/// A cost of 100 is as bad as one sealed hole.
using Cost = int;

struct Criticism {
    Cost cost;
    Reason reason;
    /// The better placement, and what follows it. It may begin with the piece that a hold gives.
    bot::Line line;
};

/// Judges one placement, a slice of work at a time.
///
/// The adviser's best line is compared with the best one that begins with the player's placement,
/// and the difference is the loss. A loss is criticised only if it is large, if a fact on the board
/// explains it, and if the better placement could have been reached at a human tempo. Two more
/// searches then try to clear the player: a wider one from the placement, and one that asks whether
/// somebody who simply stacks for quads would mind its shape.
class Appraisal {
public:
    /// The game is as the turn's piece came into play, and its situation must offer that piece.
    Appraisal(const rules::Game& game, const Turn& turn, Payoff payoff);

    /// Returns whether it has finished.
    bool work(bot::Deadline deadline = bot::noDeadline);

    [[nodiscard]] Cost loss() const { return m_loss; }
    [[nodiscard]] const std::optional<Criticism>& criticism() const { return m_criticism; }

private:
    enum class Stage : std::uint8_t {
        Advice,
        OwnPerfectClear,
        OwnLine,
        StackersView,
        WiderOwnLine,
        Finished
    };

    /// Returns whether the work of this stage is done.
    bool workOnStage(bot::Deadline deadline);
    Stage afterAdvice();
    Stage afterOwnPerfectClear();
    Stage afterOwnLine();
    Stage afterStackersView();
    Stage searchOwnLine(Stage stage, int width);

    /// Sets the loss and the criticism, given the choices of a search that tried the placement.
    void compareWith(const bot::Search& own);
    void noteSpinLetGo();

    [[nodiscard]] std::optional<Reason> reasonFor(const bot::Line& line) const;

    rules::Game m_game;
    bot::Situation m_situation;
    bot::Placement m_played;
    int m_rowsRisen;
    bool m_hasDug;
    Payoff m_payoff;

    Stage m_stage = Stage::Advice;
    Adviser m_adviser;
    std::optional<bot::PerfectClearSearch> m_ownPerfectClear;
    std::optional<bot::Search> m_ownLine;
    std::optional<bot::Search> m_stackersLine;
    /// This is the value of the best line so far that begins with the placement.
    std::optional<int> m_ownValue;

    Cost m_loss = 0;
    std::optional<Criticism> m_criticism;
};

} // namespace coach
