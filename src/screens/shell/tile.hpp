#pragma once

#include "engine/ui/widget.hpp"
#include "screens/shell/services.hpp"
#include "view/panels/cards.hpp"

#include <functional>
#include <string>

namespace screens {

/// A button that is drawn by a function, as a card or a row of a table is.
class Tile final : public engine::Widget {
public:
    using Painter = std::function<void(Canvas&, const Rect& bounds, bool focused)>;

    Tile(std::string label, Rect bounds, Painter paint, std::function<void()> action)
        : Widget(std::move(label), bounds), m_paint(std::move(paint)), m_action(std::move(action)) {
    }

    engine::Feedback press(const engine::KeyDown& key) override {
        // A held Enter must not run on through the screens that follow.
        return engine::isEnter(key.key) && !key.repeat ? click({}) : engine::Feedback::None;
    }
    engine::Feedback click(Vec2 /*at*/) override {
        m_action();
        return engine::Feedback::Pressed;
    }
    [[nodiscard]] bool takesArrow(Key /*key*/) const override { return false; }
    void draw(Canvas& canvas, const engine::Theme& /*theme*/, bool focused) const override {
        m_paint(canvas, bounds(), focused);
    }

private:
    Painter m_paint;
    std::function<void()> m_action;
};

/// Paints a plain button. `keyCap` names its shortcut, which only a keyboard has.
inline Tile::Painter buttonPainter(const Services& services, const std::string& label,
                                   const std::string& keyCap = "") {
    return [&services, label, keyCap](Canvas& canvas, const Rect& bounds, bool focused) {
        const bool hasKeys = !services.input.isOnPad();
        view::drawButton(canvas, services.art, bounds, label, hasKeys ? keyCap : "", focused);
    };
}

} // namespace screens
