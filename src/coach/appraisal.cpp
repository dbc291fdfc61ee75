#include "coach/appraisal.hpp"

#include "bot/levels.hpp"

namespace coach {
namespace {

constexpr Cost leastCriticised = 60;

/// Below this loss, no fact makes a placement a fault.
constexpr Cost leastLoss = 10;

/// No placement that lets the game go on costs more than this.
constexpr Cost mostSurvivable = 900;
constexpr Cost fatalCost = 2000;

/// A placement that loses no more than this, and that no fact speaks against, is as good as the
/// best.
constexpr Cost equallyGood = 50;

constexpr int ownWidth = 24;
constexpr int widerOwnWidth = 200;
constexpr bot::Effort stackersEffort{3, 16};

/// The result is empty unless the search followed the placement to its full depth.
std::optional<int> valueIn(const bot::Search& search, const bot::Placement& placement) {
    for (const bot::Search::Choice& choice : search.choices()) {
        if (choice.placement == placement && choice.depth == search.depth()) {
            return choice.value;
        }
    }
    return std::nullopt;
}

/// Where a game has to be dug out or survived, or pieces fall too fast, there is only one way.
bool allowsStacking(const rules::Game& game) {
    const bool hasGarbage = game.goal().garbageRows > 0 || game.rules().garbage.riseInterval > 0;
    return !hasGarbage && !game.countsFrames() && !game.rules().hasResidue;
}

/// Players mind some facts more than the search does, which expects another chance to come, and
/// needs no time to tuck a piece under a roof.
Cost surchargeOn(const Reason& reason) {
    constexpr Cost onChance = 45;
    constexpr Cost onCoveredCell = 25;
    if (reason.kind == Reason::Kind::Covers) {
        return onCoveredCell * (reason.played - reason.better);
    }
    return reason.isAboutShape() ? 0 : onChance;
}

/// A line is shown up to its last clear, since what follows that proves nothing.
bot::Line shortened(bot::Line line, bot::Field field) {
    std::size_t length = std::min<std::size_t>(line.size(), 3);
    for (std::size_t index = 0; index < line.size(); ++index) {
        if (field.lock(line[index].piece) > 0) {
            length = std::max(length, index + 1);
        }
    }
    line.resize(length);
    return line;
}

bot::Search searched(const bot::Situation& situation, const bot::Weights& weights,
                     bot::Effort effort, std::optional<bot::Placement> only = std::nullopt) {
    bot::Search search(situation, weights, effort, only);
    search.work();
    return search;
}

class Appraisal {
public:
    Appraisal(std::span<const Turn> turns, Payoff payoff)
        : m_turns(turns), m_game(turns.front().before),
          m_situation(bot::situationOf(m_game)), m_played{turns.front().lock.piece,
                                                          turns.front().lock.spin},
          m_payoff(payoff), m_adviser(m_game) {}

    Verdict verdict() && {
        m_adviser.work();
        if (!m_adviser.perfectClear().empty()) {
            judgePerfectClear();
            return m_verdict;
        }
        judgeLines();
        if (!m_verdict.criticism) {
            noteSpinLetGo();
        }
        // Where no fact tells two placements apart, they differ mostly in the bot's own taste.
        if (!m_verdict.criticism) {
            m_verdict.loss = std::max(m_verdict.loss - equallyGood, 0) / 2;
        }
        return m_verdict;
    }

private:
    void judgePerfectClear() {
        const std::span<const bot::Placement> line = m_adviser.perfectClear();
        const bot::Situation after = m_situation.after(m_played);
        if (after.queue.empty()) {
            return;
        }
        bot::PerfectClearSearch own(after, bot::mostPiecesToSolve);
        own.work();
        if (own.line().empty() && bot::isWithinHumanReach(m_game, line.front())) {
            // The longer a perfect clear is, the more forgivable it is to miss it.
            const auto pieces = static_cast<int>(line.size());
            const Cost cost = mostSurvivable - 100 * pieces;
            m_verdict = {cost, Criticism{cost,
                                         {Reason::Kind::MissesPerfectClear, 0, pieces},
                                         {line.begin(), line.end()}}};
        }
    }

