#pragma once

#include "room/messages.hpp"

#include <map>

namespace room {

/// The rules of a lobby: who may sit where, and who may change what.
class Roster {
public:
    explicit Roster(Lobby empty) : m_lobby(std::move(empty)) {}

    [[nodiscard]] const Lobby& lobby() const { return m_lobby; }

    /// There must be such a member.
    Member& at(MemberId id);

    /// A player for whom there is no seat watches. There is no result if there is no room for that.
    /// Whoever has had this key here before gets their wins back. A bot has no key.
    std::optional<MemberId> add(const std::string& name, bool watches, const std::string& key = "");

    /// A name that another member has gets a number.
    void rename(MemberId id, const std::string& name);

    /// Does nothing if there is no seat, or if the bot cannot play by the rules.
    void addBot(int level, int handicap = 0);

    /// Bots go with the last person, and the room then forgets its lock and its tally.
    void remove(MemberId id);

    void setAway(MemberId id, bool isAway);
    void setSecondsToWait(int seconds) { m_lobby.secondsToWait = seconds; }

    /// An order that the sender may not give, or that comes too late, is passed over. It does not
    /// deal with Remove. `mayAddBot` is false if the server has no time for another.
    void apply(MemberId sender, const Order& order, bool mayAddBot);

    void setRules(MemberId sender, const Rules& rules);

    /// Whether everyone is ready, or the owner has said to start. Bots never do by themselves.
    [[nodiscard]] bool isMatchDue() const;

    /// Returns the header of a match between those who are ready, and who is in each of its seats.
    std::pair<replay::Header, std::vector<MemberId>> beginMatch(MatchId match, std::uint64_t seed);

    /// Without winners, the match has no result.
    void endMatch(const std::vector<MemberId>& winners);

private:
    void applyTo(Member& member, const Order& order);

    void passOwnershipOn();
    void askAgainWhoIsReady();

    Lobby m_lobby;
    MemberId m_lastId = 0;
    /// While this member is away, another stands in as the owner.
    MemberId m_rightfulOwner = 0;
    bool m_startsAtOnce = false;
    std::map<MemberId, std::string> m_keys;
    std::map<std::string, int> m_winsOfAbsent;
};

} // namespace room
