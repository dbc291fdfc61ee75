#pragma once

#include "engine/ui/widget.hpp"

#include <vector>

namespace engine {

/// One of a few named options, between two arrows. The value is the option's index.
class Choice final : public Widget {
public:
    Choice(std::string label, Rect bounds, std::vector<std::string> options, BoundValue value)
        : Widget(std::move(label), bounds), m_options(std::move(options)),
          m_value(std::move(value)) {}

    Feedback press(const KeyDown& key) override;
    Feedback click(Vec2 at) override;

private:
    void drawControl(Canvas& canvas, const Theme& theme, bool focused) const override;
    [[nodiscard]] Rect arrow(int direction) const;
    Feedback step(int direction) const;

    std::vector<std::string> m_options;
    BoundValue m_value;
};

} // namespace engine
