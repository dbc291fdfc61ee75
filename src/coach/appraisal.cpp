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

constexpr int ownWidth = 40;
constexpr int widerOwnWidth = 240;
constexpr bot::Effort stackersEffort{3, 16};

Cost costOf(int value, const bot::Weights& weights) {
    using enum bot::Term;
    const int priceOfHole =
        -(weights[Cavities] + weights[RowsWithHoles] + weights[BlocksOverHoles] +
          2 * (weights[RowTransitions] + weights[ColumnTransitions]));
    return static_cast<Cost>(
        std::clamp<std::int64_t>(std::int64_t{value} * 100 / priceOfHole, 0, mostSurvivable));
}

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

} // namespace

Appraisal::Appraisal(const rules::Game& game, const Turn& turn, Payoff payoff)
    : m_game(game), m_situation(bot::situationOf(game)), m_played{turn.lock.piece, turn.lock.spin},
      m_rowsRisen(turn.rowsRisen()), m_hasDug(turn.lock.cleared.garbageRows() > 0),
      m_payoff(payoff), m_stage(payoff == Payoff::Setup ? Stage::Finished : Stage::Advice),
      m_adviser(game) {}

bool Appraisal::work(bot::Deadline deadline) {
    while (m_stage != Stage::Finished && workOnStage(deadline)) {
        switch (m_stage) {
        case Stage::Advice: m_stage = afterAdvice(); break;
        case Stage::OwnPerfectClear: m_stage = afterOwnPerfectClear(); break;
        case Stage::OwnLine: m_stage = afterOwnLine(); break;
        case Stage::StackersView: m_stage = afterStackersView(); break;
        default: compareWith(m_ownLine.value()); m_stage = Stage::Finished;
        }
        if (m_stage == Stage::Finished && !m_criticism) {
            noteSpinLetGo();
        }
    }
    return m_stage == Stage::Finished;
}

bool Appraisal::workOnStage(bot::Deadline deadline) {
    if (bot::hasCome(deadline)) {
        return false;
    }
    switch (m_stage) {
    case Stage::Advice: return m_adviser.work(deadline);
    case Stage::OwnPerfectClear: return m_ownPerfectClear.value().work(deadline);
    case Stage::StackersView:
        return m_stackersLine.value().work(deadline) && m_ownLine.value().work(deadline);
    default: return m_ownLine.value().work(deadline);
    }
}

Appraisal::Stage Appraisal::afterAdvice() {
    if (!m_adviser.perfectClear().empty()) {
        bot::Situation after = m_situation.after(m_played);
        if (after.queue.empty()) {
            return Stage::Finished;
        }
        m_ownPerfectClear.emplace(after, bot::mostPiecesToSolve);
        return Stage::OwnPerfectClear;
    }
    compareWith(m_adviser.search());
    return m_loss == 0 ? Stage::Finished : searchOwnLine(Stage::OwnLine, ownWidth);
}

Appraisal::Stage Appraisal::afterOwnPerfectClear() {
    const std::span<const bot::Placement> line = m_adviser.perfectClear();
    if (m_ownPerfectClear.value().line().empty() && bot::isWithinHumanReach(m_game, line.front())) {
        // The longer a perfect clear is, the more forgivable it is to miss it.
        const auto pieces = static_cast<int>(line.size());
        m_loss = mostSurvivable - 100 * pieces;
        m_criticism = {
            m_loss, {Reason::Kind::MissesPerfectClear, 0, pieces}, {line.begin(), line.end()}};
    }
    return Stage::Finished;
}

Appraisal::Stage Appraisal::afterOwnLine() {
    compareWith(m_ownLine.value());
    const bool doubtsShape =
        m_criticism ? m_criticism->reason.isAboutShape() : m_loss >= leastCriticised;
    if (doubtsShape && m_loss < fatalCost && allowsStacking(m_game)) {
        m_stackersLine.emplace(m_situation, bot::stacking, stackersEffort);
        m_ownLine.emplace(m_situation, bot::stacking, stackersEffort, m_played);
        return Stage::StackersView;
    }
    return m_criticism ? searchOwnLine(Stage::WiderOwnLine, widerOwnWidth) : Stage::Finished;
}

