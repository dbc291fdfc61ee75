#include "coach/review.hpp"

#include "bot/competence.hpp"
#include "coach/highlights.hpp"
#include "coach/play_out.hpp"
#include "engine/sys/language.hpp"
#include "replay/match_replay.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>
#include <utility>

namespace coach {
namespace {

/// In a lost solo game, the pieces that came while the stack stayed near the top were hopeless. In
/// a match one clear can still turn the round, and the chances say what each placement was worth.
int piecesWithHope(const Transcript& transcript) {
    const std::vector<Turn>& turns = transcript.turns;
    auto pieces = static_cast<int>(turns.size());
    if (pieces > 0 && turns.back().standing.lost && !transcript.last.flags().contested) {
        --pieces;
        while (pieces > 0 &&
               turns[pieces - 1].standing.height > transcript.last.rules().spawnRow - 5) {
            --pieces;
        }
    }
    return pieces;
}

/// A piece that locked as it entered, or that came unseen out of a first hold, was no choice.
bool wasChoice(const Turn& turn, int piece) {
    const rules::Game& start = turn.before;
    return start.piecesLocked() == piece && start.piece() && start.well().fits(turn.lock.piece) &&
           start.well().landing(turn.lock.piece) == turn.lock.piece &&
           bot::situationOf(start).offers(turn.lock.piece.kind);
}

/// A piece that loses nothing scores 100, and one that loses as much as a hole scores 37.
double accuracyOf(Cost loss) {
    return 100 * std::exp(-loss / 100.0);
}

/// In a match a fault must also show against the garbage that really came, and the more so the more
/// good players would argue about it. Only a plain and costly one stands even if the round hid it.
double leastChancesLostBy(const Criticism& criticism) {
    using enum Reason::Kind;
    constexpr Cost certain = 250;

    constexpr std::array arguable{Buries,      Towers,  LeavesGaps,
                                  MissesClear, WastesT, BreaksBackToBack};
    if (std::ranges::count(arguable, criticism.reason.kind) > 0) {
        return criticism.cost < certain ? 0.12 : 0.06;
    }
    const bool isPlain = criticism.cost >= certain || criticism.reason.kind == IgnoresGarbage;
    return isPlain ? -0.01 : 0.01;
}

/// The order is total, so that it does not depend on which thread was first.
bool isCostlier(const TurningPoint& one, const TurningPoint& other) {
    return std::tuple(one.chancesLost(), one.cost, other.piece()) >
           std::tuple(other.chancesLost(), other.cost, one.piece());
}

} // namespace

rules::Well TurningPoint::wellBefore(std::size_t step) const {
    rules::Well well = start.well();
    for (const bot::Placement& earlier : std::span(line).first(step)) {
        well.lock(earlier.piece);
    }
    return well;
}

void Review::Facts::derive() {
    const rules::Game& last = own.last;
    if (own.turns.empty()) {
        return;
    }
    const rules::Well& firstWell = own.turns.front().before.well();
    if (firstWell.stackHeight() == 0 && firstWell.width() == rules::standardWidth) {
        opening = openingOf(own.turns, ownOpeners);
    }
    // Whoever topped out has no time to improve, and should hear about the stacking.
    if (last.mode().isRace() && !own.turns.back().standing.lost && !last.countsFrames()) {
        race = accountOf(own);
        usualDuration = usualDurationOf(own.turns);
    }
    if (!bot::whyCannotJudge(last.spec()).empty()) {
        return;
    }
    if (last.flags().contested) {
        future = futureOf(own);
        encounters = encountersOf(own, other ? &*other : nullptr);
    }
    order.resize(piecesWithHope(own));
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [this](int piece) {
        return piece > 0 &&
               own.turns[piece].standing.covered >
                   own.turns[piece - 1].standing.covered + own.turns[piece].rowsRisen();
    });
}

