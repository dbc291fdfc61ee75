#pragma once

#include "engine/core/event.hpp"
#include "engine/window/desktop.hpp"

#include <optional>

namespace engine {

/// Turns the positions of a hidden, confined pointer into movements that have no edge, by putting
/// it back in the middle now and then.
class PointerCapture {
public:
    explicit PointerCapture(Desktop& desktop) : m_desktop(desktop) {}

    void set(bool captured);
    [[nodiscard]] bool isOn() const { return m_isOn; }
    void resize(Resized size) { m_middle = {size.width / 2, size.height / 2}; }
    /// Returns nothing for the jump to the middle.
    std::optional<MouseShifted> follow(Pointer at);

private:
    void recentre();

    Desktop& m_desktop;
    bool m_isOn = false;
    Pointer m_middle;
    std::optional<Pointer> m_last;
    bool m_awaitsJump = false;
};

} // namespace engine
