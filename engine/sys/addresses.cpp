#include "engine/sys/addresses.hpp"

// Both platforms have the same function, in different headers.
#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#endif

namespace engine {

std::optional<IpBytes> bytesOfHost(const std::string& host) {
    const std::string ipv6 = host.find(':') == std::string::npos ? "::ffff:" + host : host;
    IpBytes bytes{};
    const bool isNumber = ::inet_pton(AF_INET6, ipv6.c_str(), bytes.data()) == 1;
    return isNumber ? std::optional(bytes) : std::nullopt;
}

} // namespace engine
