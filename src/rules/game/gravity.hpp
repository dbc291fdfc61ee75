#pragma once

#include "rules/rule_set/rule_set.hpp"

#include <optional>

namespace rules {

inline constexpr Microseconds oneMillisecond = 1000;

/// How far a piece has come toward its next step down. It is a ratio, as the rules have no floats.
struct FallProgress {
    Microseconds elapsed = 0;
    Microseconds interval = 1;
};

/// Decides when one piece steps down.
///
/// Gravity beats from the spawn, and a soft drop from its press. While a faster soft drop is held,
/// only its own beat moves the piece. If a beat of gravity passes before the soft drop has stepped,
/// that step is owed and is taken on release, so no pattern of taps can hold a piece in the air.
struct Gravity {
    void setSoftInterval(Time time) { softInterval = time * oneMillisecond; }
    void startSoftDrop() { sinceSoftStep = 0; }
    void endSoftDrop() { sinceSoftStep.reset(); }
    [[nodiscard]] bool isSoftDropping() const { return sinceSoftStep.has_value(); }
    /// Lets one millisecond pass, and returns how many steps down are due.
    int tick();

    [[nodiscard]] FallProgress progress() const;

    bool operator==(const Gravity&) const = default;

    /// An interval of 0 is no gravity at all.
    Microseconds interval = 0;
    Microseconds softInterval = 0;
    Microseconds sinceBeat = 0;
    /// This is empty while there is no soft drop.
    std::optional<Microseconds> sinceSoftStep{};
    bool isStepOwed = false;
};

} // namespace rules
