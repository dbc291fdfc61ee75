#include "net/address.hpp"

#include "engine/sys/text.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>
#include <stdexcept>

namespace net {

Address Address::in(std::string_view text) {
    constexpr std::size_t longestName = 253;
    const std::vector<std::string_view> parts = engine::split(text, ':');
    const std::string_view host = engine::trimmed(parts.front());
    if (host.empty() || host.size() > longestName || parts.size() > 2) {
        throw std::invalid_argument("expected a name or an IPv4 address, as HOST or HOST:PORT");
    }
    const auto port =
        parts.size() == 2
            ? engine::numberIn<std::uint16_t>(engine::trimmed(parts.back())).value_or(0)
            : defaultPort;
    if (port == 0) {
        throw std::invalid_argument("expected a port from 1 to 65535");
    }
    return {std::string(host), port};
}

std::string Address::text() const {
    return engine::printable(host) + (port == defaultPort ? "" : ":" + std::to_string(port));
}

std::vector<Address> addressesToGiveOut(const Address& listening) {
    if (!listening.host.empty() && listening.host != "0.0.0.0") {
        return {listening};
    }
    std::vector<Address> addresses;
    ifaddrs* first = nullptr;
    ::getifaddrs(&first);
    for (const ifaddrs* card = first; card != nullptr; card = card->ifa_next) {
        if (card->ifa_addr != nullptr && card->ifa_addr->sa_family == AF_INET &&
            (card->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP) {
            std::array<char, INET_ADDRSTRLEN> text{};
            ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(card->ifa_addr)->sin_addr,
                        text.data(), text.size());
            addresses.push_back({text.data(), listening.port});
        }
    }
    ::freeifaddrs(first);
    return addresses.empty() ? std::vector<Address>{{"127.0.0.1", listening.port}} : addresses;
}

} // namespace net
