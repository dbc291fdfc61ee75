#include "screens/shell/slot_row.hpp"

namespace screens {

using engine::Feedback;

Feedback SlotRow::press(const engine::KeyDown& key) {
    if (engine::isEnter(key.key) && !key.repeat) {
        m_behaviour.choose();
        return Feedback::Pressed;
    }
    const int direction = engine::directionOf(key.key);
    m_column = (m_column + direction + count()) % count();
    return direction == 0 ? Feedback::None : Feedback::Moved;
}

Feedback SlotRow::click(engine::Vec2 at) {
    for (int index = 0; index < count(); ++index) {
        if (controlPart(index, count()).contains(at)) {
            m_column = index;
        }
    }
    return press({engine::Key::Enter});
}

void SlotRow::drawControl(engine::Canvas& canvas, const engine::Theme& theme, bool focused) const {
    const std::vector<Slot> slots = m_behaviour.slots();
    for (int index = 0; index < std::ssize(slots); ++index) {
        const Slot& slot = slots[index];
        const engine::Rect box = controlPart(index, static_cast<int>(slots.size())).grown(-3);
        const engine::TextStyle style{theme.bold, box.height / 2,
                                      slot.alarming ? m_colours.danger : theme.text,
                                      engine::Align::Centre};
        canvas.fill(box, m_colours.groove.faded(slot.text.empty() ? 0.45F : 1), 5);
        if (focused && index == m_column) {
            canvas.outline(box, theme.accent, 5, 2);
        }
        drawText(canvas, slot.text, box.centre(), shrunkTo(box.width - 8, slot.text, style));
    }
}

} // namespace screens
