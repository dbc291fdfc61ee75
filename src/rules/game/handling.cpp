#include "rules/game/handling.hpp"

namespace rules {

void AutoShift::press(Side side, Time now) {
    pressedAt[static_cast<int>(side)] = now;
    newest = side;
    blockedTap.reset();
}

void AutoShift::release(Side side) {
    pressedAt[static_cast<int>(side)].reset();
    newest = side == Side::Left ? Side::Right : Side::Left;
    if (blockedTap == side) {
        blockedTap.reset();
    }
}

void AutoShift::discharge(Time now) {
    for (std::optional<Time>& time : pressedAt) {
        if (time) {
            time = now;
        }
    }
}

void AutoShift::cut(Time now, const Handling& handling) {
    if (handling.dcd > 0) {
        cutUntil = now + handling.dcd;
    }
}

std::optional<AutoShift::Repeat> AutoShift::dueAt(Time now, const Handling& handling) const {
    const std::optional<Time>& since = pressedAt[static_cast<int>(newest)];
    if (!since || now - *since < handling.das || now < cutUntil) {
        return std::nullopt;
    }
    if (handling.arr == 0) {
        return Repeat{newest, true};
    }
    if ((now - *since - handling.das) % handling.arr == 0) {
        return Repeat{newest, false};
    }
    return std::nullopt;
}

} // namespace rules
