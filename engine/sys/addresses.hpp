#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace engine {

/// An IPv4 address takes the form ::ffff:a.b.c.d here, so that both kinds compare alike.
using IpBytes = std::array<std::uint8_t, 16>;

/// There is no result unless the host is a number.
std::optional<IpBytes> bytesOfHost(const std::string& host);

struct Network {
    std::string host;
    /// All hosts of the network share so many of its first bits, of 32 or of 128.
    int prefixLength;
};

/// Returns the addresses at which other machines may reach this one.
std::vector<Network> ownNetworks();

/// Returns the addresses that reach every machine on each IPv4 network that this one is on.
std::vector<std::string> broadcastAddresses();

/// Lets this program open as many sockets as the system allows, which is more than by default.
void allowManySockets();

} // namespace engine
