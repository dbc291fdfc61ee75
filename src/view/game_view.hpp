#pragma once

#include "view/board/board_view.hpp"
#include "view/effects/callouts.hpp"
#include "view/effects/follower.hpp"
#include "view/panels/gauges.hpp"
#include "view/panels/play_layout.hpp"
#include "view/scene/backdrop.hpp"
#include "view/sound/cues.hpp"
#include "view/theme/art.hpp"

#include <string>
#include <string_view>

namespace view {

struct ViewOptions {
    BoardOptions board{};
    bool preview = true;
    bool hold = true;
    /// The goals are what the mode is about, and the skills say how well it is being played.
    Gauges goals{};
    Gauges skills{};
    std::string title{};
    /// A concealed game shows nothing in its well, and no next piece.
    bool isConcealed = false;
};

/// A game as the player sees and hears it: its board and the panels around that. It only ever
/// reads the game.
class GameView {
public:
    /// `best` is the score to beat, or 0.
    GameView(const Art& art, const rules::Game& game, rules::Points best, Millis now);

    /// Takes in what has happened since the last call, and returns its sounds.
    Cues update(const rules::Events& events, Millis now);
    /// Lets time pass without anything changing, as in a pause.
    void holdStill(Millis now) {
        m_now = now;
        m_board.holdStill(now);
    }

    [[nodiscard]] bool isAnimating() const {
        return m_board.isAnimating() || m_callouts.isActive();
    }
    /// Returns what the running game asks of the scene.
    [[nodiscard]] Mood mood() const;
    [[nodiscard]] const BoardView& board() const { return m_board; }

    /// This is for a moment that the game's own events do not tell of.
    void show(Moment moment) { m_board.show(std::move(moment)); }

    // All three leave the canvas in the page's view.
    void draw(Canvas& canvas, const PlayLayout& layout, const ViewOptions& options) const;
    /// The back is the empty well and what flies out of it. With several games in a window, every
    /// back comes before any front, so that nothing flies over a stack or a figure.
    void drawBack(Canvas& canvas, const PlayLayout& layout, const ViewOptions& options) const;
    void drawFront(Canvas& canvas, const PlayLayout& layout, const ViewOptions& options) const;

private:
    void announce(const rules::Event& event);
    void addWarnings(Cues& cues);
    [[nodiscard]] bool showsNext(const ViewOptions& options) const;
    void drawPieceBoxes(Canvas& canvas, const PlayLayout& layout, const ViewOptions& options) const;

    const Art& m_art;
    const rules::Game& m_game;
    rules::Points m_best;
    Millis m_now;
    bool m_hasRecord;
    bool m_isInDanger;
    BoardView m_board;
    Callouts m_callouts;
    /// Clears charge the scene, and the charge then runs down.
    Follower m_energy{0, 4000};
};

/// Draws the title of a game, or of another screen that shows a board.
void drawModeTitle(Canvas& canvas, const Art& art, const PlayLayout& layout,
                   std::string_view title);

} // namespace view
