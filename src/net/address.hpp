#pragma once

#include "net/link.hpp"

#include <vector>

namespace net {

struct Address {
    /// For listening, an empty host means every address of this machine.
    std::string host{};
    std::uint16_t port = defaultPort;

    /// This names a room on a server, in capitals.
    std::string code{};

    /// Parses HOST[:PORT][/CODE]. Throws std::invalid_argument.
    static Address in(std::string_view text);
    /// The text leaves out the port if it is the default.
    [[nodiscard]] std::string text() const;

    [[nodiscard]] bool isLoopback() const;

    /// Whether the host is a number that can be called from anywhere on the internet.
    [[nodiscard]] bool isPublic() const;

    bool operator==(const Address&) const = default;
};

/// A code has 4 to 16 letters and digits.
bool isRoomCode(std::string_view text);

/// Returns the address that a host listening there can give to a guest on the same network.
Address addressToGiveOut(const Address& listening);

} // namespace net
