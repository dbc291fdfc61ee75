#pragma once

#include "engine/sys/files.hpp"

#include <array>
#include <atomic>
#include <mutex>
#include <thread>

namespace testing {

/// Returns a port on loopback that was free a moment ago.
std::uint16_t freePort();

/// Returns a plain TCP socket that is connected to this port on loopback.
int connectedSocket(std::uint16_t port);

/// Stands between one guest and a host on loopback, and makes a bad network of it: 150 ms of delay
/// with 40 of jitter. One packet in ten is held up, with all after it, as if it had been lost and
/// sent again.
class Relay {
public:
    explicit Relay(std::uint16_t hostPort);

    [[nodiscard]] std::uint16_t port() const { return m_port; }
    /// While it is dark, nothing gets through, and nothing is lost.
    void setDark(bool isDark) { m_isDark = isDark; }
    /// These are the bytes of the guest and of the host, with the headers of TCP and IP.
    [[nodiscard]] std::array<std::size_t, 2> bytesSent() const { return {m_bytes[0], m_bytes[1]}; }
    /// Returns all that an eavesdropper would have seen.
    [[nodiscard]] std::string capture() const;

private:
    void serve(const std::stop_token& stop, std::uint16_t hostPort);
    void pass(const std::stop_token& stop, const std::array<int, 2>& ends);

    engine::Descriptor m_socket;
    std::uint16_t m_port;
    std::atomic<bool> m_isDark = false;
    std::array<std::atomic<std::size_t>, 2> m_bytes{};
    mutable std::mutex m_mutex;
    std::string m_capture;
    std::jthread m_thread;
};

} // namespace testing
