#pragma once

#include "engine/sys/addresses.hpp"
#include "net/link.hpp"

#include <span>
#include <vector>

namespace net {

/// A fingerprint is so many hexadecimal digits, in small letters.
inline constexpr std::size_t fingerprintLength = 32;

/// Where a room is. One that has a code and a fingerprint is an invitation.
struct Address {
    /// For listening, an empty host means every address of this machine. An IPv6 address has no
    /// brackets here.
    std::string host{};
    std::uint16_t port = defaultPort;

    /// This names a room on a server, or is the secret of a hosted one. It is in capitals.
    std::string code{};
    /// Unless this is empty, only a host with that key is spoken to.
    std::string fingerprint{};

    /// Parses HOST[:PORT][/CODE][#FINGERPRINT]. Throws std::invalid_argument.
    static Address in(std::string_view text);
    /// Both leave out the port if it is the default. The place is only the host and the port.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string place() const;

    [[nodiscard]] bool isIpv6() const { return host.find(':') != std::string::npos; }
    [[nodiscard]] bool isLoopback() const;
    /// Whether the host is a number that can be called from anywhere on the internet.
    [[nodiscard]] bool isPublic() const;
    /// Whether the host is this machine, or on one of these networks. The neighbours of a public
    /// IPv4 address are strangers, so they never count.
    [[nodiscard]] bool isLocalTo(std::span<const engine::Network> networks) const;
    /// Returns what all addresses of one subscriber have in common, since IPv6 gives each billions.
    [[nodiscard]] std::string subscriber() const;

    bool operator==(const Address&) const = default;
};

/// A code has 4 to 16 letters and digits.
bool isRoomCode(std::string_view text);

/// Returns the address that a host listening there can give to a guest on the same network.
Address addressToGiveOut(const Address& listening);
/// Returns the public IPv6 address at which such a host can be called, if it has one.
std::optional<Address> publicIpv6Of(const Address& listening);

} // namespace net
