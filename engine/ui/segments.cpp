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
        if (partOf(index).contains(at)) {
            return m_value.change(index);
        }
    }
    return Feedback::None;
}

Rect Segments::partOf(int index) const {
    const int columns = (count() + m_rows - 1) / m_rows;
    const int row = index / columns;
    Rect part = controlPart(index % columns, columns);
    part.height /= static_cast<float>(m_rows);
    return part.moved({0, part.height * static_cast<float>(row)});
}

void Segments::drawControl(Canvas& canvas, const Theme& theme, bool focused) const {
    // All in one size, which the longest decides.
    TextStyle fitting = textStyle(theme, true);
    const float rowHeight = bounds().height / static_cast<float>(m_rows);
    fitting.size *= 0.9F / static_cast<float>(m_rows);
    for (const std::string& option : m_options) {
        fitting = shrunkTo(partOf(0).width - rowHeight / 3, option, fitting);
    }
    for (int index = 0; index < count(); ++index) {
        const bool chosen = index == m_value.get();
        const Rect rect = partOf(index).grown(-rowHeight / 7);
        TextStyle style = textStyle(theme, chosen).aligned(Align::Centre);
        style.size = fitting.size;
        if (chosen) {
            canvas.fill(rect, focused ? theme.focusEdge : theme.groove, rect.height / 4);
        }
        drawText(canvas, m_options[index], rect.centre(), style);
    }
}

} // namespace engine
