#pragma once

#include "bot/search/search.hpp"
#include "coach/reasons.hpp"
#include "coach/standing.hpp"
#include "replay/rerun.hpp"

#include <map>

namespace coach {

struct TurningPoint {
    /// This is the game as the piece came into play.
    replay::Rerun start;
    rules::Piece played;
    /// The better placement may be of the piece that a hold would have given.
    rules::Piece better;
    /// A cost of 100 is as bad as one sealed hole.
    int cost;
    Reason reason;

    /// Pieces are numbered from 0.
    [[nodiscard]] int piece() const { return start.game().piecesLocked(); }
};

/// Finds where a game went wrong, a slice of work at a time. Pieces that were undone do not count.
///
/// The review plays the replay again and searches twice at each lock: once freely, and once with
/// the player's placement forced. The difference between the two values is the placement's cost. A
/// costly placement is a candidate only if the better one can be explained by a fact on the board
/// and could have been reached at a human tempo, since other advice teaches nothing. At the end the
/// costliest candidates are chosen, spread out so that one bad patch does not take every place.
class Review {
public:
    static constexpr std::size_t mostTurningPoints = 5;

    /// The replay must have been verified.
    explicit Review(replay::SharedReplay replay) : m_rerun(std::move(replay)), m_start(m_rerun) {}

    /// Returns whether it has finished.
    bool work(bot::Deadline deadline = bot::noDeadline);
    [[nodiscard]] bool isFinished() const { return m_rerun.isAtEnd(); }
    /// Progress runs from 0 to 1.
    [[nodiscard]] double progress() const;

    /// The game is at the moment that the review has reached.
    [[nodiscard]] const rules::Game& game() const { return m_rerun.game(); }
    /// There is one standing for each piece so far.
    [[nodiscard]] std::span<const Standing> standings() const;
    /// The turning points are in the order played. There are none until the review has finished.
    [[nodiscard]] const std::vector<TurningPoint>& turningPoints() const { return m_chosen; }

private:
    void noteEvents(const rules::Events& events);
    void noteLock(const rules::Locked& lock);
    void choose();

    replay::Rerun m_rerun;
    /// This is the game as the current piece came into play.
    replay::Rerun m_start;
    std::vector<Standing> m_standings;
    /// The key is the piece's number.
    std::map<int, TurningPoint> m_candidates;
    std::vector<TurningPoint> m_chosen;
};

} // namespace coach
