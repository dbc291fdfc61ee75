#include "engine/ui/segments.hpp"

#include <algorithm>

namespace engine {

Feedback Segments::press(const KeyDown& key) {
    const int direction = directionOf(key.key);
    return direction == 0 ? Feedback::None
                          : m_value.change(std::clamp(m_value.get() + direction, 0, count() - 1));
}

Feedback Segments::click(Vec2 at) {
    for (int index = 0; index < count(); ++index) {
        if (segment(index).contains(at)) {
            return m_value.change(index);
        }
    }
    return Feedback::None;
}

void Segments::drawControl(Canvas& canvas, const Theme& theme, bool focused) const {
    for (int index = 0; index < count(); ++index) {
        const bool chosen = index == m_value.get();
        const Rect rect = segment(index).grown(-bounds().height / 7);
        TextStyle style = textStyle(theme, chosen).aligned(Align::Centre);
        style.size *= 0.9F;
        if (chosen) {
            canvas.fill(rect, focused ? theme.focusEdge : theme.groove, rect.height / 4);
        }
        drawText(canvas, m_options[index], rect.centre(), style);
    }
}

Rect Segments::segment(int index) const {
    const Rect area = label().empty()
                          ? Rect::between(bounds().at(0, 0) + Vec2(bounds().height / 2, 0),
                                          controlArea().at(1, 1))
                          : controlArea();
    const float width = area.width / static_cast<float>(count());
    return {area.left + width * static_cast<float>(index), area.top, width, area.height};
}

} // namespace engine
