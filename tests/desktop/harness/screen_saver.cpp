#include "desktop/harness/screen_saver.hpp"

#include <dbus/dbus.h>

namespace testing {
namespace {

constexpr const char* serviceName = "org.freedesktop.ScreenSaver";

/// It has no folder of services, so that nothing installed on this machine can be started.
constexpr std::string_view busSettings = R"(<busconfig>
  <listen>unix:tmpdir=/tmp</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>)";

using Message = std::unique_ptr<DBusMessage, decltype(&dbus_message_unref)>;

void leaveBus(DBusConnection* bus) {
    dbus_connection_close(bus);
    dbus_connection_unref(bus);
    dbus_shutdown(); // Otherwise the library's own memory would count as a leak.
}

} // namespace

ScreenSaverService::ScreenSaverService()
    : m_daemon({{"dbus-daemon", "--nofork", "--address=" + address(),
                 "--config-file=" + m_folder.write("bus.conf", busSettings).string()}}),
      m_bus(nullptr, leaveBus) {
    const bool isConnected = eventually([this] {
        m_bus.reset(dbus_connection_open_private(address().c_str(), nullptr));
        return m_bus != nullptr;
    });
    if (!isConnected || dbus_bus_register(m_bus.get(), nullptr) == 0 ||
        dbus_bus_request_name(m_bus.get(), serviceName, 0, nullptr) < 0) {
        throw std::runtime_error("dbus-daemon did not start: " + m_daemon.errors());
    }
}

std::string ScreenSaverService::address() const {
    return "unix:path=" + (m_folder / "bus").string();
}

std::string ScreenSaverService::nextCall() {
    Message call(nullptr, dbus_message_unref);
    const bool hasCall = eventually([&] {
        dbus_connection_read_write(m_bus.get(), 0);
        call.reset(dbus_connection_pop_message(m_bus.get()));
        return call && dbus_message_has_interface(call.get(), serviceName) != 0;
    });
    if (!hasCall) {
        return "no call";
    }
    const Message reply(dbus_message_new_method_return(call.get()), dbus_message_unref);
    std::string words = dbus_message_get_member(call.get());
    const char* program = nullptr;
    const char* reason = nullptr;
    dbus_uint32_t cookie = 0;
    if (dbus_message_get_args(call.get(), nullptr, DBUS_TYPE_STRING, &program, DBUS_TYPE_STRING,
                              &reason, DBUS_TYPE_INVALID) != 0) {
        words.append(" ").append(program);
        cookie = ++m_lastCookie;
        dbus_message_append_args(reply.get(), DBUS_TYPE_UINT32, &cookie, DBUS_TYPE_INVALID);
    } else if (dbus_message_get_args(call.get(), nullptr, DBUS_TYPE_UINT32, &cookie,
                                     DBUS_TYPE_INVALID) != 0) {
        words.append(" ").append(std::to_string(cookie));
    }
    dbus_connection_send(m_bus.get(), reply.get(), nullptr);
    dbus_connection_flush(m_bus.get());
    return words;
}

} // namespace testing
