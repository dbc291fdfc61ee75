#pragma once

#include "replay/match_replay.hpp"
#include "replay/seekable_rerun.hpp"
#include "screens/shell/services.hpp"
#include "view/match_view.hpp"
#include "view/scene/backdrop.hpp"
#include "view/sound/cues.hpp"

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace screens {

/// One round of a match's replay. The controls play the side that lasted longest, and this makes
/// the others follow it.
class WatchedRound {
public:
    WatchedRound(const Services& services, std::shared_ptr<const replay::MatchReplay> match,
                 int round);

    [[nodiscard]] const replay::SharedReplay& lead() const {
        return shownRound().sides.at(m_leadSeat);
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
    void draw(Canvas& canvas, const Rect& area) const;

private:
    [[nodiscard]] const replay::MatchReplay::Round& shownRound() const {
        return m_match->rounds.at(m_round);
    }
    [[nodiscard]] const replay::Rerun& side(rules::Seat seat) const {
        return seat == m_leadSeat ? *m_lead : m_followers.at(seat).now();
    }

    const Services& m_services;
    std::shared_ptr<const replay::MatchReplay> m_match;
    int m_round;
    std::vector<rules::Seat> m_seats;
    rules::Seat m_leadSeat;
    const replay::Rerun* m_lead = nullptr;
    std::map<rules::Seat, replay::SeekableRerun> m_followers;
    std::optional<view::MatchView> m_view;
};

} // namespace screens
