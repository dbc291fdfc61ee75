#pragma once

#include "coach/analysis/analysis.hpp"
#include "engine/core/time.hpp"

namespace learn {

/// The piece in play on the analysis board. It moves by the player's keys and handling, or follows
/// the pointer, and it never falls.
class PieceInHand {
public:
    /// Takes up the piece of the analysis's position. Keys that are down stay down.
    void take(const coach::Analysis& analysis, const rules::Handling& handling);

    /// Returns the placement if the press was a hard drop.
    std::optional<bot::Placement> press(rules::Action action, engine::Millis at);
    void release(rules::Action action, engine::Millis at);
    /// This is for input that reports no releases. A soft drop then goes all the way.
    std::optional<bot::Placement> tap(rules::Action action, engine::Millis at);
    void letGo();
    void advanceTo(engine::Millis now);
    [[nodiscard]] bool isMoving() const { return m_down.bits() != 0; }

    /// Looks for the place nearest to a point that keys could reach, with the piece as it is
    /// turned. The point is in cells from the bottom left corner. Without one, there is no aim.
    void aimAt(std::optional<std::pair<float, float>> point);
    void turnAim(int clockwiseQuarters);
    [[nodiscard]] const std::optional<bot::Placement>& aim() const { return m_aim; }

    /// This has the piece, the hold and the previews. There is none if the position has no piece.
    [[nodiscard]] const std::optional<rules::Game>& game() const { return m_game; }

private:
    void resume(const rules::Game& game);

    std::optional<rules::Game> m_start;
    std::optional<rules::Game> m_game;
    rules::ActionSet m_down{};
    engine::Millis m_now = 0;
    std::optional<std::pair<float, float>> m_point;
    int m_aimQuarters = 0;
    std::optional<bot::Placement> m_aim;
};

} // namespace learn
