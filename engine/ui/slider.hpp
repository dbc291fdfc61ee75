#pragma once

#include "engine/sys/text.hpp"
#include "engine/ui/widget.hpp"

#include <functional>
#include <optional>

namespace engine {

/// A number on a scale. It can be typed too, and is set as soon as the text makes a number that is
/// on the scale. Until then the slider shows its range, and Enter does not end the typing.
class Slider final : public Widget {
public:
    struct Scale {
        int min;
        int max;
        /// One key press moves the value by this much or, with Shift, by 1.
        int step = 1;
        /// The suffix is written straight after the number.
        std::string suffix{};
        /// Reads what is typed. The result is empty for a text that is no value.
        std::function<std::optional<int>(std::string_view)> read = numberIn<int>;
        /// Writes the number, as for a value that is shown in a larger unit.
        std::function<std::string(int)> write = [](int value) { return std::to_string(value); };
    };

    Slider(std::string label, Rect bounds, Scale scale, BoundValue value)
        : Widget(std::move(label), bounds), m_scale(std::move(scale)), m_value(std::move(value)) {}

    Feedback press(const KeyDown& key) override;
    Feedback type(std::string_view text) override;
    Feedback drag(Vec2 from, Vec2 to) override;
    void blur() override { endTyping(); }
    [[nodiscard]] bool isTyping() const override { return !m_typed.empty(); }

private:
    void drawControl(Canvas& canvas, const Theme& theme, bool focused) const override;
    [[nodiscard]] Rect track() const;
    Feedback moveTo(int value) const;
    [[nodiscard]] std::optional<int> typedValue() const;
    Feedback applyTyped() const;
    Feedback pressWhileTyping(Key key);
    void endTyping();

    Scale m_scale;
    BoundValue m_value;
    std::string m_typed;
    /// The value goes back to this on Esc, and while the text is no value on the scale.
    int m_beforeTyping = 0;
    bool m_hasRefused = false;
};

} // namespace engine
