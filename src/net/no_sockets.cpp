// This file replaces enet_link.cpp in a build without NINEWELL_NETWORK.

#include "engine/sys/language.hpp"
#include "net/enet_link.hpp"

#include <stdexcept>

namespace net {

std::unique_ptr<Link> listenOn(const Address& /*address*/) {
    throw std::runtime_error(engine::tr("This copy was built without network play."));
}

std::unique_ptr<Link> connectTo(const Address& address, std::uint32_t /*version*/) {
    return listenOn(address);
}

std::vector<Address> addressesToGiveOut(const Address& listening) {
    return {listening};
}

} // namespace net
