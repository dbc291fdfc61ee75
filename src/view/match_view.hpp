#pragma once

#include "rules/match/match.hpp"
#include "view/game_view.hpp"

namespace view {

/// Two games side by side, and the attacks that fly between them. Here 0 is the left one.
class MatchView {
public:
    struct Side {
        std::string name;
        int wins = 0;
        ViewOptions options{};
        /// Over the well.
        std::string banner{};
    };

    /// Unless the right one is a player here too, it is heard more softly.
    MatchView(const Art& art, const rules::Game& left, const rules::Game& right, bool bothHere,
              Millis now);

    Cues update(const rules::BySeat<rules::Events>& events, Millis now);
    [[nodiscard]] bool isAnimating() const;

    /// Into the top of the window, as far down as `height` pixels.
    void draw(Canvas& canvas, float height, const rules::BySeat<Side>& sides, int roundsToWin,
              bool concealed = false) const;

private:
    struct Missile {
        int from;
        int row;
        int rows;
        Millis start;
    };

    [[nodiscard]] PlayLayout layoutOf(int side, Vec2 area) const;
    void drawName(Canvas& canvas, const PlayLayout& layout, const Side& side,
                  int roundsToWin) const;
    void drawMissile(Canvas& canvas, Vec2 area, const Missile& missile) const;

    const Art& m_art;
    rules::RuleSet m_rules;
    bool m_bothHere;
    rules::BySeat<GameView> m_views;
    std::vector<Missile> m_missiles;
    Millis m_now;
};

} // namespace view
