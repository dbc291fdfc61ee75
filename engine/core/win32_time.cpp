#include "engine/core/time.hpp"

#include <chrono>

namespace engine {

Millis currentTime() {
    // Here this is the performance counter, which goes on through a suspend.
    const auto time = std::chrono::steady_clock::now().time_since_epoch();
    return static_cast<Millis>(std::chrono::floor<std::chrono::milliseconds>(time).count());
}

} // namespace engine
