#pragma once

#include "engine/core/held_keys.hpp"
#include "engine/gl/canvas.hpp"
#include "profile/settings/bindings.hpp"
#include "view/layout/page.hpp"

#include <algorithm>
#include <optional>

namespace screens {

/// What the events so far add up to. A new screen needs it, having seen none of them.
struct InputState {
    /// Takes every event, before the screen does.
    void follow(const engine::Event& event) {
        now = event.time;
        keys.follow(event);
        if (const auto* const down = event.freshPress()) {
            device = profile::deviceOf(down->key);
        } else if (const auto* const size = event.as<engine::Resized>()) {
            windowSize = engine::Vec2(std::max(size->width, 1), std::max(size->height, 1));
        } else if (const auto* const move = event.as<engine::MouseMoved>()) {
            pointer = move->at;
        } else if (const auto* const focus = event.as<engine::FocusChanged>()) {
            hasFocus = focus->focused;
        }
        if (event.as<engine::KeyDown>() != nullptr || !hasFocus) {
            pointer.reset();
        }
    }

    [[nodiscard]] bool isOnPad() const { return device == profile::Device::Pad; }
    [[nodiscard]] view::Page page() const { return view::Page(windowSize); }
    [[nodiscard]] engine::Vec2 onPage(engine::Pointer at) const {
        return page().view.toUnits(engine::Vec2(at.x, at.y));
    }

    /// This is the time of the event or the update in hand.
    engine::Millis now = 0;
    /// The size is in pixels.
    engine::Vec2 windowSize{960, 720};
    /// Hints name the keys of the device that was last used.
    profile::Device device = profile::Device::Keyboard;
    engine::HeldKeys keys{};
    /// The pointer is forgotten when the player turns to the keys.
    std::optional<engine::Pointer> pointer{};
    bool hasFocus = true;
};

} // namespace screens
