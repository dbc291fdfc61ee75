#pragma once

#include "engine/core/time.hpp"

#include <optional>

namespace engine {

/// Tells how long ago a moment on the window system's clock was.
///
/// Every event arrives a little after its stamp, so the smallest difference yet seen between
/// arrival and stamp is the best guess at the difference between the two clocks.
class ServerClock {
public:
    /// Our side of the comparison. Like the server's clock, and unlike currentTime(), it stands
    /// still during a suspend, so the difference outlasts one.
    static Millis uptime();

    void observe(Millis stamp, Millis uptimeAtArrival);
    [[nodiscard]] Millis ageOf(Millis stamp, Millis uptimeNow) const;

private:
    std::optional<Millis> m_offset;
};

} // namespace engine
