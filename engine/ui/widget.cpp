#include "engine/ui/widget.hpp"

namespace engine {

Feedback BoundValue::change(int value) const {
    if (value == get()) {
        return Feedback::None;
    }
    set(value);
    return Feedback::Changed;
}

void Widget::draw(Canvas& canvas, const Theme& theme, bool focused) const {
    // Everything goes by the row's height, so a larger row is the same row enlarged.
    const float unit = m_bounds.height / 48;
    const Vec2 start = m_bounds.at(0, 0.5F);
    if (focused) {
        canvas.fill(m_bounds, theme.focusFill, 10 * unit);
        canvas.outline(m_bounds, theme.focusEdge, 10 * unit, 1);
        canvas.fill(Rect::around(start + Vec2(14 * unit, 0), Vec2(4, 24) * unit), theme.accent,
                    2 * unit);
    }
    drawText(canvas, m_label, start + Vec2(30 * unit, 0),
             shrunkTo(labelEnd() - start.x - 38 * unit, m_label, textStyle(theme, focused)));
    drawControl(canvas, theme, focused);
}

Rect Widget::controlArea() const {
    return Rect::between(m_bounds.at(0.45F, 0), m_bounds.at(1, 1) - Vec2(m_bounds.height / 3, 0));
}

Rect Widget::controlPart(int index, int count) const {
    const Rect area = m_label.empty()
                          ? Rect::between(m_bounds.at(0, 0) + Vec2(m_bounds.height / 2, 0),
                                          controlArea().at(1, 1))
                          : controlArea();
    const float width = area.width / static_cast<float>(count);
    return {area.left + width * static_cast<float>(index), area.top, width, area.height};
}

TextStyle Widget::textStyle(const Theme& theme, bool focused) const {
    return {focused ? theme.bold : theme.regular, m_bounds.height / 2,
            focused ? theme.text : theme.quietText};
}

} // namespace engine