    void judgeLines() {
        const std::vector<bot::Search::Choice> choices = m_adviser.search().choices();
        m_ownValue = valueIn(m_adviser.search(), m_played);
        if (choices.empty() || costAgainst(choices.front()) < leastLoss) {
            return;
        }
        compareWithOwnLine(ownWidth);
        const std::optional<Criticism>& criticism = m_verdict.criticism;
        const bool doubtsShape =
            criticism ? criticism->reason.isAboutShape() : m_verdict.loss >= leastCriticised;
        if (doubtsShape && m_verdict.loss < fatalCost && allowsStacking(m_game)) {
            const bool wasCriticised = criticism.has_value();
            askStacker();
            if (!wasCriticised) {
                return;
            }
        }
        if (criticism) {
            compareWithOwnLine(widerOwnWidth);
        }
    }

    [[nodiscard]] Cost costAgainst(const bot::Search::Choice& choice) const {
        return m_ownValue ? costOf(choice.value - *m_ownValue, bot::weightsFor(m_game)) : fatalCost;
    }

    /// Searches from the placement, and sets the verdict by the best line that is now known from
    /// it.
    void compareWithOwnLine(int width) {
        const bot::Search& advice = m_adviser.search();
        const bot::Search own =
            searched(m_situation, bot::weightsFor(m_game), {advice.depth(), width}, m_played);
        m_ownValue = std::max(m_ownValue, valueIn(own, m_played));
        m_verdict = {};
        std::vector<Criticism> criticisms;
        for (const bot::Search::Choice& choice : advice.choices()) {
            const Cost cost = costAgainst(choice);
            if (choice.depth < advice.depth() || cost < leastLoss) {
                break;
            }
            m_verdict.loss = std::max(m_verdict.loss, cost);
            const bot::Line line = advice.lineOf(choice);
            const std::optional<Reason> reason = reasonFor(line);
            if (reason && cost + surchargeOn(*reason) >= leastCriticised) {
                criticisms.push_back(
                    {cost + surchargeOn(*reason), *reason, shortened(line, m_situation.field)});
            }
        }
        // A chance that is there at once is the plainest lesson, even if a subtler line is worth
        // more.
        std::stable_partition(criticisms.begin(), criticisms.end(), [](const Criticism& criticism) {
            return criticism.reason.kind == Reason::Kind::IgnoresGarbage ||
                   criticism.reason.kind == Reason::Kind::MissesSpin;
        });
        constexpr std::size_t mostRehearsals = 4;
        for (const Criticism& criticism :
             std::span(criticisms).first(std::min(criticisms.size(), mostRehearsals))) {
            if (bot::isWithinHumanReach(m_game, criticism.line.front())) {
                m_verdict.criticism = criticism;
                return;
            }
        }
    }

    void askStacker() {
        const bot::Search stacker = searched(m_situation, bot::stacking, stackersEffort);
        const std::vector<bot::Search::Choice> choices = stacker.choices();
        const std::optional<int> own =
            valueIn(searched(m_situation, bot::stacking, stackersEffort, m_played), m_played);
        const Cost loss = own && !choices.empty()
                              ? costOf(choices.front().value - *own, bot::stacking)
                              : fatalCost;
        std::optional<Criticism>& criticism = m_verdict.criticism;
        if (!criticism && loss >= leastCriticised && !choices.empty()) {
            // The adviser's own lines may all build roofs, which no fact can show to be better.
            const bot::Line line = stacker.lineOf(choices.front());
            const std::optional<Reason> reason = reasonFor(line);
            if (reason && bot::isWithinHumanReach(m_game, line.front())) {
                criticism = {m_verdict.loss, *reason, shortened(line, m_situation.field)};
            }
        } else if (loss + (criticism ? surchargeOn(criticism->reason) : 0) < leastCriticised) {
            criticism.reset();
            // Where attack is the goal, a sound shape does not make up for the attack that was
            // lost.
            if (!paysForAttack(m_game)) {
                m_verdict.loss = loss;
            }
        }
    }

