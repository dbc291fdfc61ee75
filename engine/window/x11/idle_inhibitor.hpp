#pragma once

#include "engine/sys/worker.hpp"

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

} // namespace engine::x11
