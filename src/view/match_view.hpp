#pragma once

#include "view/board/board_layout.hpp"
#include "view/game_view.hpp"
#include "view/layout/page.hpp"
#include "view/panels/block_picture.hpp"
#include "view/panels/play_layout.hpp"
#include "view/scene/backdrop.hpp"
#include "view/sound/cues.hpp"
#include "view/theme/art.hpp"

#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace view {

/// The games of a match in a grid, and the attacks that fly between them. Every list here has one
/// item for each game, in the order in which they are shown.
class MatchView {
public:
    struct Side {
        std::string name;
        int wins = 0;
        ViewOptions options{};
        /// This is written across the well.
        std::string banner{};
        /// A bot has a face beside its name.
        BlockPicture face{};
        /// If there is one, this stands under a small well in place of the name.
        std::string shortName{};

        /// Whether the attacks of the player at this machine go here.
        bool isTarget = false;
    };

    struct Board {
        const rules::Game& game;
        /// The game of a player who is not at this machine is heard more softly.
        bool isHere;

        /// Returns the place, among the boards, of the one that this game's newest attack has gone
        /// to.
        std::function<int()> target;
        int team = 0;
    };

    MatchView(const Art& art, const std::vector<Board>& boards, Millis now);

    Cues update(std::span<const rules::Events> events, Millis now);
    /// This does the same as that of GameView.
    void holdStill(Millis now);

    void showVictoryOf(int board) { m_views.at(board).show({Moment::Kind::Victory}); }

    [[nodiscard]] Mood mood() const;
    [[nodiscard]] bool isAnimating() const;

    /// `area` is in the page's units, which the canvas is left in.
    void draw(Canvas& canvas, const Page& page, const Rect& area, std::span<const Side> sides,
              int roundsToWin) const;

private:
    struct Missile {
        int from;
        int to;
        int row;
        int rows;
        Millis start;
    };

    [[nodiscard]] int count() const { return static_cast<int>(m_boards.size()); }

    /// Among three boards or more, only the first has its panels.
    [[nodiscard]] bool isSmall(int board) const { return count() > 2 && board > 0; }

    [[nodiscard]] std::vector<PlayLayout> crowdLayoutsIn(const Page& page, const Rect& area) const;
    [[nodiscard]] std::vector<PlayLayout> layoutsIn(const Page& page, const Rect& area) const;
    [[nodiscard]] std::optional<Cue> asHeardFrom(int board, Cue cue) const;
    void launchMissiles(int board, const rules::Events& events);
    void drawName(Canvas& canvas, const PlayLayout& layout, const Side& side,
                  int roundsToWin) const;
    void drawSmallBoard(Canvas& canvas, const PlayLayout& layout, int board,
                        const Side& side) const;
    void drawBanner(Canvas& canvas, const Rect& well, const std::string& banner) const;
    void drawMissile(Canvas& canvas, const BoardLayout& from, const BoardLayout& to,
                     const Missile& missile) const;

    const Art& m_art;
    std::vector<Board> m_boards;
    std::deque<GameView> m_views;
    std::vector<Missile> m_missiles;
    Millis m_now;
};

/// `team` is 1 or 2.
inline Colour colourOfTeam(int team, const Theme& theme) {
    return team == 1 ? theme.good : theme.feat;
}

} // namespace view
