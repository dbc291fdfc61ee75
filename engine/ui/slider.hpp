#pragma once

#include "engine/ui/widget.hpp"

#include <optional>

namespace engine {

/// A number on a scale. Typed digits set it too, as soon as they make a number that is on the
/// scale.
class Slider final : public Widget {
public:
    struct Scale {
        int min;
        int max;
        /// Of one key press. With Shift, a press moves the value by 1.
        int step = 1;
        /// Written straight after the number.
        std::string suffix{};
        /// Typing this letter after the digits multiplies them by `letterWorth`, as for another
        /// unit.
        std::string letter{};
        double letterWorth = 1;
    };

    Slider(std::string label, Rect bounds, Scale scale, BoundValue value)
        : Widget(std::move(label), bounds), m_scale(std::move(scale)), m_value(std::move(value)) {}

    Feedback press(const KeyDown& key) override;
    Feedback type(std::string_view text) override;
    Feedback drag(Vec2 from, Vec2 to) override;
    void blur() override { m_typed.clear(); }
    [[nodiscard]] bool isTyping() const override { return !m_typed.empty(); }

private:
    void drawControl(Canvas& canvas, const Theme& theme, bool focused) const override;
    [[nodiscard]] Rect track() const;
    Feedback moveTo(int value) const;
    [[nodiscard]] std::optional<int> typedValue() const;
    Feedback applyTyped() const;
    Feedback pressWhileTyping(Key key);

    Scale m_scale;
    BoundValue m_value;
    std::string m_typed;
    /// The value goes back to this on Esc, and while the digits are off the scale.
    int m_beforeTyping = 0;
};

} // namespace engine
