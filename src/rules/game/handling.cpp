#include "rules/game/handling.hpp"

namespace rules {

void AutoShift::press(Side side, Time now) {
    m_pressedAt[static_cast<int>(side)] = now;
    m_newest = side;
}

void AutoShift::release(Side side) {
    m_pressedAt[static_cast<int>(side)].reset();
    m_newest = side == Side::Left ? Side::Right : Side::Left;
}

void AutoShift::discharge(Time now) {
    for (std::optional<Time>& pressedAt : m_pressedAt) {
        if (pressedAt) {
            pressedAt = now;
        }
    }
}

std::optional<AutoShift::Repeat> AutoShift::dueAt(Time now, const Handling& handling) const {
    const std::optional<Time>& pressedAt = m_pressedAt[static_cast<int>(m_newest)];
    if (!pressedAt || now - *pressedAt < handling.das) {
        return std::nullopt;
    }
    if (handling.arr == 0) {
        return Repeat{m_newest, true};
    }
    if ((now - *pressedAt - handling.das) % handling.arr == 0) {
        return Repeat{m_newest, false};
    }
    return std::nullopt;
}

} // namespace rules
