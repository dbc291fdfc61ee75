#pragma once

#include "net/sockets.hpp"
#include "profile/store.hpp"

/// The key by which others know this home, and the keys by which it knows servers. A file that
/// cannot be read makes these throw FileError, since going on without it would not be safe.
namespace session {

/// The key is made when it is first needed.
net::Key keyOf(const profile::Home& home);

/// An address without a fingerprint gets the one that the server there had last time, if any.
net::Address withKnownKey(net::Address address, const profile::Home& home);

/// The address has the fingerprint that the server has just shown.
void rememberServer(const net::Address& address, const profile::Home& home, profile::Store& store);

/// The text of known-servers.txt has a line `HOST[:PORT]#FINGERPRINT` for each server. Throws
/// FileError.
std::vector<net::Address> serversIn(std::string_view text, const engine::Path& file);

} // namespace session
