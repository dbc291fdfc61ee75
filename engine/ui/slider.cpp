#include "engine/ui/slider.hpp"

#include "engine/math/easing.hpp"
#include "engine/sys/text.hpp"

#include <fmt/format.h>

namespace engine {

Feedback Slider::press(const KeyDown& key) {
    if (isTyping() && (isEnter(key.key) || key.key == Key::Escape || key.key == Key::Backspace)) {
        return pressWhileTyping(key.key);
    }
    if (directionOf(key.key) != 0 || key.key == Key::Home || key.key == Key::End) {
        endTyping();
    }
    if (key.key == Key::Home || key.key == Key::End) {
        return moveTo(key.key == Key::Home ? m_scale.min : m_scale.max);
    }
    return moveTo(m_value.get() + directionOf(key.key) * (key.shift ? 1 : m_scale.step));
}

Feedback Slider::type(std::string_view text) {
    constexpr std::size_t longestText = 16;
    const bool beginsNumber = text.find_first_of("0123456789.,+-") == 0;
    m_hasRefused = isTyping() ? m_typed.size() + text.size() > longestText : !beginsNumber;
    if (m_hasRefused) {
        return Feedback::Refused;
    }
    if (!isTyping()) {
        m_beforeTyping = m_value.get();
    }
    m_typed += text;
    return applyTyped();
}

Feedback Slider::drag(Vec2 from, Vec2 to) {
    endTyping();
    if (!track().grown(bounds().height / 2).contains(from)) {
        return Feedback::None;
    }
    const float steps = progress(to.x, track().left, track().right()) *
                        static_cast<float>(m_scale.max - m_scale.min) /
                        static_cast<float>(m_scale.step);
    return moveTo(m_scale.min + static_cast<int>(std::lround(steps)) * m_scale.step);
}

void Slider::drawControl(Canvas& canvas, const Theme& theme, bool focused) const {
    const Rect groove = track();
    const float share = static_cast<float>(m_value.get() - m_scale.min) /
                        static_cast<float>(m_scale.max - m_scale.min);
    const Vec2 knobSize(groove.height * 2.6F);
    canvas.fill(groove, theme.groove, groove.height);
    canvas.fill(Rect::between(groove.at(0, 0), groove.at(share, 1)),
                focused ? theme.accent : theme.focusEdge, groove.height);
    canvas.fill(Rect::around(groove.at(share, 0.5F), knobSize), theme.text, knobSize.x);
    const TextStyle style = textStyle(theme, focused).aligned(Align::Right);
    const Vec2 end = controlArea().at(1, 0.5F);
    if (isTyping()) {
        const float room = end.x - groove.right() - knobSize.x / 2;
        drawText(canvas, m_typed + "_", end, shrunkTo(room, m_typed + "_", style.in(theme.accent)));
    } else {
        drawText(canvas, m_scale.write(m_value.get()) + m_scale.suffix, end, style.in(theme.text));
    }
    if (m_hasRefused || (isTyping() && !typedValue())) {
        // The range takes the place of the track, to say why the text does nothing.
        const Rect cover =
            Rect::around(groove.centre(), {groove.width + knobSize.x + 2, knobSize.y + 2});
        canvas.fill(cover, theme.focusFill);
        const std::string range = fmt::format("{}–{}{}", m_scale.write(m_scale.min),
                                              m_scale.write(m_scale.max), m_scale.suffix);
        drawText(canvas, range, cover.centre(), style.aligned(Align::Centre));
    }
}

Rect Slider::track() const {
    const Rect area = controlArea();
    const float roomForNumber = area.height * 2.4F;
    return Rect::between(area.at(0, 0.42F), area.at(1, 0.58F) - Vec2(roomForNumber, 0));
}

std::optional<int> Slider::typedValue() const {
    const std::optional<int> number = m_scale.read(m_typed);
    return number && *number >= m_scale.min && *number <= m_scale.max ? number : std::nullopt;
}

Feedback Slider::applyTyped() const {
    return moveTo(typedValue().value_or(m_beforeTyping));
}

Feedback Slider::pressWhileTyping(Key key) {
    if (key == Key::Backspace) {
        std::u32string characters = decoded(m_typed);
        characters.pop_back();
        m_typed = encoded(characters);
        m_hasRefused = false;
        return applyTyped();
    }
    if (key != Key::Escape && !typedValue()) {
        return Feedback::Refused;
    }
    endTyping();
    return key == Key::Escape ? moveTo(m_beforeTyping) : Feedback::Pressed;
}

void Slider::endTyping() {
    m_typed.clear();
    m_hasRefused = false;
}

Feedback Slider::moveTo(int value) const {
    return m_value.change(std::clamp(value, m_scale.min, m_scale.max));
}

} // namespace engine
