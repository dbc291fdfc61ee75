#pragma once

#include "engine/ui/widget.hpp"

namespace engine {

class Button final : public Widget {
public:
    Button(std::string label, Rect bounds, std::function<void()> action)
        : Widget(std::move(label), bounds), m_action(std::move(action)) {}

    Feedback press(const KeyDown& key) override {
        // A held Enter must not run on through the screens that follow.
        return isEnter(key.key) && !key.repeat ? click({}) : Feedback::None;
    }

    Feedback click(Vec2 /*at*/) override {
        m_action();
        return Feedback::Pressed;
    }

    [[nodiscard]] bool takesArrow(Key /*key*/) const override { return false; }

private:
    [[nodiscard]] float labelEnd() const override { return bounds().right(); }

    std::function<void()> m_action;
};

} // namespace engine
