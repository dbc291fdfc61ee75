#include "engine/ui/choice.hpp"

namespace engine {

Feedback Choice::press(const KeyDown& key) {
    const int direction = isEnter(key.key) ? 1 : directionOf(key.key);
    return direction == 0 || key.repeat ? Feedback::None : step(direction);
}

Feedback Choice::click(Vec2 at) {
    return step(arrow(-1).contains(at) ? -1 : 1);
}

void Choice::drawControl(Canvas& canvas, const Theme& theme, bool focused) const {
    const TextStyle style = textStyle(theme, focused).aligned(Align::Centre);
    const TextStyle arrows = style.in(focused ? theme.accent : theme.quietText);
    drawText(canvas, "‹", arrow(-1).centre(), arrows);
    const std::string& option = m_options.at(m_value.get());
    drawText(canvas, option, controlArea().centre(),
             shrunkTo(controlArea().width - bounds().height, option, style.in(theme.text)));
    drawText(canvas, "›", arrow(1).centre(), arrows);
}

Rect Choice::arrow(int direction) const {
    const Rect area = controlArea();
    const float inset = area.height / 8;
    return Rect::around(direction < 0 ? area.at(0, 0.5F) + Vec2(inset, 0)
                                      : area.at(1, 0.5F) - Vec2(inset, 0),
                        {area.height * 1.5F, area.height});
}

Feedback Choice::step(int direction) const {
    const auto count = static_cast<int>(m_options.size());
    return m_value.change((m_value.get() + direction + count) % count);
}

} // namespace engine
