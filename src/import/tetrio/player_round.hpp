#pragma once

#include "import/recording.hpp"
#include "import/tetrio/options.hpp"

#include <string_view>

namespace importing::tetrio {

/// The parts of one player's round, wherever the layout of its file keeps them.
class PlayerRound {
public:
    /// `game` is the object that has the events. Throws Error.
    explicit PlayerRound(const Json& game);

    [[nodiscard]] const Json& options() const { return m_options; }
    [[nodiscard]] std::string_view name() const { return m_options["username"].textOr(""); }
    [[nodiscard]] int frames() const { return m_lastFrame; }
    [[nodiscard]] bool hasWon() const;

    /// The old layout states the exact time of a solo game apart from the game itself.
    void setFinalTime(const Json& time) { m_finalTime = time; }

    /// Throws Error if the game does not come out as its file says.
    [[nodiscard]] Side simulate(const Options& options) const;

private:
    [[nodiscard]] rules::Time length() const;
    [[nodiscard]] rules::Ending ending() const;

    /// These stop before the event that ends the game.
    std::vector<Json> m_events;
    int m_lastFrame = 0;
    Json m_options;
    Json m_totals;
    Json m_reason;
    Json m_board;
    Json m_finalTime;
};

} // namespace importing::tetrio
