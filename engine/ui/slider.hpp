#pragma once

#include "engine/ui/widget.hpp"

namespace engine {

class Slider final : public Widget {
public:
    struct Scale {
        int min;
        int max;
        /// Of one key press. With Shift, a press moves the value by 1.
        int step = 1;
        /// Written straight after the number.
        std::string suffix{};
    };

    Slider(std::string label, Rect bounds, Scale scale, BoundValue value)
        : Widget(std::move(label), bounds), m_scale(std::move(scale)), m_value(std::move(value)) {}

    Feedback press(const KeyDown& key) override;
    Feedback drag(Vec2 from, Vec2 to) override;

private:
    void drawControl(Canvas& canvas, const Theme& theme, bool focused) const override;
    [[nodiscard]] Rect track() const;
    Feedback moveTo(int value) const;

    Scale m_scale;
    BoundValue m_value;
};

} // namespace engine