    /// To spend the T beside a slot that is ready is a fault even if another T is near enough to
    /// make up.
    void noteSpinLetGo() {
        if (!paysForAttack(m_game) || m_played.piece.kind != rules::PieceKind::T ||
            m_played.spin != rules::Spin::None) {
            return;
        }
        for (const bot::Search::Choice& choice : m_adviser.search().choices()) {
            const int rows = bot::Field(m_situation.field).lock(choice.placement.piece);
            if (choice.placement.spin == rules::Spin::Full && rows >= 2 &&
                bot::isWithinHumanReach(m_game, choice.placement)) {
                m_verdict.criticism = {
                    std::max(m_verdict.loss, leastCriticised),
                    {Reason::Kind::MissesSpin, 0, rows},
                    shortened(m_adviser.search().lineOf(choice), m_situation.field)};
                return;
            }
        }
    }

    /// Whether good players give up this chance too, or the player made up for it.
    [[nodiscard]] bool isExcused(const Reason& chance, const bot::Line& line) const {
        const Turn& turn = m_turns.front();
        if (chance.kind == Reason::Kind::BreaksBackToBack) {
            // A chain of one clear is worth a row at most.
            const bool isShort = m_game.flags().contested &&
                                 m_game.rules().attackRule == rules::AttackRule::Multiplied &&
                                 m_game.streaks().backToBacks == 0;
            if (isShort || turn.lock.cleared.garbageRows() > 0) {
                return true;
            }
        }
        if (!m_game.flags().contested || chance.kind == Reason::Kind::IgnoresGarbage) {
            return false;
        }
        // With another T in view, the spin is only put off.
        if (chance.kind == Reason::Kind::WastesT &&
            std::ranges::count(m_situation.queue, rules::PieceKind::T) +
                    (m_situation.hold == rules::PieceKind::T ? 1 : 0) >
                1) {
            return true;
        }
        int lead = 0;
        for (const Turn& played : m_turns.first(std::min(m_turns.size(), line.size()))) {
            lead += played.lock.attack;
        }
        return lead >= attackOf(line, m_situation);
    }

    [[nodiscard]] std::optional<Reason> reasonFor(const bot::Line& line) const {
        if (paysForAttack(m_game)) {
            std::optional<Reason> chance =
                reasonOfChance(m_played, m_turns.front().rowsRisen(), line, m_situation);
            if (chance && !isExcused(*chance, line)) {
                return chance;
            }
        }
        if (std::optional<Reason> well =
                reasonOfReadyWell(m_played.piece, line.front().piece, m_situation)) {
            return well;
        }
        std::optional<Reason> shape =
            reasonOfShape(m_played.piece, line.front().piece, m_situation);
        if (!shape || m_payoff == Payoff::Shape) {
            return std::nullopt;
        }
        // In a race for lines, the rows may be cleared at any time, and only a hole costs pieces.
        const bool isRaceForLines = m_game.mode().isRace() && m_game.goal().lines > 0;
        const bool makesHole =
            shape->kind == Reason::Kind::Covers || shape->kind == Reason::Kind::BlocksWell;
        return isRaceForLines && !makesHole ? std::nullopt : shape;
    }

    std::span<const Turn> m_turns;
    const rules::Game& m_game;
    bot::Situation m_situation;
    bot::Placement m_played;
    Payoff m_payoff;
    Adviser m_adviser;
    /// This is the value of the best line so far that begins with the placement.
    std::optional<int> m_ownValue;
    Verdict m_verdict;
};

} // namespace

Cost costOf(int value, const bot::Weights& weights) {
    using enum bot::Term;
    const int priceOfHole =
        -(weights[Cavities] + weights[RowsWithHoles] + weights[BlocksOverHoles] +
          2 * (weights[RowTransitions] + weights[ColumnTransitions]));
    return static_cast<Cost>(
        std::clamp<std::int64_t>(std::int64_t{value} * 100 / priceOfHole, 0, mostSurvivable));
}

Verdict appraise(std::span<const Turn> turns, Payoff payoff) {
    return payoff == Payoff::Setup ? Verdict{} : Appraisal(turns, payoff).verdict();
}

} // namespace coach
