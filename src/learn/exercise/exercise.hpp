#pragma once

#include "learn/exercise/goal.hpp"
#include "notation/fumen.hpp"
#include "rules/game/events.hpp"
#include "rules/spec/game_spec.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace learn {

/// A position, a few pieces and a goal. Lessons, puzzles, opener drills and mistakes to revisit are
/// all played as one of these.
struct Exercise {
    std::string id{};
    std::string course{};

    /// The title and the text are printable, and are translated where they are shown.
    std::string title{};
    std::string text{};

    const rules::RuleSet* rules = &rules::modernRules;
    rules::Well well{rules::standardWidth};
    std::optional<rules::PieceKind> hold{};

    /// The piece in play comes first. No other pieces are dealt.
    std::vector<rules::PieceKind> queue{};

    Goal goal{};
    bot::Line solution{};

    /// How strongly the solution is outlined, from 0 to 1. At 0 its keys are hidden too.
    float guidance = 1;

    [[nodiscard]] bool isGuidedLesson() const { return !course.empty() && guidance > 0; }
    /// Returns a game without gravity, in which only a hard drop locks a piece.
    [[nodiscard]] rules::GameSpec spec() const;

    /// Lists the pieces so that, with a hold, either of the first two can be played next.
    [[nodiscard]] std::vector<rules::PieceKind> pieces() const;

    /// A goal that lasts to the end takes as many pieces as the solution. Any other may use all.
    [[nodiscard]] bool lastsToEnd() const;
    [[nodiscard]] int pieceLimit() const;
};

/// Returns the placements of the solution that are still to make before its next clear, that one
/// included. Those before a clear may be made in any order. There is no result if the pieces have
/// left the solution.
std::optional<bot::Line> outlinesAfter(const Exercise& exercise,
                                       std::span<const rules::Locked> locks);

/// Writes the solution with one piece on each page. Throws std::invalid_argument.
std::string fumenOfSolution(const Exercise& exercise);

/// Makes a guided setup of the pages from `first` on, as far as each follows from the one before.
/// Throws std::invalid_argument, with a sentence for the player.
Exercise exerciseOfPages(const notation::Fumen& fumen, std::size_t first);

} // namespace learn
