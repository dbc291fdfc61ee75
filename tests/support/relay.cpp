#include "support/relay.hpp"

#include "rules/random.hpp"

#include <arpa/inet.h>
#include <poll.h>

#include <map>

namespace testing {
namespace {

sockaddr_in onLoopback(std::uint16_t port) {
    return {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
}

std::uint16_t bindAnywhere(const engine::Descriptor& socket) {
    sockaddr_in address = onLoopback(0);
    socklen_t size = sizeof address;
    auto* const raw = reinterpret_cast<sockaddr*>(&address);
    if (::bind(socket.number(), raw, size) != 0 ||
        ::getsockname(socket.number(), raw, &size) != 0) {
        throw std::runtime_error("loopback has no port to give");
    }
    return ntohs(address.sin_port);
}

int udpSocket() {
    return ::socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
}

} // namespace

std::uint16_t freePort() {
    return bindAnywhere(engine::Descriptor(udpSocket()));
}

Relay::Relay(std::uint16_t hostPort)
    : m_socket(udpSocket()), m_port(bindAnywhere(m_socket)),
      m_thread([this, hostPort](const std::stop_token& stop) { run(stop, hostPort); }) {}

void Relay::run(const std::stop_token& stop, std::uint16_t hostPort) {
    using Clock = std::chrono::steady_clock;
    constexpr std::size_t headerBytes = 28;
    std::multimap<Clock::time_point, std::pair<std::uint16_t, std::string>> inFlight;
    std::uint16_t guestPort = 0;
    for (rules::Random random(1); !stop.stop_requested();) {
        if (pollfd watched{m_socket.number(), POLLIN, 0}; ::poll(&watched, 1, 1) > 0) {
            std::string bytes(65536, '\0');
            sockaddr_in from{};
            socklen_t size = sizeof from;
            bytes.resize(std::max<ssize_t>(::recvfrom(m_socket.number(), bytes.data(), bytes.size(),
                                                      0, reinterpret_cast<sockaddr*>(&from), &size),
                                           0));
            const bool fromHost = ntohs(from.sin_port) == hostPort;
            guestPort = fromHost ? guestPort : ntohs(from.sin_port);
            m_bytes.at(fromHost ? 1 : 0) += bytes.size() + headerBytes;
            if (random.below(100) >= m_loss) {
                inFlight.insert({Clock::now() + std::chrono::milliseconds(130 + random.below(41)),
                                 {fromHost ? guestPort : hostPort, bytes}});
            }
        }
        for (; !inFlight.empty() && inFlight.begin()->first <= Clock::now();
             inFlight.erase(inFlight.begin())) {
            const auto& [port, bytes] = inFlight.begin()->second;
            const sockaddr_in to = onLoopback(port);
            ::sendto(m_socket.number(), bytes.data(), bytes.size(), 0,
                     reinterpret_cast<const sockaddr*>(&to), sizeof to);
        }
    }
}

} // namespace testing
