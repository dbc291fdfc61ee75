#pragma once

#include "support/process.hpp"

#include <memory>
#include <string>

struct DBusConnection;

namespace testing {

/// Stands in for a desktop's screen saver, on a D-Bus of its own.
class ScreenSaverService {
public:
    ScreenSaverService();

    /// As DBUS_SESSION_BUS_ADDRESS holds it.
    [[nodiscard]] std::string address() const;
    /// Waits for a call and answers it. Returns "Inhibit PROGRAM" or "UnInhibit COOKIE"; the
    /// cookies count from 1.
    std::string nextCall();

private:
    ScratchFolder m_folder;
    Process m_daemon;
    std::unique_ptr<DBusConnection, void (*)(DBusConnection*)> m_bus;
    unsigned m_lastCookie = 0;
};

} // namespace testing
