#pragma once

#include "engine/core/time.hpp"
#include "engine/window/x11/idle_inhibitor.hpp"

#include <X11/Xlib.h>

#include <optional>
#include <string>

namespace engine::x11 {

/// Keeps the screen from blanking. Some desktops listen to the X server's idle timer, and others
/// only to D-Bus, so both are told.
class ScreenSaver {
public:
    ScreenSaver(Display* display, std::string programName)
        : m_display(display), m_programName(std::move(programName)) {}

    void setInhibited(bool inhibited);
    /// To be called in each round.
    void update();

private:
    Display* m_display;
    std::string m_programName;
    /// Empty unless it is inhibited.
    std::optional<Millis> m_nextReset;
    /// Its thread starts only when it is first needed.
    std::optional<IdleInhibitor> m_inhibitor;
};

} // namespace engine::x11