Appraisal::Stage Appraisal::afterStackersView() {
    const std::vector<bot::Search::Choice> choices = m_stackersLine.value().choices();
    const std::optional<int> own = valueIn(m_ownLine.value(), m_played);
    const Cost loss =
        own && !choices.empty() ? costOf(choices.front().value - *own, bot::stacking) : fatalCost;
    if (!m_criticism && loss >= leastCriticised && !choices.empty()) {
        // The adviser's own lines may all build roofs, which no fact can show to be better.
        const bot::Line line = m_stackersLine.value().lineOf(choices.front());
        const std::optional<Reason> reason = reasonFor(line);
        if (reason && bot::isWithinHumanReach(m_game, line.front())) {
            m_criticism = {m_loss, *reason, shortened(line, m_situation.field)};
        }
        return Stage::Finished;
    }
    if (loss + (m_criticism ? surchargeOn(m_criticism->reason) : 0) < leastCriticised) {
        m_criticism.reset();
        // Where attack is the goal, a sound shape does not make up for the attack that was lost.
        if (!paysForAttack(m_game)) {
            m_loss = loss;
        }
    }
    return m_criticism ? searchOwnLine(Stage::WiderOwnLine, widerOwnWidth) : Stage::Finished;
}

Appraisal::Stage Appraisal::searchOwnLine(Stage stage, int width) {
    m_ownLine.emplace(m_situation, bot::weightsFor(m_game),
                      bot::Effort{m_adviser.search().depth(), width}, m_played);
    return stage;
}

void Appraisal::compareWith(const bot::Search& own) {
    m_ownValue = std::max(m_ownValue, valueIn(own, m_played));
    m_loss = 0;
    m_criticism.reset();
    const bot::Search& advice = m_adviser.search();
    std::vector<Criticism> criticisms;
    for (const bot::Search::Choice& choice : advice.choices()) {
        if (choice.depth < advice.depth()) {
            break;
        }
        const Cost cost =
            m_ownValue ? costOf(choice.value - *m_ownValue, bot::weightsFor(m_game)) : fatalCost;
        m_loss = std::max(m_loss, cost);
        // The first comparison only says whether the placement needs a search of its own.
        if (cost < leastLoss || m_stage == Stage::Advice) {
            break;
        }
        const bot::Line line = advice.lineOf(choice);
        const std::optional<Reason> reason = reasonFor(line);
        if (reason && cost + surchargeOn(*reason) >= leastCriticised) {
            criticisms.push_back(
                {cost + surchargeOn(*reason), *reason, shortened(line, m_situation.field)});
        }
    }

    // A chance that is there at once is the plainest lesson, even if a subtler line is worth more.
    std::stable_partition(criticisms.begin(), criticisms.end(), [](const Criticism& criticism) {
        return criticism.reason.kind == Reason::Kind::IgnoresGarbage ||
               criticism.reason.kind == Reason::Kind::MissesSpin;
    });
    constexpr std::size_t mostRehearsals = 4;
    for (const Criticism& criticism :
         std::span(criticisms).first(std::min(criticisms.size(), mostRehearsals))) {
        if (bot::isWithinHumanReach(m_game, criticism.line.front())) {
            m_criticism = criticism;
            return;
        }
    }
}

/// To spend the T beside a slot that is ready is a fault even if another T is near enough to make
/// up.
void Appraisal::noteSpinLetGo() {
    if (!paysForAttack(m_game) || m_played.piece.kind != rules::PieceKind::T ||
        m_played.spin != rules::Spin::None) {
        return;
    }
    for (const bot::Search::Choice& choice : m_adviser.search().choices()) {
        const int rows = bot::Field(m_situation.field).lock(choice.placement.piece);
        if (choice.placement.spin == rules::Spin::Full && rows >= 2 &&
            bot::isWithinHumanReach(m_game, choice.placement)) {
            m_criticism = {std::max(m_loss, leastCriticised),
                           {Reason::Kind::MissesSpin, 0, rows},
                           shortened(m_adviser.search().lineOf(choice), m_situation.field)};
            return;
        }
    }
}

std::optional<Reason> Appraisal::reasonFor(const bot::Line& line) const {
    if (paysForAttack(m_game)) {
        std::optional<Reason> chance = reasonOfChance(m_played, m_rowsRisen, line, m_situation);

        // Good players give up back-to-back to get through garbage.
        const bool isExcused = chance && m_hasDug && chance->kind == Reason::Kind::BreaksBackToBack;
        if (chance && !isExcused) {
            return chance;
        }
    }
    if (std::optional<Reason> well =
            reasonOfReadyWell(m_played.piece, line.front().piece, m_situation)) {
        return well;
    }
    if (m_payoff == Payoff::Shape) {
        return std::nullopt;
    }
    return reasonOfShape(m_played.piece, line.front().piece, m_situation);
}

} // namespace coach
