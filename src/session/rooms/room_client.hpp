#pragma once

#include "net/link.hpp"
#include "session/rooms/room_match.hpp"

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <set>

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

        /// Leaving a match loses it, unless nobody at another machine would be let down.
        bool isOffline = false;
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

    /// Returns false, and sends nothing, if the room would find it one line too many.
    bool say(const std::string& text, Millis now);
    /// The chat of a muted person is thrown away here.
    void setMuted(const room::Member& member, bool isMuted);
    [[nodiscard]] bool isMuted(const room::Member& member) const {
        return m_muted.contains(member.face);
    }
    /// These are the last few lines, oldest first.
    [[nodiscard]] const std::deque<room::ChatNews>& chat() const { return m_chat; }
    /// Returns those that have come since the last call.
    std::vector<room::ChatNews> takeUnreadChat();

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

    /// This is the fingerprint of the host's key, once that has been reached.
    [[nodiscard]] const std::string& hostKey() const { return m_hostKey; }

    /// The member must have gone.
    [[nodiscard]] net::Goodbye parting() const { return m_parting; }

private:
    void take(const net::LinkEvent& event, Millis now);
    void take(const room::News& news, Millis now);
    void greet();
    void callAgainOrPart(net::Goodbye reason, Millis now);
    void callAgain(Millis now);
    void part(net::Goodbye reason);
    void closeMatch();
    void keepMatch();

    Setup m_setup;
    std::uint64_t m_token;
    std::unique_ptr<net::Link> m_link;
    Stage m_stage = Stage::Calling;
    std::string m_hostKey;
    std::optional<Millis> m_troubleBeganAt;
    Millis m_calledAt = 0;
    net::Goodbye m_parting = net::Goodbye::Left;
    room::LobbyNews m_news;
    std::unique_ptr<RoomMatch> m_match;
    int m_matchesBegun = 0;
    Millis m_keptAt = 0;
    int m_piecesKept = 0;

    std::deque<room::ChatNews> m_chat;
    std::size_t m_unreadChat = 0;
    std::set<std::uint32_t> m_muted;
    net::Allowance m_chatAllowance = room::allowanceOfChat;
};

/// Says in a sentence why a member is no longer in a room, or never got in.
std::string wordsOfParting(net::Goodbye reason);

} // namespace session
