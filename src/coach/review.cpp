#include "coach/review.hpp"

#include "bot/competence.hpp"
#include "coach/highlights.hpp"
#include "coach/pace.hpp"

#include <cmath>

namespace coach {
namespace {

/// In a lost game, the pieces that came while the stack stayed near the top were hopeless.
int piecesWithHope(std::span<const Turn> turns, const rules::RuleSet& rules) {
    auto pieces = static_cast<int>(turns.size());
    if (pieces > 0 && turns.back().standing.lost) {
        --pieces;
        while (pieces > 0 && turns[pieces - 1].standing.height > rules.spawnRow - 5) {
            --pieces;
        }
    }
    return pieces;
}

/// A piece that loses nothing scores 100, and one that loses as much as a hole scores 37.
double accuracyOf(Cost loss) {
    return 100 * std::exp(-loss / 100.0);
}

} // namespace

bool Review::work(bot::Deadline deadline) {
    while (!m_isFinished && !bot::hasCome(deadline)) {
        if (!m_isFirstPassDone) {
            if (!m_transcriber.readMore()) {
                finishFirstPass();
            }
        } else if (!m_appraisal) {
            beginNextTurn();
        } else if (m_appraisal->work(deadline)) {
            noteAppraisal();
            m_appraisal.reset();
        }
    }
    return m_isFinished;
}

void Review::finishFirstPass() {
    const rules::Well& firstWell = turns().empty() ? game().well() : turns().front().before.well();
    if (firstWell.stackHeight() == 0 && firstWell.width() == rules::standardWidth) {
        m_opening = openingOf(turns());
    }
    m_highlights = highlightsOf(turns());
    m_hopelessFrom = piecesWithHope(turns(), game().rules());
    m_usualDuration = usualDurationOf(turns());
    m_isFirstPassDone = true;
    m_isFinished = !bot::whyCannotJudge(game().spec()).empty();
}

void Review::beginNextTurn() {
    ++m_piece;
    if (m_piece >= m_hopelessFrom) {
        m_isFinished = true;
        return;
    }
    // A piece that locked as it entered, or that came unseen out of a first hold, was no choice.
    const Turn& turn = turns()[m_piece];
    const rules::Game& start = turn.before;
    if (start.piecesLocked() == m_piece && start.piece() && start.well().fits(turn.lock.piece) &&
        bot::situationOf(start).offers(turn.lock.piece.kind)) {
        m_appraisal.emplace(start, turn, payoffOfTurn());
    }
}

Payoff Review::payoffOfTurn() const {
    // The shape that the last pieces of a finished game leave does not matter.
    constexpr int lastPieces = 4;
    if (m_opening && piece() < m_opening->pieces) {
        return Payoff::Setup;
    }
    const Payoff payoff =
        payoffOf(bot::Field(turns()[piece()].before.well()), turns().subspan(piece()));
    const bool isAtGoal =
        game().state() == rules::State::Won && piece() + lastPieces >= std::ssize(turns());
    return isAtGoal ? std::max(payoff, Payoff::Shape) : payoff;
}

void Review::noteAppraisal() {
    std::vector<Criticism> criticisms;
    // Whoever topped out has no time to improve, and should hear about the stacking.
    const bool isAgainstClock = game().mode().isRace() && !turns().back().standing.lost;
    if (isAgainstClock && !game().countsFrames()) {
        criticisms = criticismsOfPace(turns()[piece()], m_usualDuration, header());
    }
    Cost loss = m_appraisal.value().loss();
    for (const Criticism& criticism : criticisms) {
        loss += criticism.cost;
    }
    ++m_piecesAppraised;
    m_sumOfAccuracies += accuracyOf(loss);

    if (const std::optional<Criticism>& criticism = m_appraisal.value().criticism()) {
        criticisms.push_back(*criticism);
    }
    for (const Criticism& criticism : criticisms) {
        m_habits.add({criticism.reason.kind, 1, criticism.cost});
    }
    if (!criticisms.empty()) {
        addCandidate(std::ranges::max(criticisms, {}, &Criticism::cost));
        choose();
    }
}

void Review::addCandidate(const Criticism& criticism) {
    // Only the costliest can be chosen, and a very long game must not fill the memory.
    constexpr std::size_t mostCandidates = 500;
    const auto place = std::ranges::upper_bound(m_candidates, criticism.cost, std::greater(),
                                                [](const auto& point) { return point->cost; });
    m_candidates.insert(
        place, std::make_shared<const TurningPoint>(
                   TurningPoint{criticism, turns()[piece()].before, turns()[piece()].lock.piece}));
    if (m_candidates.size() > mostCandidates) {
        m_candidates.pop_back();
    }
}

/// A third fault of one kind gets a place only if no other kind wants it.
void Review::choose() {
    const int leastGap = std::max(m_hopelessFrom / 16, 2);
    m_chosen.clear();
    for (const std::size_t mostOfKind : {std::size_t{2}, mostTurningPoints}) {
        for (const std::shared_ptr<const TurningPoint>& point : m_candidates) {
            const auto isNear = [&](const TurningPoint& other) {
                return std::abs(other.piece() - point->piece()) < leastGap;
            };
            const auto isAlike = [&](const TurningPoint& other) {
                return other.reason.kind == point->reason.kind;
            };
            const bool hasRoom =
                m_chosen.size() < mostTurningPoints &&
                static_cast<std::size_t>(std::ranges::count_if(m_chosen, isAlike)) < mostOfKind;
            if (hasRoom && std::ranges::none_of(m_chosen, isNear)) {
                m_chosen.push_back(*point);
            }
        }
    }
    std::ranges::sort(m_chosen, {}, &TurningPoint::piece);
}

double Review::progress() const {
    if (m_isFinished) {
        return 1;
    }
    return static_cast<double>(std::max(m_piece, 0)) / std::max(m_hopelessFrom, 1);
}

std::optional<double> Review::accuracy() const {
    return m_piecesAppraised == 0 ? std::nullopt
                                  : std::optional(m_sumOfAccuracies / m_piecesAppraised);
}

} // namespace coach
