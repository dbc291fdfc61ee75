#include "engine/ui/form.hpp"

#include "engine/core/overloaded.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace engine {

namespace {

/// The result is 0 both ways for a key that is no arrow.
Vec2 vectorOf(Key key) {
    return {directionOf(key), -riseOf(key)};
}

/// This is added to the rating of a move that wraps around, and is far more than any distance.
constexpr float wrapping = 1e6F;

/// Rates a move of the focus, and the lowest rating wins. A widget that is in line beats a nearer
/// one that is not. One that lies the other way comes after all that lie ahead, and the farthest of
/// those first, so that the focus wraps around. A move that makes no sense has no rating.
std::optional<float> rateMove(const Rect& from, const Rect& to, Vec2 direction) {

    const int along = direction.x != 0 ? 0 : 1;
    const int across = 1 - along;
    const Vec2 offset = to.centre() - from.centre();
    const Vec2 gap = glm::abs(offset) - (to.size() + from.size()) / 2.0F;
    const bool isSideways = along == 0;
    if (gap[along] < -1 || (isSideways && gap[across] >= 0)) {
        return std::nullopt;
    }
    // Of several that are in line, the one whose near corner matches best is taken.
    const float stray = 2 * std::max(gap[across], 0.0F) +
                        std::abs(to.at(0, 0)[across] - from.at(0, 0)[across]) / 100;
    const bool isAhead = offset[along] * direction[along] > 0;
    return stray + (isAhead ? gap[along] : wrapping - gap[along]);
}

} // namespace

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
    m_widgets[m_focus]->blur();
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

void Form::takeGripOf(const Form& before) {
    if (before.m_grip && !m_widgets.empty() && focused().bounds().contains(*before.m_grip)) {
        m_grip = before.m_grip;
    }
}

Feedback Form::press(const KeyDown& key) {
    if (key.key == Key::Tab) {
        return step(key.shift ? -1 : 1);
    }
    if (vectorOf(key.key) == Vec2(0) || focused().takesArrow(key.key)) {
        return m_widgets[m_focus]->press(key);
    }
    return setFocus(neighbourOf(m_focus, key.key));
}

Feedback Form::step(int direction) {
    const std::ptrdiff_t count = std::ssize(m_widgets);
    return setFocus((m_focus + count + direction) % count);
}

std::size_t Form::neighbourOf(std::size_t from, Key arrow) const {
    const Vec2 direction = vectorOf(arrow);
    if (direction == Vec2(0) || m_widgets.at(from)->takesArrow(arrow)) {
        return from;
    }
    const std::size_t nextInOrder = (from + size() + static_cast<int>(direction.y)) % size();
    if (m_navigation == Navigation::InOrder) {
        return nextInOrder;
    }
    std::size_t best = from;
    float bestRating = std::numeric_limits<float>::max();
    for (std::size_t index = 0; index < m_widgets.size(); ++index) {
        const std::optional<float> rating =
            rateMove(m_widgets[from]->bounds(), m_widgets[index]->bounds(), direction);
        if (rating && *rating < bestRating) {
            best = index;
            bestRating = *rating;
        }
    }
    // A column of sliders and choices cannot be left sideways, so its ends lead on to the next
    // column.
    const bool isAtEndOfColumn =
        bestRating > wrapping / 2 && m_widgets[from]->takesArrow(Key::Left);
    return isAtEndOfColumn ? nextInOrder : best;
}

Feedback Form::pointAt(Vec2 point) {
    if (m_grip) {
        return m_widgets[m_focus]->drag(*m_grip, point);
    }
    const auto under = std::ranges::find_if(
        m_widgets, [point](const auto& widget) { return widget->bounds().contains(point); });
    if (under == m_widgets.end()) {
        return Feedback::None;
    }
    const Feedback moved = setFocus(under - m_widgets.begin());
    return std::max(moved, (*under)->hover(point));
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
    return focused().bounds().contains(point) ? m_widgets[m_focus]->scroll(notches)
                                              : Feedback::None;
}

} // namespace engine
