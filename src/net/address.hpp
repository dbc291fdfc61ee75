#pragma once

#include "net/link.hpp"

#include <vector>

namespace net {

struct Address {
    /// For listening, empty is every one of this machine's.
    std::string host{};
    std::uint16_t port = defaultPort;

    /// HOST or HOST:PORT. Throws std::invalid_argument.
    static Address in(std::string_view text);
    /// Without the default port.
    [[nodiscard]] std::string text() const;
};

} // namespace net
