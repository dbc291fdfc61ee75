#pragma once

#include "room/messages.hpp"

namespace room {

/// The rules of a lobby: who may sit where, and who may change what.
class Roster {
public:
    Roster(std::string code, const Rules& rules)
        : m_lobby{.code = std::move(code), .rules = rules} {}

    [[nodiscard]] const Lobby& lobby() const { return m_lobby; }

    /// There must be such a member.
    Member& at(MemberId id);

    /// A player for whom there is no seat watches. There is no result if there is no room for that.
    std::optional<MemberId> add(const std::string& name, bool watches);

    /// Does nothing if there is no seat, or if the bot cannot play by the rules.
    void addBot(int level, int handicap = 0);

    /// Bots go with the last person, and the room is then unlocked.
    void remove(MemberId id);

    void setAway(MemberId id, bool isAway);

    /// An order that the sender may not give, or that comes too late, is passed over. It does not
    /// deal with Remove. `mayAddBot` is false if the server has no time for another.
    void apply(MemberId sender, const Order& order, bool mayAddBot);

    void setRules(MemberId sender, const Rules& rules);

    /// Bots never start a match by themselves.
    [[nodiscard]] bool isEveryoneReady() const;

    /// Returns the header of a match between the players, and who is in each of its seats.
    std::pair<replay::Header, std::vector<MemberId>> beginMatch(MatchId match, std::uint64_t seed);

    /// Without winners, the match has no result.
    void endMatch(const std::vector<MemberId>& winners);

private:
    void applyTo(Member& member, const Order& order);

    void passOwnershipOn();
    void askAgainWhoIsReady();

    Lobby m_lobby;
    MemberId m_lastId = 0;
};

} // namespace room
