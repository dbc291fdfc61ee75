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
        m_typed.clear();
    }
    if (key.key == Key::Home || key.key == Key::End) {
        return moveTo(key.key == Key::Home ? m_scale.min : m_scale.max);
    }
    return moveTo(m_value.get() + directionOf(key.key) * (key.shift ? 1 : m_scale.step));
}

Feedback Slider::type(std::string_view text) {
    if (isTyping() && text == m_scale.letter) {
        const double worth = numberIn<int>(m_typed).value_or(0) * m_scale.letterWorth;
        m_typed = std::to_string(std::lround(worth));
        return applyTyped();
    }
    const bool isDigit = text.size() == 1 && text[0] >= '0' && text[0] <= '9';
    if (!isDigit) {
        return Feedback::None;
    }
    if (!isTyping()) {
        m_beforeTyping = m_value.get();
    }
    // One digit more than the scale can take begins a new number.
    if (m_typed.size() >= std::to_string(m_scale.max).size()) {
        m_typed.clear();
    }
    m_typed += text;
    return applyTyped();
}

Feedback Slider::drag(Vec2 from, Vec2 to) {
    m_typed.clear();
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
    if (!isTyping()) {
        drawText(canvas, std::to_string(m_value.get()) + m_scale.suffix, end, style.in(theme.text));
        return;
    }
    drawText(canvas, m_typed + "_", end, style.in(theme.accent));
    if (!typedValue()) {
        // The range takes the place of the track, to say why the digits do nothing.
        const Rect cover =
            Rect::around(groove.centre(), {groove.width + knobSize.x + 2, knobSize.y + 2});
        canvas.fill(cover, theme.focusFill);
        drawText(canvas, fmt::format("{}–{}", m_scale.min, m_scale.max), cover.centre(),
                 style.aligned(Align::Centre));
    }
}

Rect Slider::track() const {
    const Rect area = controlArea();
    const float roomForNumber = area.height * 2.4F;
    return Rect::between(area.at(0, 0.42F), area.at(1, 0.58F) - Vec2(roomForNumber, 0));
}

std::optional<int> Slider::typedValue() const {
    const std::optional<int> number = numberIn<int>(m_typed);
    return number && *number >= m_scale.min && *number <= m_scale.max ? number : std::nullopt;
}

Feedback Slider::applyTyped() const {
    return moveTo(typedValue().value_or(m_beforeTyping));
}

Feedback Slider::pressWhileTyping(Key key) {
    if (key == Key::Backspace) {
        m_typed.pop_back();
        return applyTyped();
    }
    m_typed.clear();
    return key == Key::Escape ? applyTyped() : Feedback::Pressed;
}

Feedback Slider::moveTo(int value) const {
    return m_value.change(std::clamp(value, m_scale.min, m_scale.max));
}

} // namespace engine
