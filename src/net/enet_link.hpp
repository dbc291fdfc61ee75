#pragma once

#include "net/address.hpp"

/// The only places where a socket is opened. Both throw std::runtime_error with a sentence.
namespace net {

/// The host is a numeric address, or empty.
std::unique_ptr<Link> listenOn(const Address& address);
std::unique_ptr<Link> connectTo(const Address& address, std::uint32_t version = protocolVersion);

/// What a host that listens there can give out, the likeliest first.
std::vector<Address> addressesToGiveOut(const Address& listening);

} // namespace net
