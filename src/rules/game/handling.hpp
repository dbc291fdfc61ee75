#pragma once

#include "rules/input.hpp"

#include <array>
#include <optional>

namespace rules {

/// Which goes first when a slide and a soft drop are both instant, and both held.
enum class Priority : std::uint8_t {
    /// The piece slides as far as it can, and then falls as far as it can.
    None,
    /// The piece falls fully after each column, so it finds a gap in the floor.
    Drop,
    /// The piece tries to slide after each row, so it finds a notch in a wall.
    Shift,
};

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
    /// DAS cut delay: how long a held direction waits after a spawn or a rotation.
    Time dcd = 0;
    Priority priority = Priority::None;
    /// Whether a blocked tap whose key is still down is tried again after a rotation.
    bool retriesShift = false;
    /// Initial rotation and initial hold: whether such a key acts on a new piece if it is down
    /// already.
    bool irs = false;
    bool ihs = false;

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
    /// Keeps any repeat back for the handling's DCD.
    void cut(Time now, const Handling& handling);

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
    /// No repeat comes before this time. It stays 0 for a player who has no DCD.
    Time cutUntil = 0;
    /// This is the newest direction, if its tap was blocked and is to be tried again.
    std::optional<Side> blockedTap{};
};

} // namespace rules
