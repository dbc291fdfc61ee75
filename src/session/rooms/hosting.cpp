#include "session/rooms/hosting.hpp"

#include <stdexcept>

namespace session {
namespace {

/// These make 80 bits.
constexpr std::size_t signsOfSecret = 16;

} // namespace

Hosting::Hosting(const room::Room::Options& options, const std::optional<net::Address>& listening,
                 const net::Key& key)
    : m_listening(listening), m_fingerprint(key.fingerprint),
      m_listener(listening ? net::listenOn(*listening, key, room::mostConnections) : nullptr),
      m_server(options), m_room(m_server.keepRoom(room::newCode(signsOfSecret))) {
    try {
        if (listening && !listening->isLoopback()) {
            m_beacon.emplace();
        }
    } catch (const std::runtime_error&) {
        return; // Another program has the port for searches, so guests must type the address.
    }
}

std::unique_ptr<net::Link> Hosting::dial(engine::Millis now) {
    auto [own, other] = net::pipe(m_fingerprint);
    m_server.admit({std::move(other)}, now);
    return std::move(own);
}

bool Hosting::update(engine::Millis now) {
    if (!m_listener) {
        return m_server.update(now);
    }
    for (net::Caller& caller : m_listener->receive()) {
        m_server.admit(std::move(caller), now);
    }
    const bool isThinking = m_server.update(now);
    m_listener->flush();
    answerSearchers();
    return isThinking;
}

void Hosting::answerSearchers() {
    const room::Lobby& lobby = m_room.lobby();
    const room::Member* const owner = lobby.find(lobby.owner);
    if (m_beacon) {
        const bool isOpen = owner != nullptr && !lobby.isLocked;
        m_beacon->answer(isOpen ? std::optional(net::NearbyRoom{m_listening.value(), owner->name,
                                                                lobby.seatsTaken()})
                                : std::nullopt);
    }
}

} // namespace session
