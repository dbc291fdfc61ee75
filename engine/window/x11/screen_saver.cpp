#include "engine/window/x11/screen_saver.hpp"

namespace engine::x11 {

void ScreenSaver::setInhibited(bool inhibited) {
    if (inhibited == m_nextReset.has_value()) {
        return;
    }
    m_nextReset = inhibited ? std::optional(currentTime()) : std::nullopt;
    if (!m_inhibitor) {
        m_inhibitor.emplace(m_programName);
    }
    m_inhibitor->set(inhibited);
}

void ScreenSaver::update() {
    constexpr Millis betweenResets = 1000;
    if (m_nextReset && !isBefore(currentTime(), *m_nextReset)) {
        XResetScreenSaver(m_display);
        m_nextReset = currentTime() + betweenResets;
    }
}

} // namespace engine::x11
