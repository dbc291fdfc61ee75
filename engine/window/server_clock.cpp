#include "engine/window/server_clock.hpp"

#include <chrono>

namespace engine {

Millis ServerClock::uptime() {
    const auto time = std::chrono::steady_clock::now().time_since_epoch();
    return static_cast<Millis>(std::chrono::floor<std::chrono::milliseconds>(time).count());
}

void ServerClock::observe(Millis stamp, Millis uptimeAtArrival) {
    const Millis offset = uptimeAtArrival - stamp;
    if (!m_offset || isBefore(offset, *m_offset)) {
        m_offset = offset;
    }
}

Millis ServerClock::ageOf(Millis stamp, Millis uptimeNow) const {
    return m_offset ? elapsed(stamp + *m_offset, uptimeNow) : 0;
}

} // namespace engine
