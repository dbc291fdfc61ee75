#include "console/commands/solve_command.hpp"

#include "bot/solver/solver.hpp"
#include "console/commands/progress_bar.hpp"
#include "console/commands/reports.hpp"
#include "notation/field_text.hpp"
#include "notation/notation.hpp"
#include "notation/queue_pattern.hpp"
#include "rules/rule_set/presets.hpp"

#include <fmt/format.h>

namespace console {
namespace {

/// A row that is full already counts as one of those to clear.
bot::Gaps gapsToFill(rules::Well& well, int rows) {
    const int height = well.stackHeight();
    if (height > rows) {
        throw std::runtime_error(
            fmt::format("the board is {} rows high, so --rows cannot be {}", height, rows));
    }
    well.removeFullRows();
    const bot::Gaps gaps = gapsOf(bot::Field(well), rows - (height - well.stackHeight()));
    if (bot::cellsIn(gaps) > 4 * bot::mostPiecesToSolve) {
        throw std::runtime_error(
            fmt::format("these rows have {} empty cells, and the solver fills at most {}",
                        bot::cellsIn(gaps), 4 * bot::mostPiecesToSolve));
    }
    return gaps;
}

/// This is four, unless the queue is too short for that and can fill fewer.
int usualRowsFor(const rules::Well& well, const notation::QueuePattern& pattern) {
    constexpr int usualRows = 4;
    const auto cellsInQueue = static_cast<int>(4 * pattern.queueAt(0).size());
    const auto cellsBelow = [&well](int rows) {
        return bot::cellsIn(gapsOf(bot::Field(well), rows));
    };
    if (well.stackHeight() >= usualRows || cellsBelow(usualRows) <= cellsInQueue) {
        return usualRows;
    }
    for (int rows = usualRows - 1; rows >= std::max(well.stackHeight(), 1); --rows) {
        if (cellsBelow(rows) % 4 == 0 && cellsBelow(rows) <= cellsInQueue) {
            return rows;
        }
    }
    return usualRows;
}

void warnIfHopeless(int cells, std::size_t pieces) {
    if (cells % 4 != 0) {
        complain(
            fmt::format("no queue can fill {} empty cells, since every piece has four", cells));
    } else if (static_cast<std::size_t>(cells) > 4 * pieces) {
        complain(
            fmt::format("these rows need {} pieces, and the queue has only {}", cells / 4, pieces));
    }
}

bot::SolverRules solverRulesFor(const SolveRequest& request) {
    constexpr std::size_t memoEntries = 1U << 21;
    bot::Freedom freedom = bot::freedomUnder(rules::modernRules);
    freedom.halfTurn = request.withHalfTurns;
    return {freedom, rules::standardWidth, !request.withoutHold, !request.withoutSoftDrop,
            memoEntries};
}

std::int64_t countSolved(bot::Solver& solver, bot::Gaps gaps,
                         const notation::QueuePattern& pattern) {
    ProgressBar bar;
    std::int64_t solved = 0;
    for (std::int64_t index = 0; index < pattern.count(); ++index) {
        solver.start(gaps, pattern.queueAt(index));
        bool isFinished = false;
        while (!isFinished) {
            isFinished = solver.work(bot::sliceFromNow());
            const double done = static_cast<double>(index) + solver.progress();
            if (!bar.proceeds(done / static_cast<double>(pattern.count()))) {
                throw std::runtime_error(
                    fmt::format("stopped after {} of {} queues, of which {} were solved", index,
                                pattern.count(), solved));
            }
        }
        solved += solver.isSolved() ? 1 : 0;
    }
    return solved;
}

} // namespace

void solve(const SolveRequest& request, Format format) {
    const notation::FieldText field = notation::fieldIn(request.board);
    if (!field.warning.empty()) {
        complain(field.warning);
    }
    if (!request.queue && !field.queue) {
        throw std::runtime_error(
            "--queue is required, unless the board's fumen has a pattern or a quiz");
    }
    const notation::QueuePattern pattern(request.queue ? *request.queue : field.queue.value());
    const int rows = request.rows.value_or(field.rows.value_or(usualRowsFor(field.well, pattern)));
    if (rows < 1 || rows > bot::mostRowsToSolve) {
        throw std::runtime_error(fmt::format("the board asks to clear {} rows; expected 1 to {}",
                                             rows, bot::mostRowsToSolve));
    }
    SolveResult result{.well = field.well, .queues = pattern.count()};
    const bot::Gaps gaps = gapsToFill(result.well, rows);
    warnIfHopeless(bot::cellsIn(gaps), pattern.queueAt(0).size());

    const bot::Clock::time_point start = bot::Clock::now();
    bot::Solver solver(solverRulesFor(request));
    result.solved = countSolved(solver, gaps, pattern);
    result.seconds = std::chrono::duration<double>(bot::Clock::now() - start).count();
    if (result.queues == 1 && result.solved == 1) {
        for (const bot::Placement& placement : solver.solution()) {
            result.solution.push_back(placement.piece);
        }
    }
    fmt::print("{}",
               format == Format::Json ? solveResultAsJson(result) : solveResultAsText(result));
}

} // namespace console
