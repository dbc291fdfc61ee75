#pragma once

#include "engine/ui/widget.hpp"

namespace engine {

/// One line of text. The text that it starts with is selected, so typing replaces it. What would
/// make it too long is refused whole, and the field then shows its limit.
class TextField final : public Widget {
public:
    struct Listeners {
        std::function<void(const std::string&)> onChange;
        std::function<void()> onEnter;
    };

    TextField(Rect bounds, const Font& font, std::string_view text, std::size_t maxLength,
              Listeners listeners, std::string label = "");

    [[nodiscard]] std::string text() const;

    Feedback press(const KeyDown& key) override;
    Feedback type(std::string_view text) override;
    Feedback click(Vec2 at) override;

private:
    void drawControl(Canvas& canvas, const Theme& theme, bool focused) const override;
    /// The text has the whole row, unless there is a label.
    [[nodiscard]] Rect field() const { return label().empty() ? bounds() : controlArea(); }
    [[nodiscard]] TextStyle style() const;
    /// The x of the gap before this character.
    [[nodiscard]] float placeOf(std::size_t index) const;
    Feedback moveCaret(std::size_t index);
    /// Erases the selection if there is one, and otherwise the character at `index`, if any.
    Feedback erase(std::size_t index);
    Feedback announceChange() const;

    const Font& m_font;
    std::u32string m_text;
    std::size_t m_maxLength;
    Listeners m_listeners;
    std::size_t m_caret;
    bool m_selected = true;
    bool m_hasRefused = false;
};

} // namespace engine