Payoff Review::Facts::payoffAt(int piece) const {
    // The shape that the last pieces of a finished game leave does not matter.
    constexpr int lastPieces = 4;
    if (opening && piece < opening->pieces) {
        return Payoff::Setup;
    }
    const Payoff payoff = payoffOf(own.turns, piece);
    const bool isAtGoal =
        own.last.state() == rules::State::Won && piece + lastPieces >= std::ssize(own.turns);
    return isAtGoal ? std::max(payoff, Payoff::Shape) : payoff;
}

Judgement Review::Facts::judge(int piece) const {
    const Turn& turn = own.turns[piece];
    if (!wasChoice(turn, piece)) {
        return {};
    }
    const Verdict verdict = appraise(std::span(own.turns).subspan(piece), payoffAt(piece));
    Judgement judgement{verdict.loss};
    std::vector<Criticism> criticisms;
    if (race) {
        criticisms = criticismsOfPace(turn, usualDuration, own.header);
    }
    for (const Criticism& criticism : criticisms) {
        *judgement.loss += criticism.cost;
    }
    if (verdict.criticism) {
        criticisms.push_back(*verdict.criticism);
    }
    if (criticisms.empty()) {
        return judgement;
    }
    TurningPoint point{std::ranges::max(criticisms, {}, &Criticism::cost), turn.before,
                       turn.lock.piece};
    if (!encounters.empty()) {
        playOut(point);
        if (point.chancesLost() < leastChancesLostBy(point)) {
            return {verdict.loss / 4};
        }
    }
    for (const Criticism& criticism : criticisms) {
        judgement.faults.push_back({criticism.reason.kind, 1, criticism.cost});
    }
    judgement.point = std::make_shared<const TurningPoint>(point);
    return judgement;
}

void Review::Facts::playOut(TurningPoint& point) const {
    const Turn& turn = own.turns[point.piece()];
    const Moment moment = momentOf(own, point.piece());
    const std::span coming = std::span(encounters).subspan(point.piece());
    point.chancesIfBetter = chancesAfter(point.line.front(), moment, future, coming, turn.before);
    point.chancesAsPlayed =
        chancesAfter({turn.lock.piece, turn.lock.spin}, moment, future, coming, turn.before);
}

Review::Review(const replay::SharedReplay& replay, std::vector<Opener> ownOpeners, int threads)
    : m_replay(replay), m_threads(threads), m_transcribers{Transcriber(replay)},
      m_facts(std::make_shared<const Facts>(
          Facts{m_transcribers.front().transcript(), std::move(ownOpeners)})) {
    if (replay->match && replay->match->header.participants.size() == 2) {
        m_transcribers.emplace_back(
            replay->match->rounds.at(replay->round).sides.at(1 - replay->seat));
    }
}

void Review::transcribe() {
    while (!m_job) {
        work(bot::sliceFromNow());
    }
}

bool Review::work(bot::Deadline deadline) {
    while (!m_job && !bot::hasCome(deadline)) {
        if (std::ranges::none_of(m_transcribers, &Transcriber::readMore)) {
            beginJudging();
        }
    }
    if (!m_job || m_isFinished) {
        return m_isFinished;
    }
    const std::size_t candidatesBefore = m_candidates.size();
    for (const std::size_t task : m_job->takeFinished(deadline)) {
        Judgement& judgement = m_judgements.at(m_facts->order[task]);
        judgement = std::move(m_results->at(task));
        if (judgement.point) {
            const auto place = std::ranges::upper_bound(
                m_candidates, *judgement.point, isCostlier,
                [](const auto& point) -> const TurningPoint& { return *point; });
            m_candidates.insert(place, judgement.point);
        }
    }
    if (m_candidates.size() > candidatesBefore) {
        choose();
    }
    m_isFinished = m_job->isDone();
    return m_isFinished;
}

