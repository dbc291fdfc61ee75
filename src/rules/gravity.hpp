#pragma once

#include "rules/input.hpp"

#include <optional>

namespace rules {

/// How far a piece has come toward its next step down, as a ratio: the rules have no floats.
struct FallProgress {
    Time elapsed = 0;
    Time interval = 1;
};

/// Decides when one piece steps down.
///
/// Gravity beats from the spawn and a soft drop from its press. While the soft drop is held only
/// its own beat counts. A gravity beat that it covers without yet having stepped is owed and
/// taken on release, so no pattern of taps can hold a piece in the air.
class Gravity {
public:
    Gravity(Time interval, Time softInterval)
        : m_interval(interval), m_softInterval(softInterval) {}

    void startSoftDrop() { m_sinceSoftStep = 0; }
    void endSoftDrop() { m_sinceSoftStep.reset(); }
    /// Lets one millisecond pass. True if the piece must step down now.
    bool tick();

    [[nodiscard]] FallProgress progress() const;

    bool operator==(const Gravity&) const = default;

private:
    Time m_interval;
    Time m_softInterval;
    Time m_sinceBeat = 0;
    std::optional<Time> m_sinceSoftStep;
    bool m_stepOwed = false;
};

} // namespace rules
