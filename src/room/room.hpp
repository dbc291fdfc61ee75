#pragma once

#include "net/allowance.hpp"
#include "net/sockets.hpp"
#include "room/match_runner.hpp"
#include "room/roster.hpp"

#include <functional>
#include <list>
#include <memory>
#include <set>

namespace room {

/// One room, with no window and no socket of its own. It is the one authority on who is in it, on
/// the order of the log and on the result. Whatever is wrong with a member's messages costs only
/// that member.
class Room {
public:
    struct Options {
        std::string code{};
        bool isOnServer = false;
        Rules rules{};

        /// With a seed, every match has that one.
        std::optional<std::uint64_t> seed{};

        /// The first member gets the one handicap, and each later one the other.
        int firstHandicap = 0;
        int otherHandicap = 0;

        /// This bot takes a seat as soon as the first member has come.
        std::optional<bot::Contender> opponent{};

        /// This takes a printable line for each thing that happens.
        std::function<void(const std::string&)> log{};
    };

    explicit Room(Options options);
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;
    ~Room();

    /// Takes the caller in, gives them their old seat, or drops them with the reason.
    void admit(net::Caller caller, const Join& join, engine::Millis now);

    /// The bots think until the deadline at most.
    void update(engine::Millis now, bot::Deadline deadline, bool mayAddBot = true);

    [[nodiscard]] const Lobby& lobby() const { return m_roster.lobby(); }
    /// This runs the match that is being played, or else the last. It may be null.
    [[nodiscard]] const MatchRunner* runner() const { return m_runner ? &*m_runner : nullptr; }
    [[nodiscard]] bool isThinking() const { return m_runner && m_runner->isThinking(); }

private:
    /// The connection of a member who is no bot.
    struct Connection {
        MemberId id = 0;
        /// A member is known by the key that their link has proved, and never by their name.
        std::string key{};
        std::uint64_t token = 0;
        /// Whether they are at another machine than the room.
        bool isRemote = false;

        /// There is none while the member is away.
        std::unique_ptr<net::Link> link{};

        net::Allowance allowance = net::allowanceOfPlayer;
        net::Allowance chat = allowanceOfChat;

        engine::Millis heardAt = 0;

        /// This is when they last did anything, or else when they were lost.
        engine::Millis activeAt = 0;

        /// This is when there was last room to send them more.
        engine::Millis drainedAt = 0;

        MatchId matchTold = 0;
        std::size_t logSent = 0;
        std::optional<int> roundToTell{};
        bool needsLobby = true;
        bool hasGone = false;
    };

    Connection* connectionOfReturner(const std::string& key, std::uint64_t token);
    void listenTo(Connection& connection, engine::Millis now, bool mayAddBot);
    void apply(Connection& connection, const Request& request, engine::Millis now, bool mayAddBot);
    void takeMoves(Connection& connection, const Moves& moves, engine::Millis now);
    void passOn(Connection& sender, const Chat& chat, engine::Millis now);
    void remove(MemberId id);
    void lose(Connection& connection, engine::Millis now);
    void dismiss(MemberId id, net::Goodbye reason);
    void runMatch(engine::Millis now, bot::Deadline deadline);
    void beginMatch(engine::Millis now);
    void announceRound();
    void endMatch();
    void noteChangesToLobby(engine::Millis now);
    void tell(Connection& connection, engine::Millis now);
    [[nodiscard]] bool areAllCutOff(engine::Millis now) const;
    void log(const std::string& line) const;
    [[nodiscard]] std::optional<rules::Seat> seatOf(MemberId id) const;

    Options m_options;
    Roster m_roster;
    std::list<Connection> m_connections;
    std::set<std::string> m_removedKeys;

    /// A match that has a result is kept, for a player who comes back too late to see it.
    std::optional<MatchRunner> m_runner;
    std::vector<MemberId> m_seats;

    Lobby m_lobbyTold;
    engine::Millis m_toldAt = 0;
    engine::Millis m_pingedAt = 0;
    engine::Millis m_updatedAt = 0;
};

} // namespace room
