#pragma once

#include "engine/core/time.hpp"
#include "net/allowance.hpp"
#include "net/link.hpp"
#include "replay/entry.hpp"
#include "replay/header.hpp"

#include <utility>
#include <vector>

namespace net {

/// Version 1 of the protocol, which is all that a copy of 1.0.0 speaks.
///
/// The player at the other end: greeted, accepted, and then playing one match after another.
/// Whatever is wrong with a message drops the connection, and nothing else.
class Peer {
public:
    enum class Role : std::uint8_t { Host, Guest };
    enum class Stage : std::uint8_t {
        Waiting,
        /// Both know the other's name, and the host has yet to accept.
        Greeted,
        Playing,

        Closed,
    };

    Peer(std::unique_ptr<Link> link, Role role, std::string ownName)
        : m_link(std::move(link)), m_role(role), m_ownName(std::move(ownName)) {}

    void update(engine::Millis now);
    void drop(Goodbye reason);

    /// With this the host accepts a guest, or begins a rematch. The host has the first of two
    /// seats.
    void start(const replay::Header& header);
    /// Gives the guest the match that the host has begun, once, as the header of its own replay.
    std::optional<replay::Header> takeStart() { return std::exchange(m_start, std::nullopt); }
    void sendLog(const std::vector<replay::Entry>& entries);
    /// Returns the entries that have come since the last call. Throws replay::Error.
    std::vector<replay::Entry> takeLog();
    /// These two carry entries as the bytes that travel.
    void sendEntries(const std::string& entries);
    std::string takeEntries() { return std::exchange(m_entries, {}); }
    void askForRematch();

    [[nodiscard]] Role role() const { return m_role; }
    [[nodiscard]] Stage stage() const { return m_stage; }
    /// Both names are printable.
    [[nodiscard]] const std::string& name() const { return m_name; }
    [[nodiscard]] const std::string& ownName() const { return m_ownName; }
    [[nodiscard]] int ping() const { return m_link ? m_link->ping() : 0; }
    [[nodiscard]] bool wantsRematch() const { return m_wantsRematch; }
    [[nodiscard]] bool wasAskedForRematch() const { return m_wasAsked; }
    /// Whether nothing has come for long enough to tell the player.
    [[nodiscard]] bool isQuiet() const { return engine::elapsed(m_heardAt, m_now) > 1000; }

    struct Parting {
        Goodbye reason;
        bool byUs;
    };
    [[nodiscard]] const std::optional<Parting>& parting() const { return m_parting; }
    /// A sentence on why the connection ended. It must have a parting.
    [[nodiscard]] std::string partingWords() const;

private:
    enum class Message : char { Hello = 'H', Start = 'S', Entries = 'E', Rematch = 'R' };

    void send(Message type, const std::string& contents);
    void receive(const std::string& message);
    void noteStart(std::string_view contents);
    void handle(Message type, std::string_view contents);
    void beginPlay();
    void part(Parting parting);

    std::unique_ptr<Link> m_link;
    Role m_role;
    std::string m_ownName;
    std::string m_name;
    Stage m_stage = Stage::Waiting;
    bool m_isConnected = false;
    std::optional<Parting> m_parting;

    std::optional<replay::Header> m_start;
    std::string m_entries;
    bool m_wantsRematch = false;
    bool m_wasAsked = false;

    engine::Millis m_now = 0;
    engine::Millis m_heardAt = 0;
    engine::Millis m_sentAt = 0;
    Allowance m_allowance = allowanceOfPlayer;
};

} // namespace net
