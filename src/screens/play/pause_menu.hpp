#pragma once

#include "screens/shell/overlay.hpp"
#include "screens/shell/screen.hpp"
#include "screens/shell/services.hpp"
#include "view/panels/hints.hpp"

#include <memory>
#include <optional>
#include <string>

namespace screens {

/// The overlays of a paused game: its menu, and the questions asked before a long game is given up.
class PauseMenu {
public:
    explicit PauseMenu(Services& services);

    std::optional<Route> handle(const Event& event);
    /// Opens the analysis board, after a question if that would cost the game its ranking.
    std::optional<Route> analyseOrAsk();
    /// Whether the player has chosen to play on.
    [[nodiscard]] bool isDismissed() const { return m_isDismissed; }
    [[nodiscard]] Overlay& menu() { return m_menu; }
    [[nodiscard]] const Overlay& menu() const { return m_menu; }

    void draw(Canvas& canvas) const { shown().draw(canvas); }
    [[nodiscard]] view::Hints hints() const;

private:
    [[nodiscard]] const session::Session& session() const { return m_services.current.session(); }
    [[nodiscard]] const Overlay& shown() const { return m_question ? *m_question : m_menu; }

    Overlay::Contents menuContents();
    std::optional<Route> dismiss();
    std::optional<Route> restartOrAsk();
    std::optional<Route> endOrAsk();
    std::optional<Route> ask(Action action, const std::string& question,
                             const std::string& consequence);

    Services& m_services;
    Overlay m_menu;
    /// While a question is up, it takes the menu's place.
    std::optional<Overlay> m_question;
    Millis m_askedAt = 0;
    bool m_isDismissed = false;
};

} // namespace screens
