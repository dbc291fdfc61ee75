#pragma once

#include "net/link.hpp"
#include "session/rooms/room_match.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace session {

/// A member's end of a room, with no window and no files. If the connection is lost, it calls
/// again.
class RoomClient {
public:
    struct Setup {
        /// This makes each new connection. It may throw std::runtime_error.
        std::function<std::unique_ptr<net::Link>()> dial;

        std::string code{};
        std::string name{};
        bool watches = false;

        /// This makes whatever plays the member's seat, for each round.
        std::function<std::unique_ptr<InputSource>()> makeSource;

        /// This stores a match that the member has a seat in: after each of their pieces, once a
        /// second, and when it has closed.
        std::function<void(RoomMatch&)> keep{};

        /// Whether the other person in the room is at this machine too.
        bool sharesKeyboard = false;
    };

    enum class Stage : std::uint8_t { Calling, Present, Returning, Gone };

    explicit RoomClient(Setup setup);
    RoomClient(const RoomClient&) = delete;
    RoomClient& operator=(const RoomClient&) = delete;

    void update(Millis now);

    /// A request is passed over unless the member is present.
    void ask(const room::Request& request);

    void setReady(bool isReady) {
        ask(room::Order{room::Order::Kind::Ready, isReady ? 1 : 0, m_news.you});
    }

    /// Whoever leaves a match forfeits it, and their own replay of it has no result.
    void leave() { part(net::Goodbye::Left); }

    [[nodiscard]] Stage stage() const { return m_stage; }

    /// The lobby is empty until the member has been present.
    [[nodiscard]] const room::Lobby& lobby() const { return m_news.lobby; }

    /// This is null until then.
    [[nodiscard]] const room::Member* self() const { return lobby().find(m_news.you); }

    [[nodiscard]] bool isOwner() const { return self() != nullptr && m_news.you == lobby().owner; }

    /// This is the match that is being played, or else the last. It is null before the first.
    [[nodiscard]] RoomMatch* match() const { return m_match.get(); }

    [[nodiscard]] int matchesBegun() const { return m_matchesBegun; }

    /// The member must have gone.
    [[nodiscard]] net::Goodbye parting() const { return m_parting; }

private:
    void take(const net::LinkEvent& event, Millis now);
    void take(const room::News& news, Millis now);
    void callAgainOrPart(net::Goodbye reason);
    void part(net::Goodbye reason);
    void closeMatch();
    void keepMatch();

    Setup m_setup;
    std::uint64_t m_token;
    std::unique_ptr<net::Link> m_link;
    Stage m_stage = Stage::Calling;
    int m_callsLeft = 0;
    net::Goodbye m_parting = net::Goodbye::Left;
    room::LobbyNews m_news;
    std::unique_ptr<RoomMatch> m_match;
    int m_matchesBegun = 0;
    Millis m_keptAt = 0;
    int m_piecesKept = 0;
};

/// Says in a sentence why a member is no longer in a room, or never got in.
std::string wordsOfParting(net::Goodbye reason);

} // namespace session
