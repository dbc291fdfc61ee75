#include "coach/analysis/outlook.hpp"

#include <algorithm>
#include <stdexcept>

namespace coach {

namespace {

constexpr std::size_t mostUnseen = 5;
constexpr std::size_t mostCasesOfKind = 8;
/// With more pieces to place than this, there are too many solutions to list.
constexpr int mostPiecesToList = 6;
constexpr std::int64_t mostSolverNodes = 3'000'000;

/// Adds every way to make the queue this long with the rest of a bag, and then with a new one.
void addContinuations(bot::Queue queue, bot::Queue bag, std::size_t length,
                      std::vector<bot::Queue>& queues) {
    if (queue.size() >= length) {
        queues.push_back(std::move(queue));
        return;
    }
    if (bag.empty()) {
        bag.assign(rules::allPieceKinds.begin(), rules::allPieceKinds.end());
    }
    queue.emplace_back();
    for (std::size_t index = 0; index < bag.size(); ++index) {
        bot::Queue rest = bag;
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(index));
        queue.back() = bag[index];
        addContinuations(queue, rest, length, queues);
    }
}

class Forecast {
public:
    Forecast(const bot::Situation& situation, const std::function<bool()>& proceeds)
        : m_situation(situation),
          m_proceeds(proceeds), m_rules{bot::freedomUnder(situation.rules), situation.field.width(),
                                        situation.rules.hasHold(), true, 1U << 17},
          m_solver(m_rules), m_seen(situation.piecesInView()) {
        for (int rows = std::max(situation.field.height(), 1); rows <= Outlook::mostRows; ++rows) {
            const int cells = bot::cellsIn(gapsOf(situation.field, rows));
            // Garbage would rise under any piece that does not clear a row.
            if (cells % 4 == 0 && (situation.incoming == 0 || cells == 4)) {
                m_heights.push_back(rows);
            }
        }
    }

    Outlook outlook(const std::optional<bot::Queue>& restOfBag) && {
        if (tryQueues({m_seen})) {
            m_outlook.isCertain = true;
            return m_outlook;
        }
        m_outlook = {};
        const std::size_t spare = m_rules.hasHold ? 1 : 0;
        std::erase_if(m_heights, [&](int rows) {
            const std::size_t length = piecesFor(rows) + spare;
            return length <= m_seen.size() || length > m_seen.size() + mostUnseen;
        });
        if (restOfBag && !m_heights.empty()) {
            std::vector<bot::Queue> queues;
            addContinuations(m_seen, *restOfBag, piecesFor(m_heights.back()) + spare, queues);
            rules::Random random(1);
            for (std::size_t count = queues.size(); count > 1; --count) {
                std::swap(queues[count - 1], queues[random.below(static_cast<int>(count))]);
            }
            tryQueues(queues);
        }
        return m_outlook;
    }

private:
    [[nodiscard]] int piecesFor(int rows) const {
        return bot::cellsIn(gapsOf(m_situation.field, rows)) / 4;
    }

    /// Returns the lowest height that the queue clears, or 0 if it clears none.
    int heightSolvedBy(const bot::Queue& queue) {
        for (const int rows : m_heights) {
            m_solver.start(gapsOf(m_situation.field, rows), queue);
            while (!m_solver.work(bot::sliceFromNow()) && m_proceeds()) {
            }
            m_nodes += m_solver.nodes();
            if (m_solver.isSolved()) {
                return rows;
            }
        }
        return 0;
    }

    [[nodiscard]] Outlook::Case caseOf(bot::Queue queue, bot::Line line,
                                       std::int64_t covers) const {
        if (m_situation.hold) {
            queue.erase(queue.begin() + 1);
        }
        return {std::move(queue), std::move(line), covers};
    }

    /// Returns whether any of them is solved.
    bool tryQueues(const std::vector<bot::Queue>& queues) {
        std::vector<Outlook::Case> failures;
        int lowestSolved = Outlook::mostRows;
        for (const bot::Queue& queue : queues) {
            if (m_nodes > mostSolverNodes || !m_proceeds()) {
                m_outlook.isSample = true;
                break;
            }
            ++m_outlook.queues;
            const int rows = heightSolvedBy(queue);
            if (rows > 0 && ++m_outlook.solved == 1) {
                m_outlook.cases.push_back(caseOf(queue, m_solver.solution(), 0));
            } else if (rows == 0 && failures.size() < mostCasesOfKind) {
                failures.push_back(caseOf(queue, {}, 0));
            }
            lowestSolved = rows > 0 ? std::min(lowestSolved, rows) : lowestSolved;
        }
        if (m_outlook.solved > 0 && !m_outlook.isSample &&
            piecesFor(lowestSolved) <= mostPiecesToList) {
            listSolutions(queues, lowestSolved);
        }
        std::ranges::move(failures, std::back_inserter(m_outlook.cases));
        return m_outlook.solved > 0;
    }

    void listSolutions(const std::vector<bot::Queue>& queues, int rows) try {
        std::vector<Outlook::Case> cases;
        for (const bot::Solution& solution :
             solutionsOf(m_situation.field.toWell(), rows, queues, m_rules, 1,
                         [this](double /*share*/) { return m_proceeds(); })) {
            if (cases.size() < mostCasesOfKind && (solution.adds > 0 || queues.size() == 1)) {
                cases.push_back(caseOf(queues[solution.queue], solution.line, solution.covers));
            }
        }
        m_outlook.cases = std::move(cases);
    } catch (const std::invalid_argument&) {
        return; // There are too many to list, so the one that the solver has found stands alone.
    }

    const bot::Situation& m_situation;
    const std::function<bool()>& m_proceeds;
    bot::SolverRules m_rules;
    bot::Solver m_solver;
    /// A held piece comes second, as the solver wants it.
    bot::Queue m_seen;
    std::vector<int> m_heights;
    std::int64_t m_nodes = 0;
    Outlook m_outlook;
};

} // namespace

Outlook outlookOf(const bot::Situation& situation, const std::optional<bot::Queue>& restOfBag,
                  const std::function<bool()>& proceeds) {
    return Forecast(situation, proceeds).outlook(restOfBag);
}

} // namespace coach
