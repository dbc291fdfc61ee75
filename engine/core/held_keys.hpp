#pragma once

#include "engine/core/event.hpp"

#include <algorithm>
#include <vector>

namespace engine {

/// The keys that are down, for a game that asks rather than listens.
class HeldKeys {
public:
    /// Takes every event.
    void follow(const Event& event) {
        if (const auto* const down = event.as<KeyDown>(); down != nullptr && !isDown(down->key)) {
            m_keys.push_back(down->key);
        } else if (const auto* const up = event.as<KeyUp>()) {
            std::erase(m_keys, up->key);
        }
    }

    [[nodiscard]] bool isDown(Key key) const { return std::ranges::count(m_keys, key) > 0; }
    /// The key that was pressed first comes first.
    [[nodiscard]] const std::vector<Key>& inOrder() const { return m_keys; }

private:
    std::vector<Key> m_keys;
};

} // namespace engine
