#include "engine/window/pointer_capture.hpp"

#include <GL/freeglut.h>

#include <cstdlib>
#include <utility>

namespace engine {

void PointerCapture::set(bool captured) {
    if (m_isOn != captured) {
        m_isOn = captured;
        glutSetCursor(captured ? GLUT_CURSOR_NONE : GLUT_CURSOR_INHERIT);
        m_desktop.confinePointer(captured);
        m_last.reset();
        if (captured) {
            recentre();
        }
    }
}

std::optional<MouseShifted> PointerCapture::follow(Pointer at) {
    const std::optional<Pointer> last = std::exchange(m_last, at);
    if (m_awaitsJump && at.x == m_middle.x && at.y == m_middle.y) {
        m_awaitsJump = false;
        return std::nullopt;
    }
    if (std::abs(at.x - m_middle.x) > m_middle.x / 2 ||
        std::abs(at.y - m_middle.y) > m_middle.y / 2) {
        recentre();
    }
    return last ? std::optional(MouseShifted{at.x - last->x, at.y - last->y}) : std::nullopt;
}

void PointerCapture::recentre() {
    m_awaitsJump = true;
    glutWarpPointer(m_middle.x, m_middle.y);
}

} // namespace engine
