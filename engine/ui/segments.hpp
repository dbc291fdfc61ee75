#pragma once

#include "engine/ui/widget.hpp"

#include <vector>

namespace engine {

/// A choice whose options are all in view, side by side. Without a label it takes the whole row,
/// as tabs do. The value is an option's index; any other value marks none.
class Segments final : public Widget {
public:
    Segments(std::string label, Rect bounds, std::vector<std::string> options, BoundValue value,
             int rows = 1)
        : Widget(std::move(label), bounds), m_options(std::move(options)),
          m_value(std::move(value)), m_rows(rows) {}

    Feedback press(const KeyDown& key) override;
    /// Typing the whole of an option, such as a digit, chooses it.
    Feedback type(std::string_view text) override;
    Feedback click(Vec2 at) override;

private:
    [[nodiscard]] Rect partOf(int index) const;
    void drawControl(Canvas& canvas, const Theme& theme, bool focused) const override;
    [[nodiscard]] int count() const { return static_cast<int>(m_options.size()); }

    std::vector<std::string> m_options;
    BoundValue m_value;
    /// Many options may stand in several rows, through which Left and Right run in order.
    int m_rows;
};

} // namespace engine
