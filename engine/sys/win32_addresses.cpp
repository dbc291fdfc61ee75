#include "engine/sys/addresses.hpp"

// This must come before the other headers of Windows.
#include <ws2tcpip.h>
// This needs the one above.
#include <iphlpapi.h>

namespace engine {

/// Winsock must have been started, as it has once a socket is open.
std::vector<Network> ownNetworks() {
    constexpr std::size_t roomForCards = 256;
    std::vector<IP_ADAPTER_ADDRESSES> cards(roomForCards);
    auto size = static_cast<ULONG>(cards.size() * sizeof cards.front());
    if (::GetAdaptersAddresses(AF_UNSPEC, 0, nullptr, cards.data(), &size) != NO_ERROR) {
        return {};
    }
    std::vector<Network> networks;
    for (const auto* card = cards.data(); card != nullptr; card = card->Next) {
        if (card->OperStatus != IfOperStatusUp || card->IfType == IF_TYPE_SOFTWARE_LOOPBACK) {
            continue;
        }
        for (const auto* own = card->FirstUnicastAddress; own != nullptr; own = own->Next) {
            std::array<char, NI_MAXHOST> text{};
            ::getnameinfo(own->Address.lpSockaddr, own->Address.iSockaddrLength, text.data(),
                          NI_MAXHOST, nullptr, 0, NI_NUMERICHOST);
            const std::string host = text.data();
            networks.push_back({host.substr(0, host.find('%')), own->OnLinkPrefixLength});
        }
    }
    return networks;
}

std::vector<std::string> broadcastAddresses() {
    return {"255.255.255.255"};
}

/// Windows sets no such limit.
void allowManySockets() {}

} // namespace engine
