#include "engine/ui/segments.hpp"

#include <algorithm>

namespace engine {

Feedback Segments::press(const KeyDown& key) {
    const int direction = directionOf(key.key);
    return direction == 0 ? Feedback::None
                          : m_value.change(std::clamp(m_value.get() + direction, 0, count() - 1));
}

Feedback Segments::type(std::string_view text) {
    const auto option = std::ranges::find(m_options, text);
    return option == m_options.end() ? Feedback::None
                                     : m_value.change(static_cast<int>(option - m_options.begin()));
}

Feedback Segments::click(Vec2 at) {
    for (int index = 0; index < count(); ++index) {
        if (controlPart(index, count()).contains(at)) {
            return m_value.change(index);
        }
    }
    return Feedback::None;
}

void Segments::drawControl(Canvas& canvas, const Theme& theme, bool focused) const {
    // All in one size, which the longest decides.
    TextStyle fitting = textStyle(theme, true);
    fitting.size *= 0.9F;
    for (const std::string& option : m_options) {
        fitting = shrunkTo(controlPart(0, count()).width - bounds().height / 3, option, fitting);
    }
    for (int index = 0; index < count(); ++index) {
        const bool chosen = index == m_value.get();
        const Rect rect = controlPart(index, count()).grown(-bounds().height / 7);
        TextStyle style = textStyle(theme, chosen).aligned(Align::Centre);
        style.size = fitting.size;
        if (chosen) {
            canvas.fill(rect, focused ? theme.focusEdge : theme.groove, rect.height / 4);
        }
        drawText(canvas, m_options[index], rect.centre(), style);
    }
}

} // namespace engine
