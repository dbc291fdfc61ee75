#include "engine/sys/addresses.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>
#include <memory>

namespace engine {

std::vector<std::string> ownAddresses() {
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
            ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(card->ifa_addr)->sin_addr,
                        text.data(), text.size());
            addresses.emplace_back(text.data());
        }
    }
    return addresses;
}

} // namespace engine
