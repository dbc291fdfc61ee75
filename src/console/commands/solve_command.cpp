#include "console/commands/solve_command.hpp"

#include "bot/solver/builder.hpp"
#include "bot/solver/solver.hpp"
#include "console/commands/json.hpp"
#include "console/commands/progress_bar.hpp"
#include "console/commands/reports.hpp"
#include "engine/sys/language.hpp"
#include "notation/field_text.hpp"
#include "notation/fumen.hpp"
#include "notation/notation.hpp"
#include "notation/queue_pattern.hpp"
#include "rules/rule_set/presets.hpp"

#include <fmt/format.h>

#include <atomic>
#include <bit>
#include <deque>
#include <list>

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

bot::SolverRules solverRulesFor(const QueueRequest& request) {
    // The threads share the memory between them.
    const std::size_t memoEntries =
        std::bit_floor((1U << 21) / std::min<unsigned>(request.threads, 16));
    bot::Freedom freedom = bot::freedomUnder(rules::modernRules);
    freedom.halfTurn = request.withHalfTurns;
    return {freedom, rules::standardWidth, !request.withoutHold, !request.withoutSoftDrop,
            memoEntries};
}

/// A test that takes long says how far it has come, and gives up when it is told to.
struct Watch {
    std::atomic<double> share = 0;
    std::atomic<bool> stops = false;
};

/// Says of one queue whether it works.
using QueueTest = std::function<bool(const bot::Queue& queue, Watch& watch)>;

/// Returns a 1 for each queue that passes. Each thread makes a test of its own, and takes runs of
/// neighbouring queues, since those have most in common.
std::vector<char> testQueues(const notation::QueuePattern& pattern, int threads,
                             const std::function<QueueTest()>& makeTest) {
    const std::int64_t count = pattern.count();
    const std::int64_t runs = std::min<std::int64_t>(count, 14 * threads);
    std::vector<char> passes(count);
    std::vector<QueueTest> tests(threads);
    std::atomic<std::int64_t> tested = 0;
    Watch watch;
    std::atomic<bool>& stops = watch.stops;
    const auto testRun = [&](std::size_t task, int thread) {
        const auto run = static_cast<std::int64_t>(task);
        if (!tests[thread]) {
            tests[thread] = makeTest();
        }
        for (std::int64_t index = count * run / runs; index < count * (run + 1) / runs && !stops;
             ++index) {
            passes[index] = tests[thread](pattern.queueAt(index), watch) ? 1 : 0;
            tested += stops ? 0 : 1;
        }
    };
    ProgressBar bar;
    engine::ParallelJob job(runs, testRun, threads);
    while (!job.isDone()) {
        job.takeFinished(bot::Clock::now() + std::chrono::milliseconds(50));
        stops = stops || !bar.proceeds((static_cast<double>(tested) + watch.share) /
                                       static_cast<double>(count));
    }
    if (stops) {
        throw std::runtime_error(
            fmt::format("stopped after {} of {} queues, of which {} were solved", tested.load(),
                        count, std::ranges::count(passes, 1)));
    }
    return passes;
}

/// The places of one solution serve many queues, and to try them costs far less than a search.
class ClearFinder {
public:
    ClearFinder(const rules::Well& well, bot::Gaps gaps, const bot::SolverRules& rules)
        : m_well(well), m_gaps(gaps), m_rules(rules), m_solver(rules) {}

    bool solves(const bot::Queue& queue, Watch& watch) {
        constexpr std::size_t mostKnown = 1000;
        const auto known = std::ranges::find_if(
            m_known, [&queue](bot::Builder& each) { return each.builds(queue); });
        if (known != m_known.end()) {
            m_known.splice(m_known.begin(), m_known, known);
            return true;
        }
        m_solver.start(m_gaps, queue);
        while (!m_solver.work(bot::sliceFromNow()) && !watch.stops) {
            watch.share = m_solver.progress();
        }
        if (m_solver.isSolved() && m_gaps != 0) {
            m_lastFound = m_solver.solution();
            m_known.emplace_front(std::vector{bot::setupOf(m_well, piecesOf(m_lastFound))},
                                  m_rules);
        }
        if (m_known.size() > mostKnown) {
            m_known.pop_back();
        }
        return m_solver.isSolved();
    }

    [[nodiscard]] const bot::Line& lastFound() const { return m_lastFound; }

private:
    rules::Well m_well;
    bot::Gaps m_gaps;
    bot::SolverRules m_rules;
    bot::Solver m_solver;
    /// The solution that served last comes first.
    std::list<bot::Builder> m_known;
    bot::Line m_lastFound;
};

