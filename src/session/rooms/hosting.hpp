#pragma once

#include "net/discovery.hpp"
#include "net/port_mapping.hpp"
#include "room/server.hpp"

#include <optional>

namespace session {

/// A room that runs inside this program. Without an address it opens no socket.
class Hosting {
public:
    /// The key is needed only for listening. Throws std::runtime_error with a sentence.
    Hosting(const room::Room::Options& options, const std::optional<net::Address>& listening,
            const net::Key& key);

    /// Connects the player at this machine.
    std::unique_ptr<net::Link> dial(engine::Millis now);

    /// Returns whether a bot wants another update at once.
    bool update(engine::Millis now);

    [[nodiscard]] const room::Room& room() const { return m_room; }
    [[nodiscard]] const std::optional<net::Address>& listening() const { return m_listening; }

    /// The room must be listening, and not on loopback.
    void askRouter() {
        m_mapping.reset();
        m_mapping.emplace(m_listening.value().port);
    }

    /// There is no status until the router has been asked.
    [[nodiscard]] std::optional<net::PortMapping::Status> routerStatus() {
        return m_mapping ? std::optional(m_mapping->status()) : std::nullopt;
    }

private:
    void answerSearchers();

    std::optional<net::Address> m_listening;
    std::string m_fingerprint;
    std::unique_ptr<net::Listener> m_listener;
    std::optional<net::Beacon> m_beacon;
    std::optional<net::PortMapping> m_mapping;
    room::Server m_server;
    const room::Room& m_room;
};

} // namespace session
