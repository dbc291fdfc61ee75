#include "session/rooms/trust.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"

#include <algorithm>

namespace session {
namespace {

profile::KeptFile knownServersOf(const profile::Home& home) {
    return {home.knownServersFile(), 1};
}

bool isSamePlace(const net::Address& one, const net::Address& other) {
    return engine::lowerCased(one.place()) == engine::lowerCased(other.place());
}

} // namespace

net::Key keyOf(const profile::Home& home) {
    const profile::KeptFile file{home.keyFile(), 1};
    if (!file.read()) {
        // Two copies that start together must end up with the same key.
        const profile::LockedHome lock(home);
        if (!file.read()) {
            engine::createFolders(file.path.parent_path());
            engine::writeSecretFile(file.path, net::newKey().pem);
        }
    }
    const std::optional<net::Key> key = net::keyIn(file.read().value_or(""));
    if (!key) {
        throw engine::FileError(
            file.path, engine::tr("holds no key; restore it, or delete it to get a new one"));
    }
    return *key;
}

net::Address withKnownKey(net::Address address, const profile::Home& home) {
    const profile::KeptFile file = knownServersOf(home);
    for (const net::Address& known : serversIn(file.read().value_or(""), file.path)) {
        if (address.fingerprint.empty() && isSamePlace(known, address)) {
            address.fingerprint = known.fingerprint;
        }
    }
    return address;
}

void rememberServer(const net::Address& address, const profile::Home& home, profile::Store& store) {
    const profile::KeptFile file = knownServersOf(home);
    const net::Address server{address.host, address.port, "", address.fingerprint};
    store.change(file, [server, path = file.path](std::optional<std::string>& text) {
        std::vector<net::Address> servers = serversIn(text.value_or(""), path);
        if (std::ranges::count(servers, server) > 0) {
            return;
        }
        std::erase_if(servers,
                      [&server](const net::Address& known) { return isSamePlace(known, server); });
        servers.push_back(server);
        text.emplace();
        for (const net::Address& known : servers) {
            *text += known.text() + '\n';
        }
    });
}

std::vector<net::Address> serversIn(std::string_view text, const engine::Path& file) {
    std::vector<net::Address> servers;
    int number = 0;
    for (const std::string_view line : engine::split(engine::withoutByteOrderMark(text), '\n')) {
        ++number;
        try {
            if (!engine::trimmed(line).empty()) {
                servers.push_back(net::Address::in(line));
            }
        } catch (const std::invalid_argument& error) {
            throw engine::FileError(file, number, error.what());
        }
    }
    return servers;
}

} // namespace session
