#include "engine/sys/addresses.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/resource.h>

#include <bit>
#include <memory>

namespace engine {
namespace {

/// Calls `visit` with each address of each network card that is up.
template <typename Visit>
void forEachCard(Visit visit) {
    ifaddrs* first = nullptr;
    if (::getifaddrs(&first) != 0) {
        return;
    }
    const std::unique_ptr<ifaddrs, decltype(&::freeifaddrs)> list(first, ::freeifaddrs);
    for (const ifaddrs* card = first; card != nullptr; card = card->ifa_next) {
        if (card->ifa_addr != nullptr && (card->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP) {
            visit(*card);
        }
    }
}

in_addr_t ipv4In(const sockaddr* address) {
    return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
}

const in6_addr& ipv6In(const sockaddr* address) {
    return reinterpret_cast<const sockaddr_in6*>(address)->sin6_addr;
}

template <typename Number>
std::string textOfNumber(int family, const Number& number) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    ::inet_ntop(family, &number, text.data(), text.size());
    return text.data();
}

} // namespace

std::vector<Network> ownNetworks() {
    std::vector<Network> networks;
    forEachCard([&networks](const ifaddrs& card) {
        if (card.ifa_addr->sa_family == AF_INET) {
            networks.push_back({textOfNumber(AF_INET, ipv4In(card.ifa_addr)),
                                std::popcount(ipv4In(card.ifa_netmask))});
        } else if (card.ifa_addr->sa_family == AF_INET6) {
            int length = 0;
            for (const std::uint8_t byte : ipv6In(card.ifa_netmask).s6_addr) {
                length += std::popcount(byte);
            }
            networks.push_back({textOfNumber(AF_INET6, ipv6In(card.ifa_addr)), length});
        }
    });
    return networks;
}

std::vector<std::string> broadcastAddresses() {
    std::vector<std::string> addresses;
    forEachCard([&addresses](const ifaddrs& card) {
        if (card.ifa_addr->sa_family == AF_INET) {
            addresses.push_back(
                textOfNumber(AF_INET, ipv4In(card.ifa_addr) | ~ipv4In(card.ifa_netmask)));
        }
    });
    return addresses;
}

void allowManySockets() {
    if (rlimit limit{}; ::getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        ::setrlimit(RLIMIT_NOFILE, &limit);
    }
}

} // namespace engine
