#include "net/address.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"

#include <algorithm>
#include <stdexcept>

namespace net {
namespace {

/// Takes the separator and all that follows it off the text, and returns what followed.
std::string_view cutAfter(char separator, std::string_view& text) {
    const std::size_t place = std::min(text.find(separator), text.size());
    const std::string_view rest = text.substr(std::min(place + 1, text.size()));
    text = engine::trimmed(text.substr(0, place));
    return engine::trimmed(rest);
}

/// A line that is copied from a chat often brings quotes or a full stop with it.
std::string_view withoutPunctuation(std::string_view text) {
    text = engine::trimmed(text);
    text.remove_prefix(std::min(text.find_first_not_of("<\"'`"), text.size()));
    return text.substr(0, text.find_last_not_of(">\"'`.,") + 1);
}

void takePlace(std::string_view text, Address& address) {
    constexpr std::size_t longestName = 253;
    std::string_view port;
    if (text.starts_with('[')) {
        text.remove_prefix(1);
        std::string_view afterHost = cutAfter(']', text);
        port = afterHost.starts_with(':') ? cutAfter(':', afterHost) : afterHost;
    } else if (std::ranges::count(text, ':') == 1) {
        port = cutAfter(':', text);
    }
    address.host = text;
    if (text.empty() || text.size() > longestName || engine::printable(text) != text ||
        (address.isIpv6() && !engine::bytesOfHost(address.host))) {
        throw std::invalid_argument(
            engine::tr("expected a name or a number, as HOST, HOST:PORT or [IPV6]:PORT"));
    }
    address.port = port.empty() ? defaultPort : engine::numberIn<std::uint16_t>(port).value_or(0);
    if (address.port == 0) {
        throw std::invalid_argument(engine::tr("expected a port from 1 to 65535"));
    }
}

bool isOn(const engine::Network& network, const std::string& host) {
    constexpr int bitsBeforeIpv4 = 96;
    const std::optional<engine::IpBytes> own = engine::bytesOfHost(host);
    const std::optional<engine::IpBytes> other = engine::bytesOfHost(network.host);
    const int length = network.prefixLength + (Address{network.host}.isIpv6() ? 0 : bitsBeforeIpv4);
    bool isAlike = own && other;
    for (int bit = 0; isAlike && bit < length; ++bit) {
        isAlike =
            ((own.value().at(bit / 8) ^ other.value().at(bit / 8)) & (0x80 >> (bit % 8))) == 0;
    }
    return isAlike;
}

bool isOnAny(std::span<const engine::Network> networks, const std::string& host) {
    return std::ranges::any_of(
        networks, [&host](const engine::Network& network) { return isOn(network, host); });
}

} // namespace

Address Address::in(std::string_view text) {
    text = withoutPunctuation(text);
    const bool isInvitation = text.find('#') != std::string_view::npos;
    Address address;
    address.fingerprint = engine::lowerCased(cutAfter('#', text));
    address.code = engine::upperCased(cutAfter('/', text));
    takePlace(text, address);
    if (!address.code.empty() && !isRoomCode(address.code)) {
        throw std::invalid_argument(engine::tr("expected a code of 4 to 16 letters and digits"));
    }
    const bool isHexadecimal =
        address.fingerprint.find_first_not_of("0123456789abcdef") == std::string::npos;
    if (isInvitation && (address.fingerprint.size() != fingerprintLength || !isHexadecimal)) {
        throw std::invalid_argument(
            engine::tr("the invitation is not whole; expected 32 digits and letters after its #"));
    }
    return address;
}

std::string Address::text() const {
    return place() + (code.empty() ? "" : "/" + code) +
           (fingerprint.empty() ? "" : "#" + fingerprint);
}

std::string Address::place() const {
    const std::string name = isIpv6() ? "[" + host + "]" : engine::printable(host);
    return name + (port == defaultPort ? "" : ":" + std::to_string(port));
}

bool Address::isLoopback() const {
    return isOn({"127.0.0.0", 8}, host) || isOn({"::1", 128}, host) || host == "localhost";
}

bool Address::isPublic() const {
    static const std::vector<engine::Network> reserved{
        {"0.0.0.0", 8},      {"10.0.0.0", 8},    {"100.64.0.0", 10}, {"127.0.0.0", 8},
        {"169.254.0.0", 16}, {"172.16.0.0", 12}, {"192.0.0.0", 24},  {"192.168.0.0", 16},
        {"198.18.0.0", 15},  {"224.0.0.0", 3}};
    return isIpv6() ? isOn({"2000::", 3}, host)
                    : engine::bytesOfHost(host) && !isOnAny(reserved, host);
}

bool Address::isLocalTo(std::span<const engine::Network> networks) const {
    return isLoopback() || (isOnAny(networks, host) && (isIpv6() || !isPublic()));
}

std::string Address::subscriber() const {
    constexpr std::size_t bytesOfPrefix = 8;
    const std::optional<engine::IpBytes> bytes = engine::bytesOfHost(host);
    return isIpv6() && bytes ? std::string(bytes->begin(), bytes->begin() + bytesOfPrefix) : host;
}

bool isRoomCode(std::string_view text) {
    const auto isPlain = [](unsigned char sign) { return sign < 0x80 && std::isalnum(sign) != 0; };
    return text.size() >= 4 && text.size() <= 16 && std::ranges::all_of(text, isPlain);
}

Address addressToGiveOut(const Address& listening) {
    if (!listening.host.empty() && listening.host != "0.0.0.0" && listening.host != "::") {
        return listening;
    }
    for (const engine::Network& network : engine::ownNetworks()) {
        if (!Address{network.host}.isIpv6()) {
            return {network.host, listening.port};
        }
    }
    return publicIpv6Of(listening).value_or(Address{"127.0.0.1", listening.port});
}

std::optional<Address> publicIpv6Of(const Address& listening) {
    for (const engine::Network& network : engine::ownNetworks()) {
        Address own{network.host, listening.port};
        const bool listensThere =
            listening.host.empty() || listening.host == "::" ||
            engine::bytesOfHost(listening.host) == engine::bytesOfHost(own.host);
        if (own.isIpv6() && own.isPublic() && listensThere) {
            return own;
        }
    }
    return std::nullopt;
}

} // namespace net
