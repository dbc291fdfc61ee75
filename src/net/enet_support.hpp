#pragma once

#include "engine/sys/language.hpp"
#include "net/address.hpp"

#include <enet/enet.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <stdexcept>
#include <system_error>

namespace net {

/// What the two files that use ENet have in common.

inline bool startEnet() {
    static const bool isReady = enet_initialize() == 0 && std::atexit(enet_deinitialize) == 0;
    return isReady;
}

/// The host must be numeric, or empty for every address of this machine.
inline ENetAddress numericAddressOf(const Address& address) {
    ENetAddress numeric{ENET_HOST_ANY, address.port};
    if (!address.host.empty() && enet_address_set_host_ip(&numeric, address.host.c_str()) != 0) {
        throw std::runtime_error(engine::tr("{} is not an IPv4 address.", address.text()));
    }
    return numeric;
}

inline Address addressOf(const ENetAddress& numeric) {
    std::array<char, 16> host{};
    enet_address_get_host_ip(&numeric, host.data(), host.size());
    return {host.data(), numeric.port};
}

/// Call this straight after a socket could not be opened.
[[noreturn]] inline void throwSocketError(std::uint16_t port) {
    const int error = errno;
    if (error == EADDRINUSE) {
        throw std::runtime_error(engine::tr("Port {} is in use by another program.", port));
    }
    throw std::runtime_error(
        engine::tr("The network cannot be used ({}).", std::generic_category().message(error)));
}

} // namespace net
