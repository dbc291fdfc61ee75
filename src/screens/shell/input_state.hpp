#pragma once

#include "engine/core/held_keys.hpp"
#include "engine/gl/canvas.hpp"
#include "profile/settings/bindings.hpp"

#include <algorithm>

namespace screens {

/// What the events so far add up to. A new screen needs it, having seen none of them.
struct InputState {
    /// Takes every event, before the screen does.
    void follow(const engine::Event& event) {
        now = event.time;
        keys.follow(event);
        if (const auto* const down = event.as<engine::KeyDown>();
            down != nullptr && !down->repeat) {
            device = profile::deviceOf(down->key);
        } else if (const auto* const size = event.as<engine::Resized>()) {
            windowSize = engine::Vec2(std::max(size->width, 1), std::max(size->height, 1));
        }
    }

    /// This is the time of the event or the update in hand.
    engine::Millis now = 0;
    /// The size is in pixels.
    engine::Vec2 windowSize{960, 720};
    /// Hints name the keys of the device that was last used.
    profile::Device device = profile::Device::Keyboard;
    engine::HeldKeys keys{};
};

} // namespace screens
