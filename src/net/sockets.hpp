#pragma once

#include "net/address.hpp"

/// Only listenOn and connectTo open a socket. Both throw std::runtime_error with a sentence.
namespace net {

/// The host is a numeric address, or empty.
std::unique_ptr<Link> listenOn(const Address& address);
std::unique_ptr<Link> connectTo(const Address& address, std::uint32_t version = protocolVersion);

/// Lists the addresses that a host listening there can give to a guest, the likeliest first.
std::vector<Address> addressesToGiveOut(const Address& listening);

} // namespace net
