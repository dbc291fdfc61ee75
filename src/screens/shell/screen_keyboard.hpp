#pragma once

#include "engine/ui/form.hpp"
#include "screens/shell/screen.hpp"

#include <string>
#include <vector>

namespace screens {

/// Lets a gamepad or a mouse type into any text field. It lies over the screen, and sends that the
/// events which a real keyboard would, so no screen needs to know of it.
class ScreenKeyboard {
public:
    explicit ScreenKeyboard(Services& services);
    ScreenKeyboard(const ScreenKeyboard&) = delete;
    ScreenKeyboard& operator=(const ScreenKeyboard&) = delete;

    /// Returns the events that the screen gets in place of this one.
    std::vector<Event> translate(const Event& event);
    [[nodiscard]] bool isClosed() const { return m_isClosed; }

    /// `text` is that of the field, which the keyboard may cover.
    void draw(Canvas& canvas, const std::string& text) const;
    [[nodiscard]] view::Hints hints() const;

private:
    void build();
    void type(std::string text);
    void tap(Key key);
    void turnPage(int step);
    void finish();

    Services& m_services;
    Rect m_card;
    Rect m_text;
    engine::Form m_form;
    int m_page = 0;
    /// The rows of letters share this, and so make a grid.
    int m_column = 0;
    std::vector<Event> m_events;
    bool m_isClosed = false;
};

} // namespace screens
