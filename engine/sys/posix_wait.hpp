#pragma once

#include "engine/sys/files.hpp"

#include <chrono>
#include <optional>

namespace engine {

/// Lets any thread end another's sleep in waitForInput, even one that has not yet begun.
class WakeUpCall {
public:
    WakeUpCall();

    void ring() const;
    /// Returns whether it has rung since the last call.
    [[nodiscard]] bool take() const;
    [[nodiscard]] int descriptor() const { return m_counter.number(); }

private:
    Descriptor m_counter;
};

/// Sleeps until `descriptor` has input, a stop is requested, a signal arrives, `call` rings or
/// `limit` passes. Returns false if the other end of `descriptor` has gone.
bool waitForInput(int descriptor, std::optional<std::chrono::nanoseconds> limit,
                  const WakeUpCall* call = nullptr);

} // namespace engine
