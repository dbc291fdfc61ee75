#include "engine/ui/slider.hpp"

#include "engine/math/easing.hpp"

namespace engine {

Feedback Slider::press(const KeyDown& key) {
    if (key.key == Key::Home || key.key == Key::End) {
        return moveTo(key.key == Key::Home ? m_scale.min : m_scale.max);
    }
    return moveTo(m_value.get() + directionOf(key.key) * (key.shift ? 1 : m_scale.step));
}

Feedback Slider::drag(Vec2 from, Vec2 to) {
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
    drawText(canvas, std::to_string(m_value.get()) + m_scale.suffix, controlArea().at(1, 0.5F),
             textStyle(theme, focused).in(theme.text).aligned(Align::Right));
}

Rect Slider::track() const {
    const Rect area = controlArea();
    const float roomForNumber = area.height * 2.4F;
    return Rect::between(area.at(0, 0.42F), area.at(1, 0.58F) - Vec2(roomForNumber, 0));
}

Feedback Slider::moveTo(int value) const {
    return m_value.change(std::clamp(value, m_scale.min, m_scale.max));
}

} // namespace engine
