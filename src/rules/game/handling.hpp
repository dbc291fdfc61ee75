#pragma once

#include "rules/input.hpp"

#include <array>
#include <optional>

namespace rules {

/// How held and hasty keys behave. It is the player's choice, so it is no part of the rule set.
struct Handling {
    /// Delayed auto shift: the time from a press to the second shift.
    Time das = 167;
    /// Auto repeat rate: the time between later shifts. At 0 the piece goes as far as it can.
    Time arr = 33;
    /// How long a hard drop is ignored after another. It is doubled after a piece locks by itself.
    Time dropGuard = 60;
    /// The time that a soft drop takes for one row. At 0 it is instant.
    Time softDrop = 25;
    /// Whether a key that is held through a lock or a hold acts on the new piece at once.
    bool carriesShift = true;
    bool carriesSoftDrop = true;

    bool operator==(const Handling&) const = default;
};

enum class Side : std::uint8_t { Left, Right };

/// Repeats a held direction by the DAS and the ARR. The newest direction wins. The other keeps its
/// charge, and takes over again when the newest is released.
struct AutoShift {
    void press(Side side, Time now);
    void release(Side side);
    /// Makes the held directions wait as though they had just been pressed.
    void discharge(Time now);

    struct Repeat {
        Side side;
        /// The piece goes as far as it can, not just one column.
        bool toObstacle;
    };
    /// The shift that falls due at exactly `now`. With an ARR of 0, one is due all the time.
    [[nodiscard]] std::optional<Repeat> dueAt(Time now, const Handling& handling) const;

    bool operator==(const AutoShift&) const = default;

    /// For each side, when it was pressed, if it is down.
    std::array<std::optional<Time>, 2> pressedAt{};
    Side newest = Side::Left;
};

} // namespace rules
