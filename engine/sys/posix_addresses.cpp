#include "engine/sys/addresses.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>
#include <memory>

namespace engine {
namespace {

/// `adjust` is given the address and the mask of each network card that is up.
template <typename Adjust>
std::vector<std::string> addressesOfCards(Adjust adjust) {
    ifaddrs* first = nullptr;
    if (::getifaddrs(&first) != 0) {
        return {};
    }
    const std::unique_ptr<ifaddrs, decltype(&::freeifaddrs)> list(first, ::freeifaddrs);
    std::vector<std::string> addresses;
    for (const ifaddrs* card = first; card != nullptr; card = card->ifa_next) {
        if (card->ifa_addr != nullptr && card->ifa_addr->sa_family == AF_INET &&
            (card->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP) {
            std::array<char, INET_ADDRSTRLEN> text{};
            const auto numberIn = [](const sockaddr* address) {
                return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
            };
            const in_addr wanted{adjust(numberIn(card->ifa_addr), numberIn(card->ifa_netmask))};
            ::inet_ntop(AF_INET, &wanted, text.data(), text.size());
            addresses.emplace_back(text.data());
        }
    }
    return addresses;
}

} // namespace

std::vector<std::string> ownAddresses() {
    return addressesOfCards([](in_addr_t address, in_addr_t /*mask*/) { return address; });
}

std::vector<std::string> broadcastAddresses() {
    return addressesOfCards([](in_addr_t address, in_addr_t mask) { return address | ~mask; });
}

} // namespace engine
