#pragma once

#include "engine/al/device.hpp"
#include "engine/core/time.hpp"

#include <future>
#include <memory>
#include <optional>

namespace engine {

/// Tries now and then to open a missing device. The attempt cannot be cut into slices, so it
/// runs beside the frames, and shares nothing with them.
class DeviceSearch {
public:
    /// Asks for one attempt, in a little while. Does nothing if one is already on its way.
    void request(Millis now);
    /// Returns the device if an attempt has just found it.
    std::unique_ptr<Device> poll(Millis now);
    /// How soon `poll` has something to do.
    [[nodiscard]] Millis delay(Millis now) const;

private:
    std::optional<Millis> m_dueAt;
    std::future<std::unique_ptr<Device>> m_attempt;
};

} // namespace engine
