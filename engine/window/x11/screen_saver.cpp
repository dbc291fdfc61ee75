#include "engine/window/x11/screen_saver.hpp"

#include "engine/sys/os.hpp"

#include <dbus/dbus.h>

namespace engine::x11 {

namespace {

#ifdef NINEWELL_HAS_DBUS

/// Left to itself, libdbus would start a bus where the session has none.
std::string sessionBusAddress() {
    const std::string address = os::variable("DBUS_SESSION_BUS_ADDRESS");
    return address.empty() ? "unix:path=" + os::variable("XDG_RUNTIME_DIR") + "/bus" : address;
}

void closeConnection(DBusConnection* connection) {
    dbus_connection_close(connection);
    dbus_connection_unref(connection);
}

/// Inhibits the screen saver for as long as it lives.
class Inhibition {
public:
    explicit Inhibition(const std::string& programName) {
        if (!m_bus || dbus_bus_register(m_bus.get(), nullptr) == 0) {
            return;
        }
        const char* const name = programName.c_str();
        const char* const reason = "A game is in progress";
        const Message request = newRequest("Inhibit");
        dbus_message_append_args(request.get(), DBUS_TYPE_STRING, &name, DBUS_TYPE_STRING, &reason,
                                 DBUS_TYPE_INVALID);
        const Message reply = send(request);
        dbus_uint32_t cookie = 0;
        if (reply && dbus_message_get_args(reply.get(), nullptr, DBUS_TYPE_UINT32, &cookie,
                                           DBUS_TYPE_INVALID) != 0) {
            m_cookie = cookie;
        }
    }

    Inhibition(const Inhibition&) = delete;
    Inhibition& operator=(const Inhibition&) = delete;

    ~Inhibition() {
        if (m_cookie) {
            const Message request = newRequest("UnInhibit");
            dbus_message_append_args(request.get(), DBUS_TYPE_UINT32, &*m_cookie,
                                     DBUS_TYPE_INVALID);
            send(request);
        }
    }

private:
    using Message = std::unique_ptr<DBusMessage, decltype(&dbus_message_unref)>;

    static Message newRequest(const char* method) {
        constexpr const char* service = "org.freedesktop.ScreenSaver";
        return {
            dbus_message_new_method_call(service, "/org/freedesktop/ScreenSaver", service, method),
            dbus_message_unref};
    }

    /// Returns the reply, or null if none comes.
    Message send(const Message& request) {
        constexpr int patienceInMilliseconds = 2000;
        return {dbus_connection_send_with_reply_and_block(m_bus.get(), request.get(),
                                                          patienceInMilliseconds, nullptr),
                dbus_message_unref};
    }

    std::unique_ptr<DBusConnection, decltype(&closeConnection)> m_bus{
        dbus_connection_open_private(sessionBusAddress().c_str(), nullptr), closeConnection};
    std::optional<dbus_uint32_t> m_cookie;
};

#else

struct Inhibition {
    explicit Inhibition(const std::string& /*programName*/) {}
};

#endif

} // namespace

IdleInhibitor::IdleInhibitor(const std::string& programName)
    : m_thread([programName](Worker<bool>::Channel& channel) {
          std::optional<Inhibition> inhibition;
          while (channel.awaitPost()) {
              const bool isWanted = channel.access([](bool wanted) { return wanted; });
              if (!isWanted) {
                  inhibition.reset();
              } else if (!inhibition) {
                  inhibition.emplace(programName);
              }
          }
      }) {}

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
