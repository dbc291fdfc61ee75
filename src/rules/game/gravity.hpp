#pragma once

#include "rules/rule_set/rule_set.hpp"

#include <optional>
#include <tuple>

namespace rules {

/// How far a piece has come toward its next step down, as a ratio: the rules have no floats.
struct FallProgress {
    Microseconds elapsed = 0;
    Microseconds interval = 1;
};

/// Decides when one piece steps down.
///
/// Gravity beats from the spawn and a soft drop from its press. While a faster soft drop is held
/// only its own beat counts. A gravity beat that it covers without yet having stepped is owed and
/// taken on release, so no pattern of taps can hold a piece in the air.
class Gravity {
public:
    /// An `interval` of 0 is no gravity at all.
    Gravity(Microseconds interval, Time softInterval)
        : m_interval(interval), m_softInterval(softInterval * millisecond) {}

    void setSoftInterval(Time interval) { m_softInterval = interval * millisecond; }
    void startSoftDrop() { m_sinceSoftStep = 0; }
    void endSoftDrop() { m_sinceSoftStep.reset(); }
    [[nodiscard]] bool isSoftDropping() const { return m_sinceSoftStep.has_value(); }
    /// Lets one millisecond pass, and returns the steps down that are due.
    int tick();

    [[nodiscard]] FallProgress progress() const;

    [[nodiscard]] auto fields() const {
        return std::tie(m_interval, m_softInterval, m_sinceBeat, m_sinceSoftStep, m_stepOwed);
    }
    bool operator==(const Gravity&) const = default;

private:
    static constexpr Microseconds millisecond = 1000;

    Microseconds m_interval;
    Microseconds m_softInterval;
    Microseconds m_sinceBeat = 0;
    std::optional<Microseconds> m_sinceSoftStep;
    bool m_stepOwed = false;
};

} // namespace rules
