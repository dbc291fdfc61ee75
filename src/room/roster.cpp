#include "room/roster.hpp"

#include "bot/competence.hpp"
#include "bot/levels.hpp"

#include <algorithm>
#include <ctime>

namespace room {
namespace {

bool isPerson(const Member& member) {
    return member.botLevel == 0;
}

} // namespace

Member& Roster::at(MemberId id) {
    return m_lobby.members.at(std::ranges::find(m_lobby.members, id, &Member::id) -
                              m_lobby.members.begin());
}

std::optional<MemberId> Roster::add(const std::string& name, bool watches) {
    const bool isSeated = !watches && m_lobby.seatsTaken() < rules::mostSeats;
    if (!isSeated && m_lobby.spectators() == mostSpectators) {
        return std::nullopt;
    }
    ++m_lastId;
    m_lobby.members.push_back({.id = m_lastId,
                               .name = name,
                               .isSeated = isSeated,
                               .team = m_lobby.playersIn(2) < m_lobby.playersIn(1) ? 2 : 1});
    passOwnershipOn();
    return m_lastId;
}

void Roster::remove(MemberId id) {
    std::erase_if(m_lobby.members, [id](const Member& member) { return member.id == id; });
    if (std::ranges::none_of(m_lobby.members, isPerson)) {
        m_lobby.members.clear();
        m_lobby.isLocked = false;
    }
    passOwnershipOn();
}

void Roster::setAway(MemberId id, bool isAway) {
    at(id).isAway = isAway;
    at(id).isReady = false;
    passOwnershipOn();
}

void Roster::apply(MemberId sender, const Order& order, bool mayAddBot) {
    using enum Order::Kind;
    const bool isOwner = sender == m_lobby.owner;
    const bool isPersonal = order.kind == Ready || order.kind == Seated;
    const bool mayGive = isPersonal ? order.about == sender
                                    : isOwner || (order.kind == Team && order.about == sender);
    if (!mayGive || (m_lobby.isPlaying && order.kind != Lock)) {
        return;
    }
    if (order.kind == Lock) {
        m_lobby.isLocked = order.value != 0;
    } else if (order.kind == Teams) {
        m_lobby.hasTeams = order.value != 0;
        askAgainWhoIsReady();
    } else if (order.kind == AddBot && mayAddBot) {
        addBot(order.value);
    } else if (m_lobby.find(order.about) != nullptr) {
        applyTo(at(order.about), order);
    }
}

void Roster::applyTo(Member& member, const Order& order) {
    switch (order.kind) {
    case Order::Kind::Ready: member.isReady = order.value != 0 && member.isSeated; break;
    case Order::Kind::Seated:
        if (order.value != 0 ? m_lobby.seatsTaken() < rules::mostSeats
                             : m_lobby.spectators() < mostSpectators) {
            member.isSeated = order.value != 0;
            member.isReady = false;
        }
        break;
    case Order::Kind::Team: member.team = std::clamp(order.value, 1, 2); break;
    case Order::Kind::Handicap: member.handicap = std::min(order.value, rules::mostHandicap); break;
    case Order::Kind::BotLevel:
        if (!isPerson(member)) {
            member.botLevel = std::clamp(order.value, 1, bot::levelCount);
            member.name = bot::nameOfLevel(member.botLevel);
        }
        break;
    default: break;
    }
}

void Roster::addBot(int level, int handicap) {
    if (m_lobby.seatsTaken() < rules::mostSeats && bot::whyCannotPlay(m_lobby.rules.spec).empty()) {
        const int known = std::clamp(level, 1, bot::levelCount);
        Member& member = at(add(bot::nameOfLevel(known), /*watches=*/false).value());
        member.botLevel = known;
        member.handicap = handicap;
        askAgainWhoIsReady(); // Otherwise the first of several bots could start the match.
    }
}

void Roster::setRules(MemberId sender, const Rules& rules) {
    if (sender != m_lobby.owner || m_lobby.isPlaying || rules == m_lobby.rules) {
        return;
    }
    m_lobby.rules = rules;
    askAgainWhoIsReady();
    if (!bot::whyCannotPlay(rules.spec).empty()) {
        std::erase_if(m_lobby.members, [](const Member& member) { return !isPerson(member); });
    }
}

bool Roster::isEveryoneReady() const {
    const auto& members = m_lobby.members;
    return m_lobby.hasOpponents() &&
           std::ranges::any_of(
               members,
               [](const Member& member) { return member.isPlayer() && isPerson(member); }) &&
           std::ranges::all_of(
               members, [](const Member& member) { return !member.isPlayer() || member.isReady; });
}

std::pair<replay::Header, std::vector<MemberId>> Roster::beginMatch(MatchId match,
                                                                    std::uint64_t seed) {
    using Kind = replay::Participant::Kind;
    m_lobby.match = match;
    m_lobby.isPlaying = true;
    askAgainWhoIsReady();
    replay::Header header{.spec = m_lobby.rules.spec,
                          .startedAt = std::time(nullptr),
                          .participants = {},
                          .roundsToWin = m_lobby.roundsToWin()};
    header.spec.start.seed = seed;
    std::vector<MemberId> seats;
    for (const Member& member : m_lobby.members) {
        if (member.isPlayer()) {
            header.participants.push_back({isPerson(member) ? Kind::Player : Kind::Bot, member.name,
                                           member.botLevel, member.handicap,
                                           m_lobby.hasTeams ? member.team : 0});
            seats.push_back(member.id);
        }
    }
    return {header, seats};
}

void Roster::endMatch(const std::vector<MemberId>& winners) {
    m_lobby.isPlaying = false;
    if (winners.empty()) {
        m_lobby.match = 0;
    }
    for (Member& member : m_lobby.members) {
        member.wins += static_cast<int>(std::ranges::count(winners, member.id));
    }
}

void Roster::passOwnershipOn() {
    const Member* const owner = m_lobby.find(m_lobby.owner);
    const auto heir = std::ranges::find_if(
        m_lobby.members, [](const Member& member) { return isPerson(member) && !member.isAway; });
    if ((owner == nullptr || owner->isAway) && heir != m_lobby.members.end()) {
        m_lobby.owner = heir->id;
    }
}

void Roster::askAgainWhoIsReady() {
    for (Member& member : m_lobby.members) {
        member.isReady = !isPerson(member);
    }
}

} // namespace room
