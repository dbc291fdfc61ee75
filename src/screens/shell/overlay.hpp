#pragma once

#include "engine/ui/form.hpp"
#include "screens/shell/cursor.hpp"
#include "screens/shell/screen.hpp"
#include "screens/shell/services.hpp"
#include "view/panels/hints.hpp"

#include <functional>
#include <optional>
#include <string>

namespace screens {

/// A card of words and buttons in the middle of a screen, which stays alive behind it. The screen
/// owns the overlay, and hands it the events while it is up.
class Overlay {
public:
    /// A line of text to edit, above the buttons.
    struct Field {
        std::function<std::string()> text;
        std::size_t maxLength;
        std::function<void(const std::string&)> onChange;
        Action::Perform onEnter;
    };

    struct Contents {
        std::string title;
        std::string text{};
        Actions actions;
        /// Esc does this.
        Action back;
        std::optional<Field> field{};
        /// An overlay that stands in an empty well has nothing behind it to dim.
        bool dims = true;
    };

    Overlay(Services& services, Contents contents);
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;

    /// An action may close or replace the overlay.
    std::optional<Route> handle(const Event& event);
    void draw(Canvas& canvas) const;
    /// The screen shows these in place of its own hints.
    [[nodiscard]] view::Hints hints() const;

    [[nodiscard]] const engine::TextField* textField() const { return textFieldIn(m_form); }
    [[nodiscard]] Cursor cursor() const { return Cursor::of(m_form); }
    void setCursor(const Cursor& cursor) { cursor.putOn(m_form); }

private:
    [[nodiscard]] std::size_t columns() const;
    void build();

    Services& m_services;
    Contents m_contents;
    Rect m_card;
    Rect m_title;
    Rect m_text;
    engine::Form m_form;
    /// A button leaves its action here, since a form must not be destroyed in a widget's listener.
    Action::Perform m_chosen;
};

} // namespace screens
