#pragma once

#include "replay/match_replay.hpp"
#include "replay/playback.hpp"
#include "screens/versus/match_panels.hpp"

namespace screens {

/// One round of a match's replay. A viewer plays the side that lasted longer, and this makes the
/// other follow it.
class RoundPlayback {
public:
    RoundPlayback(const Services& services, std::shared_ptr<const replay::MatchReplay> match,
                  int round);

    [[nodiscard]] const replay::SharedReplay& lead() const {
        return m_match->rounds.at(m_round).at(m_leadSeat);
    }
    [[nodiscard]] int round() const { return m_round; }
    [[nodiscard]] int rounds() const { return static_cast<int>(m_match->rounds.size()); }
    /// Returns the side of the player whose file it is.
    [[nodiscard]] const replay::Rerun& own() const { return side(m_match->header.own); }

    /// This must be called before the first update, and after each seek. `lead` must outlive this.
    void showAfresh(const replay::Rerun& lead);
    view::Cues update(const rules::Events& leadEvents, Millis now);
    [[nodiscard]] bool isAnimating() const { return m_view->isAnimating(); }
    [[nodiscard]] view::Mood mood() const { return m_view->mood(); }
    void draw(Canvas& canvas, float height) const;

private:
    [[nodiscard]] const replay::Rerun& side(rules::Seat seat) const {
        return seat == m_leadSeat ? *m_lead : m_follower.now();
    }

    const Services& m_services;
    std::shared_ptr<const replay::MatchReplay> m_match;
    int m_round;
    rules::Seat m_leadSeat;
    const replay::Rerun* m_lead = nullptr;
    replay::Playback m_follower;
    std::optional<view::MatchView> m_view;
};

} // namespace screens
