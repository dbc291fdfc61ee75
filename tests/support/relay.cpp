#include "support/relay.hpp"

#include "rules/random.hpp"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>

#include <deque>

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

int tcpSocket() {
    return ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
}

} // namespace

std::uint16_t freePort() {
    return bindAnywhere(engine::Descriptor(tcpSocket()));
}

int connectedSocket(std::uint16_t port) {
    const int socket = tcpSocket();
    const sockaddr_in address = onLoopback(port);
    if (::connect(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        ::shutdown(socket, SHUT_RDWR); // Its user then reads the end at once.
    }
    return socket;
}

Relay::Relay(std::uint16_t hostPort) : m_socket(tcpSocket()), m_port(bindAnywhere(m_socket)) {
    ::listen(m_socket.number(), 4);
    m_thread =
        std::jthread([this, hostPort](const std::stop_token& stop) { serve(stop, hostPort); });
}

std::string Relay::capture() const {
    const std::scoped_lock lock(m_mutex);
    return m_capture;
}

void Relay::serve(const std::stop_token& stop, std::uint16_t hostPort) {
    while (!stop.stop_requested()) {
        if (pollfd watched{m_socket.number(), POLLIN, 0}; ::poll(&watched, 1, 10) > 0) {
            const engine::Descriptor guest(
                ::accept4(m_socket.number(), nullptr, nullptr, SOCK_CLOEXEC));
            const engine::Descriptor host(connectedSocket(hostPort));
            pass(stop, {guest.number(), host.number()});
        }
    }
}

/// An empty packet stands for the end of the stream.
void Relay::pass(const std::stop_token& stop, const std::array<int, 2>& ends) {
    using Clock = std::chrono::steady_clock;
    constexpr std::size_t headerBytes = 52;
    std::array<std::deque<std::pair<Clock::time_point, std::string>>, 2> inFlight;
    std::array watched{pollfd{ends[0], POLLIN, 0}, pollfd{ends[1], POLLIN, 0}};
    for (const int end : ends) {
        const int yes = 1;
        ::setsockopt(end, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    }
    for (rules::Random random(1); !stop.stop_requested();) {
        ::poll(watched.data(), watched.size(), 1);
        for (const std::size_t from : {0, 1}) {
            auto& packets = inFlight.at(from);
            if (watched.at(from).revents != 0) {
                std::string bytes(65536, '\0');
                bytes.resize(
                    std::max<ssize_t>(::recv(ends.at(from), bytes.data(), bytes.size(), 0), 0));
                watched.at(from).fd = bytes.empty() ? -1 : ends.at(from);
                m_bytes.at(from) += bytes.size() + headerBytes;
                const int delay = 130 + random.below(41) + (random.below(10) == 0 ? 450 : 0);
                packets.emplace_back(Clock::now() + std::chrono::milliseconds(delay), bytes);
                const std::scoped_lock lock(m_mutex);
                m_capture += bytes;
            }
            for (; !m_isDark && !packets.empty() && packets.front().first <= Clock::now();
                 packets.pop_front()) {
                const std::string& bytes = packets.front().second;
                if (bytes.empty()) {
                    return;
                }
                ::send(ends.at(1 - from), bytes.data(), bytes.size(), MSG_NOSIGNAL);
            }
        }
    }
}

} // namespace testing
