#include "engine/ui/text_field.hpp"

#include "engine/sys/text.hpp"

#include <fmt/format.h>

namespace engine {
namespace {

/// The space before the text is this share of the field's height.
constexpr float indent = 0.625F;

} // namespace

TextField::TextField(Rect bounds, const Font& font, std::string_view text, std::size_t maxLength,
                     Listeners listeners, std::string label)
    : Widget(std::move(label), bounds), m_font(font), m_text(decoded(text)), m_maxLength(maxLength),
      m_listeners(std::move(listeners)), m_caret(m_text.size()) {}

std::string TextField::text() const {
    return encoded(m_text);
}

Feedback TextField::press(const KeyDown& key) {
    if (isEnter(key.key) && !key.repeat) {
        m_listeners.onEnter();
        return Feedback::Pressed;
    }
    if (key.repeat && m_selected) {
        return Feedback::None; // That key has been held since before the field appeared.
    }
    switch (key.key) {
    case Key::Backspace: return erase(m_caret - 1);
    case Key::Delete: return erase(m_caret);
    case Key::Left: return moveCaret(m_caret == 0 ? 0 : m_caret - 1);
    case Key::Right: return moveCaret(m_caret + 1);
    case Key::Home: return moveCaret(0);
    case Key::End: return moveCaret(m_text.size());
    default: return Feedback::None;
    }
}

Feedback TextField::type(std::string_view text) {
    if (trimmed(text).empty() && (m_selected || m_caret == 0)) {
        return Feedback::None; // Nothing starts with a space, so that one was a stray press.
    }
    const std::u32string added = decoded(text);
    m_hasRefused = (m_selected ? 0 : m_text.size()) + added.size() > m_maxLength;
    if (m_hasRefused) {
        return Feedback::Refused;
    }
    if (m_selected) {
        erase(0);
    }
    m_text.insert(m_caret, added);
    m_caret += added.size();
    return announceChange();
}

Feedback TextField::click(Vec2 at) {
    std::size_t index = 0;
    while (index < m_text.size() && (placeOf(index) + placeOf(index + 1)) / 2 < at.x) {
        ++index;
    }
    return moveCaret(index);
}

void TextField::drawControl(Canvas& canvas, const Theme& theme, bool focused) const {
    const Rect box = field();
    const auto band = [&box](float left, float right) {
        return Rect{left, box.top + box.height * 0.2F, right - left, box.height * 0.6F};
    };
    if (!focused) {
        canvas.fill(box, theme.groove, box.height / 5);
    } else if (m_selected && !m_text.empty()) {
        canvas.fill(band(placeOf(0) - 2, placeOf(m_text.size()) + 2), theme.focusEdge, 3);
    } else {
        canvas.fill(band(placeOf(m_caret), placeOf(m_caret) + 2), theme.accent);
    }
    drawText(canvas, encoded(m_text), {placeOf(0), box.centre().y}, style().in(theme.text));
    if (focused && m_hasRefused) {
        drawText(canvas, fmt::format("max. {}", m_maxLength), box.at(1, 0.5F) - Vec2(8, 0),
                 TextStyle{&m_font, box.height * 0.36F}.in(theme.accent).aligned(Align::Right));
    }
}

TextStyle TextField::style() const {
    const float roomForLimit = m_hasRefused ? 1.5F * field().height : 0;
    return shrunkTo(field().width - 1.5F * indent * field().height - roomForLimit, encoded(m_text),
                    {&m_font, field().height / 2});
}

float TextField::placeOf(std::size_t index) const {
    return field().left + indent * field().height +
           widthOf(encoded(m_text.substr(0, index)), style());
}

Feedback TextField::moveCaret(std::size_t index) {
    m_caret = std::min(index, m_text.size());
    m_selected = false;
    m_hasRefused = false;
    return Feedback::None;
}

Feedback TextField::erase(std::size_t index) {
    if (m_selected) {
        m_text.clear();
    } else if (index < m_text.size()) {
        m_text.erase(index, 1);
    } else {
        return Feedback::None;
    }
    moveCaret(index);
    return announceChange();
}

Feedback TextField::announceChange() const {
    m_listeners.onChange(encoded(m_text));
    return Feedback::Changed;
}

} // namespace engine
