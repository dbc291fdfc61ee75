#include "coach/analysis/engine.hpp"

#include "bot/competence.hpp"
#include "bot/levels.hpp"
#include "coach/analysis/dealing.hpp"
#include "engine/sys/language.hpp"
#include "rules/rule_set/rotation.hpp"

namespace coach {

namespace {

std::optional<bot::Queue> unseenRestOfBag(const Analysis& analysis) {
    const rules::RuleSet& rules = analysis.spec().rules;
    const Future& future = *analysis.here().future;
    const int firstUnseen = analysis.here().moment.dealt + rules.previews;
    const int end = firstUnseen + piecesLeftInBag(future, firstUnseen);
    if (!dealsBags(rules) || end > std::ssize(future.pieces)) {
        return std::nullopt;
    }
    return bot::Queue(future.pieces.begin() + firstUnseen, future.pieces.begin() + end);
}

} // namespace

std::string Engine::whyNotAt(const Analysis& analysis) {
    using engine::tr;
    if (const std::string_view reason = bot::whyCannotPlay(analysis.spec()); !reason.empty()) {
        return tr(reason);
    }
    const Moment& moment = analysis.here().moment;
    if (!moment.inPlay || !moment.well.fits(spawnOf(*moment.inPlay, analysis.spec().rules))) {
        return tr("The stack reached the top.");
    }
    rules::Well cleared = moment.well;
    cleared.removeFullRows();
    return cleared == moment.well ? "" : tr("The full rows go with the next piece.");
}

Engine::Engine(const Analysis& analysis)
    : m_job(
          1,
          [this, game = rules::Game(analysis.resumedGame().value()),
           restOfBag = unseenRestOfBag(analysis)](std::size_t /*task*/, int /*thread*/) {
              think(game, restOfBag);
          },
          /*threads=*/1) {}

void Engine::update(bot::Deadline deadline) {
    if (m_findings.isFinal) {
        return;
    }
    m_job.takeFinished(deadline);
    const std::scoped_lock lock(m_mutex);
    m_findings = m_latest;
    m_findings.isFinal = m_job.isDone();
}

void Engine::think(const rules::Game& game, const std::optional<bot::Queue>& restOfBag) {
    const std::function<bool()> proceeds = [this] { return !m_stops; };
    if (!game.piece()) {
        const std::scoped_lock lock(m_mutex);
        m_latest = {std::vector<Candidate>(), Outlook()};
        return;
    }
    const bot::Situation situation = bot::situationOf(game);
    for (const bot::Effort& effort : deepeningEfforts) {
        // A perfect clear matters more than the last word on a placement.
        if (&effort == &deepeningEfforts.back() - 1) {
            Outlook outlook = outlookOf(situation, restOfBag, proceeds);
            const std::scoped_lock lock(m_mutex);
            m_latest.outlook = std::move(outlook);
        }
        if (m_stops) {
            return;
        }
        std::vector<Candidate> candidates =
            candidatesOf(situation, bot::weightsFor(game), effort, candidatesShown, proceeds);
        const std::scoped_lock lock(m_mutex);
        m_latest.candidates = std::move(candidates);
    }
}

} // namespace coach
