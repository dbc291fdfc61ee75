#include "engine/ui/form.hpp"

#include "engine/core/overloaded.hpp"

#include <algorithm>

namespace engine {

Feedback Form::handle(const Event& event, const View& view) {
    if (m_widgets.empty()) {
        return Feedback::None;
    }
    const auto inUnits = [&view](Pointer at) { return view.toUnits(Vec2(at.x, at.y) + 0.5F); };
    return std::visit(
        Overloaded{
            [&](const KeyDown& key) { return key.shortcut ? Feedback::None : press(key); },
            [&](const TextTyped& typed) { return m_widgets[m_focus]->type(typed.text); },
            [&](const MouseMoved& move) { return pointAt(inUnits(move.at)); },
            [&](const MouseDown& down) {
                return down.button == MouseButton::Left ? grab(inUnits(down.at)) : Feedback::None;
            },
            [&](const MouseUp& up) {
                return up.button == MouseButton::Left ? letGo(inUnits(up.at)) : Feedback::None;
            },
            [&](const WheelTurned& wheel) { return scroll(inUnits(wheel.at), wheel.notches); },
            [](const auto& /*other*/) { return Feedback::None; },
        },
        event.what);
}

void Form::draw(Canvas& canvas, const Theme& theme) const {
    for (std::size_t index = 0; index < m_widgets.size(); ++index) {
        m_widgets[index]->draw(canvas, theme, index == m_focus);
    }
}

Feedback Form::setFocus(std::size_t index) {
    if (index == m_focus) {
        return Feedback::None;
    }
    m_focus = index;
    m_grip.reset();
    return Feedback::Moved;
}

Feedback Form::focusOn(std::string_view id) {
    const auto found =
        std::ranges::find_if(m_widgets, [id](const auto& widget) { return widget->id() == id; });
    if (id.empty() || found == m_widgets.end()) {
        return Feedback::None;
    }
    return setFocus(found - m_widgets.begin());
}

bool Form::isFocusOn(std::string_view id) const {
    return !id.empty() && !m_widgets.empty() && focused().id() == id;
}

Feedback Form::press(const KeyDown& key) {
    const std::size_t count = m_widgets.size();
    if (key.key == Key::Up || (key.key == Key::Tab && key.shift)) {
        return setFocus((m_focus + count - 1) % count);
    }
    if (key.key == Key::Down || key.key == Key::Tab) {
        return setFocus((m_focus + 1) % count);
    }
    return m_widgets[m_focus]->press(key);
}

Feedback Form::pointAt(Vec2 point) {
    if (m_grip) {
        return m_widgets[m_focus]->drag(*m_grip, point);
    }
    const auto under = std::ranges::find_if(
        m_widgets, [point](const auto& widget) { return widget->bounds().contains(point); });
    return under == m_widgets.end() ? Feedback::None : setFocus(under - m_widgets.begin());
}

Feedback Form::grab(Vec2 point) {
    m_grip.reset();
    const Feedback moved = pointAt(point);
    if (!focused().bounds().contains(point)) {
        return moved;
    }
    m_grip = point;
    return std::max(moved, pointAt(point));
}

Feedback Form::letGo(Vec2 point) {
    const bool wasHeld = m_grip.has_value();
    m_grip.reset();
    return wasHeld && focused().bounds().contains(point) ? m_widgets[m_focus]->click(point)
                                                         : Feedback::None;
}

Feedback Form::scroll(Vec2 point, int notches) {
    return focused().bounds().contains(point) ? press({notches > 0 ? Key::Right : Key::Left})
                                              : Feedback::None;
}

} // namespace engine
