#pragma once

#include "view/board/board_view.hpp"
#include "view/effects/backdrop.hpp"
#include "view/effects/callouts.hpp"
#include "view/panels/figures.hpp"
#include "view/sound/cues.hpp"

namespace view {

struct ViewOptions {
    BoardOptions board{};
    bool preview = true;
    /// The goals and the skills are for a layout that lists its figures.
    Figures goals{};
    Figures skills{};
    /// These figures say how the game stands against the best one.
    Figures race{};
    std::string title{};
    /// One of several games in a window has no backdrop of its own.
    bool backdrop = true;
};

/// A game as the player sees and hears it: its board, the panels around that, and the backdrop.
/// It only ever reads the game.
class GameView {
public:
    /// `best` is the score to beat, or 0.
    GameView(const Art& art, const rules::Game& game, rules::Points best, Millis now);

    /// Takes in what has happened since the last call, and returns its sounds.
    Cues update(const rules::Events& events, Millis now);
    /// Lets time pass without the backdrop moving, as in a pause.
    void holdStill(Millis now) {
        m_now = now;
        m_board.holdStill(now);
    }
    /// Takes the backdrop over from an earlier view, so that it does not jump.
    void continueDrift(float drift) { m_drift = drift; }

    [[nodiscard]] bool isAnimating() const;
    [[nodiscard]] Mood mood() const {
        return {m_level.value, m_energy.value, m_board.danger(), m_drift};
    }
    [[nodiscard]] const BoardView& board() const { return m_board; }

    // Both ways of drawing leave the canvas in the view of `layout`.
    void draw(Canvas& canvas, const PlayLayout& layout, const ViewOptions& options) const;
    /// Shows nothing in the well, and no next piece.
    void drawConcealed(Canvas& canvas, const PlayLayout& layout, const ViewOptions& options) const;

private:
    [[nodiscard]] bool hasLivingBackdrop() const {
        return m_art.look().rich && !m_art.look().reducedMotion && !m_game.isOver();
    }
    void moveBackdrop(Millis span);
    void show(const rules::Event& event);
    void addWarnings(Cues& cues);
    void drawSurroundings(Canvas& canvas, const PlayLayout& layout, const ViewOptions& options,
                          bool withPieces) const;

    const Art& m_art;
    const rules::Game& m_game;
    rules::Points m_best;
    Millis m_now;
    bool m_hasRecord;
    bool m_isInDanger;
    BoardView m_board;
    Callouts m_callouts;
    Follower m_level;
    /// Clears charge the backdrop, and it drifts the faster for it.
    Follower m_energy{0, 400};
    float m_drift = 0;
};

} // namespace view
