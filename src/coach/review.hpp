#pragma once

#include "coach/appraisal.hpp"
#include "coach/habits.hpp"
#include "coach/openers.hpp"

namespace coach {

struct TurningPoint : Criticism {
    /// This is the game as the piece came into play.
    rules::Game start;
    rules::Piece played;

    /// Pieces are numbered from 0.
    [[nodiscard]] int piece() const { return start.piecesLocked(); }
    [[nodiscard]] const rules::Piece& better() const { return line.front().piece; }
};

/// Finds where a game went wrong and where it went well, a slice of work at a time. Pieces that
/// were undone do not count.
///
/// The replay is first transcribed, which takes a moment. Then each placement is appraised,
/// knowing whether it paid off later. The costliest criticisms
/// become turning points, spread out so that one bad patch or one habit does not take every place.
class Review {
public:
    static constexpr std::size_t mostTurningPoints = 5;

    /// The replay must have been verified.
    explicit Review(const replay::SharedReplay& replay) : m_replay(replay), m_transcriber(replay) {}

    /// Returns whether it has finished.
    bool work(bot::Deadline deadline = bot::noDeadline);

    [[nodiscard]] bool isFinished() const { return m_isFinished; }
    /// Progress runs from 0 to 1.
    [[nodiscard]] double progress() const;
    [[nodiscard]] const replay::SharedReplay& replay() const { return m_replay; }
    [[nodiscard]] const replay::Header& header() const { return m_replay->header; }
    /// The game and its turns are as far as the transcript has come.
    [[nodiscard]] const rules::Game& game() const { return m_transcriber.transcript().last; }
    [[nodiscard]] std::span<const Turn> turns() const { return m_transcriber.transcript().turns; }
    [[nodiscard]] const std::optional<Opening>& opening() const { return m_opening; }
    /// These are the numbers of the turns that were the best moments.
    [[nodiscard]] const std::vector<int>& highlights() const { return m_highlights; }

    // Until the review has finished, these three are for the pieces that it has appraised so far.

    /// The turning points are in the order played.
    [[nodiscard]] const std::vector<TurningPoint>& turningPoints() const { return m_chosen; }
    /// Accuracy runs from 0 to 100. There is none if no placement could be judged.
    [[nodiscard]] std::optional<double> accuracy() const;
    [[nodiscard]] const Habits& habits() const { return m_habits; }

private:
    void finishFirstPass();
    void beginNextTurn();
    [[nodiscard]] Payoff payoffOfTurn() const;
    void noteAppraisal();
    void addCandidate(const Criticism& criticism);
    void choose();

    [[nodiscard]] int piece() const { return m_piece; }

    replay::SharedReplay m_replay;
    Transcriber m_transcriber;
    bool m_isFirstPassDone = false;
    std::optional<Opening> m_opening;
    std::vector<int> m_highlights;
    /// Pieces from this one on were played when the game was lost already.
    int m_hopelessFrom = 0;
    rules::Time m_usualDuration = 0;

    int m_piece = -1;
    std::optional<Appraisal> m_appraisal;
    bool m_isFinished = false;
    int m_piecesAppraised = 0;
    double m_sumOfAccuracies = 0;
    Habits m_habits;
    /// The costliest comes first.
    std::vector<std::shared_ptr<const TurningPoint>> m_candidates;
    std::vector<TurningPoint> m_chosen;
};

} // namespace coach
