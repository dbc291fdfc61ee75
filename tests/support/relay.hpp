#pragma once

#include "engine/sys/files.hpp"

#include <array>
#include <atomic>
#include <thread>

namespace testing {

/// A UDP port on loopback that was free a moment ago.
std::uint16_t freePort();

/// Stands between one guest and a host on loopback, and makes a bad network of it: 150 ms of delay
/// with 40 of jitter, and one datagram in ten lost.
class Relay {
public:
    explicit Relay(std::uint16_t hostPort);

    [[nodiscard]] std::uint16_t port() const { return m_port; }
    void setLoss(int percent) { m_loss = percent; }
    /// By the guest and by the host, with the headers of UDP and IP.
    [[nodiscard]] std::array<std::size_t, 2> bytesSent() const { return {m_bytes[0], m_bytes[1]}; }

private:
    void run(const std::stop_token& stop, std::uint16_t hostPort);

    engine::Descriptor m_socket;
    std::uint16_t m_port;
    std::atomic<int> m_loss = 10;
    std::array<std::atomic<std::size_t>, 2> m_bytes{};
    std::jthread m_thread;
};

} // namespace testing
