#pragma once

#include "rules/game/game.hpp"
#include "view/effects/backdrop.hpp"
#include "view/effects/callouts.hpp"
#include "view/effects/lock_effects.hpp"
#include "view/panels/figures.hpp"
#include "view/sound/cues.hpp"

namespace view {

struct ViewOptions {
    bool smoothFall = true;
    bool ghost = true;
    bool preview = true;
    /// Of the rules' coming step, for the glide.
    float stepFraction = 0;
    /// For a layout that lists its figures.
    Figures goals{};
    Figures skills{};
    /// How the game stands against the best one.
    Figures race{};
    std::string title{};
    /// Not for one of two games in a window.
    bool backdrop = true;
};

/// A game as the player sees and hears it. It only ever reads the game.
class GameView {
public:
    /// `best` is the score to beat, or 0.
    GameView(const Art& art, const rules::Game& game, rules::Points best, Millis now);

    /// Takes in what has happened since the last call, and returns its sounds.
    Cues update(const rules::Events& events, Millis now);
    [[nodiscard]] bool isAnimating() const;
    [[nodiscard]] Mood mood() const {
        return {m_level.value, m_energy.value, m_danger.value, m_drift};
    }
    /// The game is over, and has had its moment on screen.
    [[nodiscard]] bool hasShownEnd() const;

    // All leave the canvas in the view of `layout`.
    void draw(Canvas& canvas, const PlayLayout& layout, const ViewOptions& options) const;
    /// With nothing in the well, and no next piece.
    void drawConcealed(Canvas& canvas, const PlayLayout& layout, const ViewOptions& options) const;
    void drawWell(Canvas& canvas, const PlayLayout& layout, const ViewOptions& options) const;

private:
    /// Follows a target at a steady speed.
    struct Follower {
        Follower(float start, float pace) : value(start), target(start), millisPerUnit(pace) {}

        void advance(Millis span);
        [[nodiscard]] bool isMoving() const { return value != target; }

        float value;
        float target;
        float millisPerUnit;
    };

    void show(const rules::Event& event);
    [[nodiscard]] bool hasLivingBackdrop() const {
        return m_art.look().rich && !m_art.look().reducedMotion && !m_game.isOver();
    }
    void drawSurroundings(Canvas& canvas, const PlayLayout& layout, const ViewOptions& options,
                          bool withPieces) const;
    void drawEnd(Canvas& canvas, const PlayLayout& layout) const;

    const Art& m_art;
    const rules::Game& m_game;
    rules::Points m_best;
    Millis m_now;
    bool m_hasRecord;

    LockEffects m_lockEffects;
    Callouts m_callouts;
    Follower m_level;
    Follower m_danger;
    Follower m_end;
    /// Clears charge the backdrop, and it drifts the faster for it.
    Follower m_energy{0, 400};
    float m_drift = 0;
};

} // namespace view
