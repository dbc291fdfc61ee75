#pragma once

#include "rules/game/game.hpp"
#include "view/board/board_layout.hpp"
#include "view/effects/follower.hpp"
#include "view/effects/lock_effects.hpp"
#include "view/effects/moments.hpp"
#include "view/theme/art.hpp"

#include <span>

namespace view {

struct BoardOptions {
    bool smoothFall = true;
    bool ghost = true;
    /// The marks of where the next piece spawns would give away a piece that is not previewed.
    bool marksSpawn = true;
    /// The glide shows this share of the rules' coming step as having passed.
    float stepFraction = 0;

    /// An exercise ends when its pieces run out, which is not to look like a defeat.
    bool showsEnd = true;

    /// A small well has no room for the word "Danger".
    bool showsWarning = true;
};

/// A game's well with all that happens in it, and nothing around it. It only ever reads the game.
class BoardView {
public:
    BoardView(const Art& art, const rules::Game& game, Millis now);

    /// Takes in the events since the last call.
    void update(const rules::Events& events, Millis now);

    /// Lets time pass without the rim changing colour, as in a pause.
    void holdStill(Millis now) { m_now = now; }

    [[nodiscard]] bool isAnimating() const;
    /// This rises from 0 to 1 when the stack comes near the top.
    [[nodiscard]] float danger() const { return m_danger.value; }
    /// The game is over, and has had its moment on screen.
    [[nodiscard]] bool hasShownEnd() const {
        return m_game.isOver() && m_end.value == 1 && !m_stage.isAnimating();
    }
    /// This is for a moment that the game's own events do not tell of.
    void show(Moment moment) { m_stage.show(std::move(moment)); }

    /// The back is the empty well and the effects that leave it. Whatever they must not cover is
    /// drawn between the two. Both change the canvas's view.
    void drawBack(Canvas& canvas, const BoardLayout& layout,
                  std::span<const Rect> wings = {}) const;
    void drawFront(Canvas& canvas, const BoardLayout& layout, const BoardOptions& options) const;

    /// Returns the pixels by which a hard drop has knocked the frame down.
    [[nodiscard]] Vec2 nudge(const BoardLayout& layout) const;

private:
    [[nodiscard]] engine::View nudgedView(const BoardLayout& layout) const;
    [[nodiscard]] Debris::Kind debrisKind() const;
    void showEnd();
    void drawFallingPiece(Canvas& canvas, const BoardLayout& layout,
                          const BoardOptions& options) const;

    const Art& m_art;
    const rules::Game& m_game;
    Millis m_now;
    LockEffects m_lockEffects;
    Stage m_stage;
    Follower m_danger;
    Follower m_end;
};

} // namespace view
