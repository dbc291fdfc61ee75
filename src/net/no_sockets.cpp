// This file replaces those that use Asio and OpenSSL, in a build without NINEWELL_NETWORK.

#include "engine/sys/language.hpp"
#include "net/sockets.hpp"

#include <stdexcept>

namespace net {
namespace {

[[noreturn]] void refuse() {
    throw std::runtime_error(engine::tr("This copy was built without network play."));
}

} // namespace

Key newKey() {
    refuse();
}

std::optional<Key> keyIn(const std::string& /*pem*/) {
    refuse();
}

std::unique_ptr<Listener> listenOn(const Address& /*address*/, const Key& /*key*/,
                                   std::size_t /*mostCallers*/) {
    refuse();
}

std::unique_ptr<Link> connectTo(const Address& /*address*/, const Key& /*key*/) {
    refuse();
}

std::unique_ptr<Datagrams> datagramsAt(const Address& /*address*/) {
    refuse();
}

} // namespace net
