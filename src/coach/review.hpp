#pragma once

#include "coach/appraisal.hpp"
#include "coach/chances.hpp"
#include "coach/habits.hpp"
#include "coach/moment.hpp"
#include "coach/openers.hpp"
#include "coach/pace.hpp"
#include "engine/sys/parallel_job.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace coach {

struct TurningPoint : Criticism {
    /// This is the game as the piece came into play.
    rules::Game start;
    rules::Piece played;
    /// In a match, these come from playing on from each of the two placements.
    double chancesIfBetter = 0;
    double chancesAsPlayed = 0;

    /// Pieces are numbered from 0.
    [[nodiscard]] int piece() const { return start.piecesLocked(); }
    [[nodiscard]] const rules::Piece& better() const { return line.front().piece; }
    /// Returns the stack before this placement of the better line, counted from 0.
    [[nodiscard]] rules::Well wellBefore(std::size_t step) const;
    [[nodiscard]] double chancesLost() const { return chancesIfBetter - chancesAsPlayed; }
};

/// What the coach makes of one placement.
struct Judgement {
    /// There is none for a placement that was no choice, or that came when all was lost.
    std::optional<Cost> loss{};
    std::vector<Habit> faults{};
    /// This has the costliest of the faults, and is null if there is none.
    std::shared_ptr<const TurningPoint> point{};
};

/// Finds where a game went wrong and where it went well.
///
/// The replay is first transcribed, which takes a moment. Each placement is then judged by itself,
/// knowing whether it paid off later, so every core can help and the result is always the same. The
/// costliest faults become turning points, spread out so that one bad patch or one habit does not
/// take every place. In a match, a fault costs what it does to the chances of winning.
class Review {
public:
    static constexpr std::size_t mostTurningPoints = 5;

    /// The replay must have been verified.
    explicit Review(const replay::SharedReplay& replay, std::vector<Opener> ownOpeners = {},
                    int threads = engine::coreCount());

    /// Waits until the replay has been transcribed.
    void transcribe();

    /// Takes in what has been found, and returns whether the review has finished.
    bool work(bot::Deadline deadline = bot::noDeadline);
    [[nodiscard]] bool isFinished() const { return m_isFinished; }
    /// Progress runs from 0 to 1.
    [[nodiscard]] double progress() const { return m_job ? m_job->progress() : 0; }

    [[nodiscard]] const replay::SharedReplay& replay() const { return m_replay; }
    [[nodiscard]] const replay::Header& header() const { return m_replay->header; }

    // These are empty until the replay has been transcribed.
    [[nodiscard]] const Transcript& transcript() const { return m_facts->own; }
    [[nodiscard]] const rules::Game& game() const { return transcript().last; }
    [[nodiscard]] std::span<const Turn> turns() const { return transcript().turns; }
    /// Only a match of two has an opponent.
    [[nodiscard]] const std::optional<Transcript>& opponent() const { return m_facts->other; }
    /// Returns the opponent's game at the lock of this turn. There must be an opponent.
    [[nodiscard]] const rules::Game& opponentAt(int piece) const;
    [[nodiscard]] bool hasChances() const { return opponent() && !m_facts->encounters.empty(); }
    /// Returns the chances of winning just before that lock, if there is an opponent.
    [[nodiscard]] std::optional<double> chancesAt(int piece) const;
    /// Returns how the game ended or, in a match, the round.
    [[nodiscard]] rules::State outcome() const;
    [[nodiscard]] const std::optional<Opening>& opening() const { return m_facts->opening; }
    /// These are the numbers of the turns that were the best moments.
    [[nodiscard]] const std::vector<int>& highlights() const { return m_highlights; }
    /// Only a race that was not lost by topping out has one.
    [[nodiscard]] const std::optional<RaceAccount>& race() const { return m_facts->race; }

    // Until the review has finished, these are for the pieces that it has judged so far.
    /// There is one for each turn.
    [[nodiscard]] const std::vector<Judgement>& judgements() const { return m_judgements; }
    /// The turning points are in the order played.
    [[nodiscard]] const std::vector<TurningPoint>& turningPoints() const { return m_chosen; }
    /// This is null if there is no turning point.
    [[nodiscard]] const TurningPoint* costliestPoint() const;
    /// Accuracy runs from 0 to 100. There is none if no placement could be judged.
    [[nodiscard]] std::optional<double> accuracy() const;
    /// Returns a sentence for the player if nothing could be judged, and otherwise an empty text.
    [[nodiscard]] std::string whyNoAdvice() const;
    [[nodiscard]] Habits habits() const;

private:
    /// The threads read these, which do not change once they have begun.
    struct Facts {
        Transcript own;
        std::vector<Opener> ownOpeners{};
        std::optional<Transcript> other{};
        Future future{};
        std::vector<Encounter> encounters{};
        std::optional<Opening> opening{};
        std::optional<RaceAccount> race{};
        rules::Time usualDuration = 0;
        /// These are the turns to judge, the likeliest faults first.
        std::vector<int> order{};

        void derive();
        [[nodiscard]] Payoff payoffAt(int piece) const;
        [[nodiscard]] Judgement judge(int piece) const;
        void playOut(TurningPoint& point) const;
    };

    void beginJudging();
    void choose();

    replay::SharedReplay m_replay;
    int m_threads;
    std::vector<Transcriber> m_transcribers;
    std::shared_ptr<const Facts> m_facts;
    std::vector<int> m_highlights;
    /// Each task of the job leaves its result in a place of its own here.
    std::shared_ptr<std::vector<Judgement>> m_results;
    std::unique_ptr<engine::ParallelJob> m_job;
    bool m_isFinished = false;
    std::vector<Judgement> m_judgements;
    /// The costliest comes first.
    std::vector<std::shared_ptr<const TurningPoint>> m_candidates;
    std::vector<TurningPoint> m_chosen;
};

} // namespace coach
