#include "engine/core/time.hpp"

#include <ctime>

namespace engine {

Millis currentTime() {
    // std::chrono::steady_clock stops during a suspend, which would hide it from Simulation.
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return static_cast<Millis>(time.tv_sec * 1000 + time.tv_nsec / 1'000'000);
}

} // namespace engine
