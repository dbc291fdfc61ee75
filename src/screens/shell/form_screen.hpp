#pragma once

#include "engine/ui/form.hpp"
#include "screens/shell/screen.hpp"
#include "view/panels/hints.hpp"

#include <deque>
#include <optional>
#include <string>
#include <utility>

namespace screens {

/// A screen that is mainly a form. This gives it the form's input and sounds, Esc, and the gamepad.
class FormScreen : public Screen {
public:
    std::optional<Route> handle(const Event& event) override;

protected:
    /// Esc leads to `back`.
    FormScreen(Services& services, std::optional<Route> back)
        : m_services(services), m_back(std::move(back)) {}

    [[nodiscard]] Services& services() const { return m_services; }
    [[nodiscard]] const view::Art& art() const { return m_services.art; }
    [[nodiscard]] const view::Theme& theme() const { return art().theme(); }
    [[nodiscard]] engine::Form& form() { return m_form; }
    [[nodiscard]] const engine::Form& form() const { return m_form; }
    /// Only a screen that was given a way back may ask for it.
    [[nodiscard]] const Route& backRoute() const { return m_back.value(); }

    /// Returns the view that the form's places are in.
    [[nodiscard]] virtual engine::View formView() const = 0;
    engine::Widget& addLink(std::string label, Rect bounds, const Route& next);
    engine::Widget& addAction(Action action, Rect bounds);
    /// The actions stand side by side in one row.
    void addActions(const Actions& actions, Rect bounds);
    /// Adds the field for the name on the current game's score.
    void addNameField(Rect bounds);
    void clearForm();
    /// Returns hints for the actions that have shortcuts, while those work.
    [[nodiscard]] view::Hints shortcutHints() const;
    /// The screen is left once the event in hand has been dealt with.
    void goTo(std::optional<Route> next) { m_next = std::move(next); }

private:
    Services& m_services;
    std::optional<Route> m_back;
    engine::Form m_form;
    std::optional<Route> m_next;
    Actions m_shortcuts;
    /// Each row of actions keeps its chosen column here. A deque leaves them in place as it grows.
    std::deque<int> m_columns;
    bool m_hasNameField = false;
};

} // namespace screens
