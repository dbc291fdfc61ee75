#include "net/address.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"

#include <stdexcept>

namespace net {

Address Address::in(std::string_view text) {
    constexpr std::size_t longestName = 253;
    const std::vector<std::string_view> parts = engine::split(text, ':');
    const std::string_view host = engine::trimmed(parts.front());
    if (host.empty() || host.size() > longestName || parts.size() > 2) {
        throw std::invalid_argument(
            engine::tr("expected a name or an IPv4 address, as HOST or HOST:PORT"));
    }
    std::uint16_t port = defaultPort;
    if (parts.size() == 2) {
        port = engine::numberIn<std::uint16_t>(engine::trimmed(parts.back())).value_or(0);
    }
    if (port == 0) {
        throw std::invalid_argument(engine::tr("expected a port from 1 to 65535"));
    }
    return {std::string(host), port};
}

std::string Address::text() const {
    return engine::printable(host) + (port == defaultPort ? "" : ":" + std::to_string(port));
}

} // namespace net
