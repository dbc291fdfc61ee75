#pragma once

#include "screens/shell/services.hpp"
#include "session/controller.hpp"
#include "view/game_view.hpp"

namespace screens {

/// A small game of Zen with the handling that the settings had when it was made.
class TrialWell {
public:
    TrialWell(Services& services, Millis now);

    void handle(const Event& event);
    /// The game's clock runs only while it has the keys.
    void setActive(bool active, Millis now);
    void update(Millis now);

    [[nodiscard]] const rules::Game& game() const { return m_session.game(); }
    [[nodiscard]] const rules::Timeline& timeline() const { return m_session.timeline(); }
    [[nodiscard]] bool isActive() const { return m_session.phase() == session::Phase::Running; }
    [[nodiscard]] Millis idleTime() const;
    /// Nothing flies out of `area`, which is in the canvas's present view.
    void draw(Canvas& canvas, const Rect& area) const;

private:
    Services& m_services;
    session::Session m_session;
    session::Controller m_controller;
    view::GameView m_view;
};

} // namespace screens
