#pragma once

#include "screens/shell/screen.hpp"
#include "screens/shell/services.hpp"
#include "view/match_view.hpp"

#include <functional>

namespace screens {

/// Shows the wells of a match that is being played, and makes their sounds. The screen that owns it
/// answers for one seat at a time, and need not know the order in which they are shown.
class MatchStage {
public:
    template <typename Answer>
    using BySeat = std::function<Answer(rules::Seat)>;

    MatchStage(Services& services, const replay::Header& header);

    /// This must be called first, and again whenever the games are replaced by others.
    void showRound(const BySeat<view::MatchView::Board>& boardOf);
    void showEvents(const BySeat<rules::Events>& takeEvents, Millis now);
    void holdStill(Millis now) { m_view.value().holdStill(now); }

    [[nodiscard]] Ambience ambience(bool runs) const;
    /// The status is written above the wells, and room for the hints is left below them.
    void draw(Canvas& canvas, const BySeat<view::MatchView::Side>& sideOf,
              const std::string& status, const view::Hints& hints) const;

private:
    Services& m_services;
    std::vector<rules::Seat> m_seats;
    int m_roundsToWin;
    std::optional<view::MatchView> m_view;
};

} // namespace screens
