#pragma once

#include "replay/rerun.hpp"
#include "session/figures.hpp"

#include <optional>

namespace session {

/// Returns the lines, or the rows of garbage, that a race has cleared toward its goal.
int progressOf(const rules::Game& game);

/// The player's best game, running beside the one in progress.
class Rival {
public:
    /// The replay must have been verified.
    explicit Rival(replay::SharedReplay best) : m_rerun(std::move(best)) {}

    void follow(const rules::Game& game);

    /// Returns the best game's points at this moment or, in a race, how much sooner
    /// or later the last row was cleared. A race has none before its first.
    [[nodiscard]] std::optional<Figure> figure() const;

    /// Returns the points, or in a race the milliseconds, by which the game that is followed leads.
    [[nodiscard]] std::optional<std::int64_t> lead() const { return m_lead; }

private:
    replay::Rerun m_rerun;
    int m_progress = 0;
    std::optional<std::int64_t> m_lead;
};

} // namespace session
