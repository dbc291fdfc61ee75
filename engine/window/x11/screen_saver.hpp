#pragma once

#include "engine/core/time.hpp"
#include "engine/sys/worker.hpp"

#include <X11/Xlib.h>

#include <optional>
#include <string>

namespace engine::x11 {

/// Asks org.freedesktop.ScreenSaver, on the session's D-Bus, not to take the player for idle. The
/// calls wait for an answer, so they are made on a thread of their own. In a build without
/// libdbus, or a session without that service, this does nothing.
class IdleInhibitor {
public:
    explicit IdleInhibitor(const std::string& programName);

    void set(bool inhibited) {
        m_thread.post([inhibited](bool& wanted) { wanted = inhibited; });
    }

private:
    Worker<bool> m_thread;
};

/// Keeps the screen from blanking. Some desktops listen to the X server's idle timer, and others
/// only to D-Bus, so both are told.
class ScreenSaver {
public:
    ScreenSaver(Display* display, std::string programName)
        : m_display(display), m_programName(std::move(programName)) {}

    void setInhibited(bool inhibited);
    /// Call this in each round.
    void update();

private:
    Display* m_display;
    std::string m_programName;
    /// This is empty unless the screen saver is inhibited.
    std::optional<Millis> m_nextReset;
    /// Its thread starts only when it is first needed.
    std::optional<IdleInhibitor> m_inhibitor;
};

} // namespace engine::x11