void Review::beginJudging() {
    Facts facts{std::move(m_transcribers.front()).transcript(), m_facts->ownOpeners};
    if (m_transcribers.size() > 1) {
        facts.other = std::move(m_transcribers.back()).transcript();
    }
    m_transcribers.clear();
    facts.derive();
    m_facts = std::make_shared<const Facts>(std::move(facts));
    // A race pays nothing for a fine clear.
    if (!game().mode().isRace()) {
        m_highlights = highlightsOf(turns());
    }
    m_judgements.resize(turns().size());
    m_results = std::make_shared<std::vector<Judgement>>(m_facts->order.size());
    const auto judge = [known = m_facts, results = m_results](std::size_t task, int /*thread*/) {
        results->at(task) = known->judge(known->order[task]);
    };
    m_job = std::make_unique<engine::ParallelJob>(m_facts->order.size(), judge, m_threads);
}

/// Outside a match, a third fault of one kind gets a place only if no other kind wants it.
void Review::choose() {
    const int leastGap = std::max(static_cast<int>(m_facts->order.size()) / 16, 2);
    m_chosen.clear();
    for (const std::size_t mostOfKind :
         {game().flags().contested ? mostTurningPoints : 2, mostTurningPoints}) {
        for (const std::shared_ptr<const TurningPoint>& point : m_candidates) {
            const auto isNear = [&](const TurningPoint& other) {
                return std::abs(other.piece() - point->piece()) < leastGap;
            };
            const auto isAlike = [&](const TurningPoint& other) {
                return other.reason.kind == point->reason.kind;
            };
            if (m_chosen.size() == mostTurningPoints) {
                break;
            }
            const bool hasRoom =
                std::cmp_less(std::ranges::count_if(m_chosen, isAlike), mostOfKind);
            const bool mattered = !game().flags().contested || point->chancesLost() > 0;
            // A fault that comes just after a graver one is often only its consequence.
            const auto isItsCause = [&](const std::shared_ptr<const TurningPoint>& other) {
                return game().flags().contested && other->chancesLost() > 0 && isNear(*other) &&
                       other->piece() < point->piece() && other->cost > 2 * point->cost;
            };
            if (hasRoom && mattered && std::ranges::none_of(m_candidates, isItsCause) &&
                std::ranges::none_of(m_chosen, isNear)) {
                m_chosen.push_back(*point);
            }
        }
    }
    std::ranges::sort(m_chosen, {}, &TurningPoint::piece);
}

const rules::Game& Review::opponentAt(int piece) const {
    return opponent().value().before(m_facts->encounters.at(piece).otherPieces);
}

std::optional<double> Review::chancesAt(int piece) const {
    if (!hasChances()) {
        return std::nullopt;
    }
    const Encounter& encounter = m_facts->encounters.at(piece);
    return chancesOf(encounter.own, encounter.other);
}

rules::State Review::outcome() const {
    if (!m_replay->match) {
        return game().state();
    }
    const std::vector<bool>& isLostBy = m_replay->match->rounds.at(m_replay->round).isLostBy;
    if (isLostBy.at(m_replay->seat)) {
        return rules::State::Lost;
    }
    const bool hasLoser = std::ranges::count(isLostBy, true) > 0;
    return hasLoser ? rules::State::Won : rules::State::Playing;
}

const TurningPoint* Review::costliestPoint() const {
    return m_chosen.empty() ? nullptr : &*std::ranges::min_element(m_chosen, isCostlier);
}

std::optional<double> Review::accuracy() const {
    double sum = 0;
    int count = 0;
    for (const Judgement& judgement : m_judgements) {
        if (judgement.loss) {
            sum += accuracyOf(*judgement.loss);
            ++count;
        }
    }
    return count == 0 ? std::nullopt : std::optional(sum / count);
}

std::string Review::whyNoAdvice() const {
    if (const std::string_view reason = bot::whyCannotJudge(game().spec()); !reason.empty()) {
        return engine::tr(reason);
    }
    return m_isFinished && !accuracy() ? engine::tr("It has no placement to judge.") : "";
}

Habits Review::habits() const {
    Habits habits;
    for (const Judgement& judgement : m_judgements) {
        for (const Habit& fault : judgement.faults) {
            habits.add(fault);
        }
    }
    return habits;
}

} // namespace coach
