#pragma once

#include "bot/search/search.hpp"
#include "coach/reasons.hpp"
#include "coach/standing.hpp"
#include "replay/rerun.hpp"

#include <map>

namespace coach {

struct TurningPoint {
    /// As the piece came into play.
    replay::Rerun start;
    rules::Piece played;
    /// It may be the piece that a hold would have given.
    rules::Piece better;
    /// 100 is as bad as one sealed hole.
    int cost;
    Reason reason;

    /// From 0.
    [[nodiscard]] int piece() const { return start.game().piecesLocked(); }
};

/// Finds where a game went wrong, a slice of work at a time. Pieces that were undone do not count.
class Review {
public:
    static constexpr std::size_t mostTurningPoints = 5;

    /// A replay that has been verified.
    explicit Review(replay::SharedReplay replay) : m_rerun(std::move(replay)), m_start(m_rerun) {}

    /// Returns whether it has finished.
    bool work(bot::Deadline deadline = bot::noDeadline);
    [[nodiscard]] bool isFinished() const { return m_rerun.isAtEnd(); }
    /// From 0 to 1.
    [[nodiscard]] double progress() const;

    /// As far as it has been looked at.
    [[nodiscard]] const rules::Game& game() const { return m_rerun.game(); }
    /// After each piece so far.
    [[nodiscard]] std::span<const Standing> standings() const;
    /// In the order played; none until it has finished.
    [[nodiscard]] const std::vector<TurningPoint>& turningPoints() const { return m_chosen; }

private:
    void noteLock(const rules::Locked& lock);
    void choose();

    replay::Rerun m_rerun;
    replay::Rerun m_start;
    std::vector<Standing> m_standings;
    /// By piece.
    std::map<int, TurningPoint> m_candidates;
    std::vector<TurningPoint> m_chosen;
};

} // namespace coach
