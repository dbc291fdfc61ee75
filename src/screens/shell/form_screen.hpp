#pragma once

#include "engine/ui/form.hpp"
#include "screens/shell/context.hpp"
#include "view/panels/hints.hpp"

#include <map>

namespace screens {

/// A screen that is mainly a form. This gives it the form's input and sounds, Esc, and the gamepad.
class FormScreen : public Screen {
public:
    std::optional<Next> handle(const Event& event) override;

protected:
    /// Esc leads to `back`.
    FormScreen(Context& context, std::optional<Next> back) : m_context(context), m_back(back) {}

    [[nodiscard]] Context& context() const { return m_context; }
    [[nodiscard]] const view::Art& art() const { return m_context.art; }
    [[nodiscard]] const view::Theme& theme() const { return art().theme(); }
    [[nodiscard]] engine::Form& form() { return m_form; }
    [[nodiscard]] const engine::Form& form() const { return m_form; }

    /// The view that the form's places are in.
    [[nodiscard]] virtual engine::View formView() const = 0;
    void addLink(std::string label, Rect bounds, Next next);
    void addAction(Action action, Rect bounds);
    /// Side by side.
    void addActions(const Actions& actions, Rect bounds);
    void clearWidgets();
    /// For the actions that have shortcuts, while those work.
    [[nodiscard]] view::Hints shortcutHints() const;
    /// For the current game's score. It must be the form's first widget.
    void addNameField(Rect bounds);
    /// Leaves once the event in hand has been dealt with.
    void goTo(std::optional<Next> next) { m_next = next; }

private:
    Context& m_context;
    std::optional<Next> m_back;
    engine::Form m_form;
    std::optional<Next> m_next;
    Actions m_shortcuts;
    /// Of each row of actions, by its place in the form.
    std::map<std::size_t, int> m_columns;
    bool m_hasNameField = false;
};

} // namespace screens
