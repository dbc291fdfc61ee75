#include "net/address.hpp"

#include "engine/sys/addresses.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"

#include <algorithm>
#include <stdexcept>

namespace net {

Address Address::in(std::string_view text) {
    constexpr std::size_t longestName = 253;
    const std::size_t slash = std::min(text.find('/'), text.size());
    const std::string_view code = engine::trimmed(text.substr(std::min(slash + 1, text.size())));
    const std::vector<std::string_view> parts = engine::split(text.substr(0, slash), ':');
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
    if (!code.empty() && !isRoomCode(code)) {
        throw std::invalid_argument(engine::tr("expected a code of 4 to 16 letters and digits"));
    }
    return {std::string(host), port, engine::upperCased(code)};
}

std::string Address::text() const {
    return engine::printable(host) + (port == defaultPort ? "" : ":" + std::to_string(port)) +
           (code.empty() ? "" : "/" + code);
}

bool Address::isLoopback() const {
    return host.starts_with("127.") || host == "localhost";
}

bool Address::isPublic() const {
    const std::vector<std::string_view> parts = engine::split(host, '.');
    if (parts.size() != 4) {
        return false;
    }
    const int first = engine::numberIn<int>(parts[0]).value_or(0);
    const int second = engine::numberIn<int>(parts[1]).value_or(0);
    const bool isPrivate = first == 10 || (first == 172 && second >= 16 && second <= 31) ||
                           (first == 192 && second == 168);
    const bool isSharedByProvider = first == 100 && second >= 64 && second <= 127;
    const bool isLocal = first == 0 || first == 127 || (first == 169 && second == 254);
    return !isPrivate && !isSharedByProvider && !isLocal;
}

bool isRoomCode(std::string_view text) {
    const auto isPlain = [](unsigned char sign) { return sign < 0x80 && std::isalnum(sign) != 0; };
    return text.size() >= 4 && text.size() <= 16 && std::ranges::all_of(text, isPlain);
}

Address addressToGiveOut(const Address& listening) {
    if (!listening.host.empty() && listening.host != "0.0.0.0") {
        return listening;
    }
    const std::vector<std::string> own = engine::ownAddresses();
    return {own.empty() ? "127.0.0.1" : own.front(), listening.port};
}

} // namespace net
