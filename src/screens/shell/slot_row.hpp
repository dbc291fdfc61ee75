#pragma once

#include "engine/ui/widget.hpp"
#include "view/theme/theme.hpp"

#include <vector>

namespace screens {

/// A row of boxes, of which Left and Right pick one. Rows that share a `column` make a grid.
class SlotRow final : public engine::Widget {
public:
    struct Slot {
        std::string text;
        /// An alarming slot is drawn as something that needs attention.
        bool alarming = false;
    };
    struct Behaviour {
        std::function<std::vector<Slot>()> slots;
        /// This is called for Enter or a click, once `column` names the slot.
        std::function<void()> choose;
    };

    SlotRow(std::string label, engine::Rect bounds, const view::Theme& colours, int& column,
            Behaviour behaviour)
        : Widget(std::move(label), bounds), m_colours(colours), m_column(column),
          m_behaviour(std::move(behaviour)) {}

    engine::Feedback press(const engine::KeyDown& key) override;
    engine::Feedback click(engine::Vec2 at) override;

private:
    void drawControl(engine::Canvas& canvas, const engine::Theme& theme,
                     bool focused) const override;
    [[nodiscard]] int count() const { return static_cast<int>(m_behaviour.slots().size()); }

    const view::Theme& m_colours;
    int& m_column;
    Behaviour m_behaviour;
};

} // namespace screens