QueueTest coverTest(const std::vector<bot::Setup>& setups, const bot::SolverRules& rules) {
    const auto builders = std::make_shared<std::deque<bot::Builder>>();
    for (const bot::Setup& setup : setups) {
        builders->emplace_back(std::vector{setup}, rules);
    }
    return [builders](const bot::Queue& queue, Watch& /*watch*/) {
        return std::ranges::any_of(
            *builders, [&queue](bot::Builder& builder) { return builder.builds(queue); });
    };
}

/// A fumen whose pages place pieces is one setup. Otherwise each page is a picture of one.
std::vector<bot::Setup> setupsInText(const std::string& text) {
    if (!notation::resemblesFumen(text)) {
        return bot::setupsIn(notation::fieldIn(text).well);
    }
    const notation::Fumen fumen = notation::fumenIn(text);
    if (!fumen.damage.empty()) {
        throw std::invalid_argument(fumen.damage);
    }
    if (const std::vector<rules::Piece> pieces = fumen.lockedPieces(); !pieces.empty()) {
        return {bot::setupOf(fumen.pages.front().well, pieces)};
    }
    std::vector<bot::Setup> setups;
    for (const notation::FumenPage& page : fumen.pages) {
        std::ranges::move(bot::setupsIn(page.well), std::back_inserter(setups));
    }
    return setups;
}

std::vector<bot::Solution> listSolutions(const SolveResult& result, int rows,
                                         const notation::QueuePattern& pattern,
                                         const std::vector<char>& passes,
                                         const SolveRequest& request) {
    std::vector<bot::Queue> solved;
    for (std::int64_t index = 0; index < pattern.count(); ++index) {
        if (passes[index] != 0) {
            solved.push_back(pattern.queueAt(index));
        }
    }
    ProgressBar bar;
    std::vector<bot::Solution> solutions =
        solutionsOf(result.well, rows, solved, solverRulesFor(request), request.threads,
                    [&bar](double share) { return bar.proceeds(share); });
    throwIfStopped();
    return solutions;
}

double secondsSince(bot::Clock::time_point start) {
    return std::chrono::duration<double>(bot::Clock::now() - start).count();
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
    const std::vector<char> passes = testQueues(pattern, request.threads, [&]() -> QueueTest {
        const auto finder =
            std::make_shared<ClearFinder>(result.well, gaps, solverRulesFor(request));
        return [finder, &result](const bot::Queue& queue, Watch& watch) {
            const bool solves = finder->solves(queue, watch);
            if (result.queues == 1) {
                result.solution = finder->lastFound();
            }
            return solves;
        };
    });
    result.solved = std::ranges::count(passes, 1);
    if (request.listsFailures) {
        std::vector<std::string>& failures = result.failures.emplace();
        for (std::int64_t index = 0; index < pattern.count(); ++index) {
            if (passes[index] == 0) {
                failures.push_back(notation::lettersOf(pattern.queueAt(index)));
            }
        }
    }
    if (request.listsSolutions) {
        result.solutions = listSolutions(result, bot::rowsIn(gaps), pattern, passes, request);
    }
    result.seconds = secondsSince(start);
    fmt::print("{}",
               format == Format::Json ? solveResultAsJson(result) : solveResultAsText(result));
}

void cover(const CoverRequest& request, Format format) {
    const notation::QueuePattern pattern(request.queue.value());
    std::vector<bot::Setup> setups;
    for (std::size_t index = 0; index < request.setups.size(); ++index) {
        try {
            for (const bot::Setup& setup : setupsInText(request.setups[index])) {
                setups.push_back(setup);
                if (request.withMirror) {
                    setups.push_back(mirrored(setup));
                }
            }
        } catch (const std::invalid_argument& wrong) {
            throw std::runtime_error(fmt::format("setup {}: {}", index + 1, wrong.what()));
        }
    }
    const bot::Clock::time_point start = bot::Clock::now();
    const std::int64_t built =
        std::ranges::count(testQueues(pattern, request.threads,
                                      [&] { return coverTest(setups, solverRulesFor(request)); }),
                           1);
    const double seconds = secondsSince(start);
    if (format == Format::Json) {
        fmt::print("{}",
                   lineOf({{"queues", pattern.count()}, {"built", built}, {"seconds", seconds}}));
    } else {
        fmt::print("{} of {} built ({:.2f}%) in {:.3f} s\n", engine::groupedDigits(built),
                   engine::counted(pattern.count(), "{} queue", "{} queues"),
                   100 * static_cast<double>(built) / static_cast<double>(pattern.count()),
                   seconds);
    }
}

} // namespace console
