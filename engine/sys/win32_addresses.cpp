#include "engine/sys/addresses.hpp"

#include <winsock2.h>

#include <array>

namespace engine {

/// Winsock must have been started, as it has once a socket is open.
std::vector<std::string> ownAddresses() {
    std::array<char, 256> name{};
    const hostent* const self = ::gethostname(name.data(), static_cast<int>(name.size())) == 0
                                    ? ::gethostbyname(name.data())
                                    : nullptr;
    std::vector<std::string> addresses;
    for (int index = 0; self != nullptr && self->h_addr_list[index] != nullptr; ++index) {
        addresses.emplace_back(
            ::inet_ntoa(*reinterpret_cast<const in_addr*>(self->h_addr_list[index])));
    }
    return addresses;
}

std::vector<std::string> broadcastAddresses() {
    return {"255.255.255.255"};
}

} // namespace engine
