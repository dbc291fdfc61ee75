#pragma once

#include "rules/input.hpp"

#include <array>
#include <optional>
#include <tuple>

namespace rules {

/// How held and hasty keys behave. It is the player's choice, so it is not part of Rules.
struct Handling {
    /// From a press to the second shift.
    Time das = 167;
    /// Between later shifts; 0 goes straight to the obstacle.
    Time arr = 33;
    /// How long a hard drop is ignored after another; twice this after a piece locks by itself.
    Time dropGuard = 60;
    /// A row of a soft drop; 0 is instant.
    Time softDrop = 25;
    /// Whether a key that is held through a lock or a hold acts on the new piece at once.
    bool carriesShift = true;
    bool carriesSoftDrop = true;

    [[nodiscard]] auto fields() const {
        return std::tie(das, arr, dropGuard, softDrop, carriesShift, carriesSoftDrop);
    }
    bool operator==(const Handling&) const = default;
};

enum class Side : std::uint8_t { Left, Right };

/// Repeats a held direction. The newest direction wins; the other keeps its charge and takes
/// over again when the newest is released.
class AutoShift {
public:
    void press(Side side, Time now);
    void release(Side side);
    /// Held directions wait as though they had just been pressed.
    void discharge(Time now);
    [[nodiscard]] Side newest() const { return m_newest; }

    struct Repeat {
        Side side;
        /// As far as the piece can go, not just one column.
        bool toObstacle;
    };
    /// The shift that falls due at exactly `now`. With an ARR of 0, one is due all the time.
    [[nodiscard]] std::optional<Repeat> dueAt(Time now, const Handling& handling) const;

    [[nodiscard]] auto fields() const { return std::tie(m_pressedAt, m_newest); }
    bool operator==(const AutoShift&) const = default;

private:
    std::array<std::optional<Time>, 2> m_pressedAt;
    Side m_newest = Side::Left;
};

} // namespace rules
