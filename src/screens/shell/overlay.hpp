#pragma once

#include "engine/ui/form.hpp"
#include "screens/shell/screen.hpp"
#include "view/panels/hints.hpp"

#include <functional>
#include <optional>
#include <string>

namespace screens {

/// Words and buttons that stand over a screen, which stays alive behind them. The screen owns the
/// overlay, and hands it the events while it is up.
class Overlay {
public:
    struct Contents {
        /// Draws all but the buttons, behind them.
        std::function<void(Canvas&)> drawWords;
        /// The hints say this of Esc.
        std::string backLabel;
        /// Esc does this. If it is empty, Esc is left to the screen.
        Action::Perform back{};
    };

    Overlay(Services& services, Contents contents);
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;

    void addButton(Action action, Rect bounds);

    /// `view` is the one that the overlay is drawn in. An action may close or replace the overlay.
    std::optional<Route> handle(const Event& event, const engine::View& view);
    void draw(Canvas& canvas) const;
    /// The screen draws these in place of its own hints.
    [[nodiscard]] view::Hints hints() const;

private:
    Services& m_services;
    Contents m_contents;
    engine::Form m_form;
    /// A button leaves its action here, since a form must not be destroyed in a widget's listener.
    Action::Perform m_chosen;
};

} // namespace screens
