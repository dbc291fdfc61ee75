#pragma once

#include "screens/shell/services.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace screens {

/// Makes the hints work as buttons, for every screen: the mouse button stands for the key that it
/// is on, for as long as it is held.
class HintButtons {
public:
    /// Returns the events that take the place of this one, which are mostly just itself.
    std::vector<Event> translate(const Event& event,
                                 const std::function<std::optional<Key>(engine::Pointer)>& keyAt) {
        const auto* const down = event.as<engine::MouseDown>();
        if (down != nullptr && down->button == engine::MouseButton::Left && !m_held) {
            m_held = keyAt(down->at);
            if (m_held) {
                return pressOf(*m_held, event.time);
            }
        }
        if (!m_held || (event.as<engine::MouseUp>() == nullptr && !event.interrupts())) {
            return {event};
        }
        std::vector<Event> events{{event.time, engine::KeyUp{*m_held}}};
        m_held.reset();
        if (event.interrupts()) {
            events.push_back(event);
        }
        return events;
    }

private:
    /// As on a keyboard, a key that has a character types it too.
    static std::vector<Event> pressOf(Key key, Millis time) {
        std::vector<Event> events{{time, engine::KeyDown{key}}};
        if (const char character = engine::characterOn(key); character != '\0') {
            events.push_back({time, engine::TextTyped{std::string(1, character)}});
        }
        return events;
    }

    std::optional<Key> m_held;
};

} // namespace screens
