#pragma once

#include "net/link.hpp"

#include <vector>

namespace net {

struct Address {
    /// For listening, an empty host means every address of this machine.
    std::string host{};
    std::uint16_t port = defaultPort;

    /// Parses HOST or HOST:PORT. Throws std::invalid_argument.
    static Address in(std::string_view text);
    /// The text leaves out the port if it is the default.
    [[nodiscard]] std::string text() const;
};

} // namespace net
