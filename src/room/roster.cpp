#include "room/roster.hpp"

#include "bot/competence.hpp"
#include "bot/levels.hpp"
#include "engine/sys/text.hpp"

#include <algorithm>
#include <charconv>
#include <ctime>

namespace room {
namespace {

bool isPerson(const Member& member) {
    return member.botLevel == 0;
}

/// A fingerprint is a hash already, so any part of it will do.
std::uint32_t faceOf(const std::string& key) {
    constexpr int hexadecimal = 16;
    std::uint32_t face = 0;
    std::from_chars(key.data(), key.data() + std::min<std::size_t>(key.size(), 8), face,
                    hexadecimal);
    return face;
}

} // namespace

Member& Roster::at(MemberId id) {
    return m_lobby.members.at(std::ranges::find(m_lobby.members, id, &Member::id) -
                              m_lobby.members.begin());
}

std::optional<MemberId> Roster::add(const std::string& name, bool watches, const std::string& key) {
    const bool isSeated = !watches && m_lobby.seatsTaken() < rules::mostSeats;
    if (!isSeated && m_lobby.spectators() == mostSpectators) {
        return std::nullopt;
    }
    ++m_lastId;
    const auto earlier = m_winsOfAbsent.extract(key);
    if (!key.empty()) {
        m_keys[m_lastId] = key;
    }
    m_lobby.members.push_back({.id = m_lastId,
                               .isSeated = isSeated,
                               .team = m_lobby.playersIn(2) < m_lobby.playersIn(1) ? 2 : 1,
                               .wins = earlier ? earlier.mapped() : 0,
                               .face = faceOf(key)});
    rename(m_lastId, name);
    passOwnershipOn();
    return m_lastId;
}

void Roster::rename(MemberId id, const std::string& name) {
    const auto isTaken = [&](const std::string& wanted) {
        return std::ranges::any_of(m_lobby.members, [&](const Member& other) {
            return other.id != id && other.name == wanted;
        });
    };
    std::string free = name;
    for (int number = 2; isTaken(free); ++number) {
        const std::string suffix = " " + std::to_string(number);
        free = engine::firstCharacters(name, longestName - suffix.size()) + suffix;
    }
    at(id).name = free;
}

void Roster::remove(MemberId id) {
    if (const auto key = m_keys.extract(id); key && at(id).wins > 0) {
        m_winsOfAbsent[key.mapped()] += at(id).wins;
    }
    std::erase_if(m_lobby.members, [id](const Member& member) { return member.id == id; });
    if (std::ranges::none_of(m_lobby.members, isPerson)) {
        m_lobby.members.clear();
        m_lobby.isLocked = false;
        m_keys.clear();
        m_winsOfAbsent.clear();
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
    const bool isPersonal = order.kind == Ready || order.kind == Seated || order.kind == Targeting;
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
    } else if (order.kind == Start) {
        m_startsAtOnce = m_lobby.canStartAtOnce();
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
    case Order::Kind::Targeting:
        member.targeting = std::clamp(static_cast<rules::Targeting>(order.value),
                                      rules::Targeting::InTurn, rules::Targeting::Weakest);
        break;
    case Order::Kind::HandOver:
        if (isPerson(member) && !member.isAway) {
            m_rightfulOwner = member.id;
            passOwnershipOn();
        }
        break;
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
    if (m_lobby.whyNoBot().empty()) {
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

bool Roster::isMatchDue() const {
    const bool isEveryoneReady = std::ranges::all_of(
        m_lobby.members, [](const Member& member) { return !member.isPlayer() || member.isReady; });
    return (isEveryoneReady || m_startsAtOnce) && m_lobby.canStartAtOnce();
}

std::pair<replay::Header, std::vector<MemberId>> Roster::beginMatch(MatchId match,
                                                                    std::uint64_t seed) {
    using Kind = replay::Participant::Kind;
    m_lobby.match = match;
    m_lobby.isPlaying = true;
    replay::Header header{.spec = m_lobby.rules.spec,
                          .startedAt = std::time(nullptr),
                          .participants = {},
                          .roundsToWin = m_lobby.rules.roundsToWin};
    header.spec.start.seed = seed;
    std::vector<MemberId> seats;
    for (const Member& member : m_lobby.members) {
        if (member.isPlayer() && member.isReady) {
            header.participants.push_back({isPerson(member) ? Kind::Player : Kind::Bot, member.name,
                                           member.botLevel, member.handicap,
                                           m_lobby.hasTeams ? member.team : 0, member.targeting});
            seats.push_back(member.id);
        }
    }
    if (seats.size() == 2) {
        // Two have no choice of target to store.
        header.participants[0].targeting = header.participants[1].targeting = {};
    }
    askAgainWhoIsReady();
    return {header, seats};
}

void Roster::endMatch(const std::vector<MemberId>& winners) {
    m_lobby.isPlaying = false;
    m_lobby.secondsToWait = 0;
    if (winners.empty()) {
        m_lobby.match = 0;
    }
    for (Member& member : m_lobby.members) {
        member.wins += static_cast<int>(std::ranges::count(winners, member.id));
    }
}

void Roster::passOwnershipOn() {
    const auto heir = std::ranges::find_if(
        m_lobby.members, [](const Member& member) { return isPerson(member) && !member.isAway; });
    if (heir == m_lobby.members.end()) {
        return;
    }
    if (m_lobby.find(m_rightfulOwner) == nullptr) {
        m_rightfulOwner = heir->id;
    }
    m_lobby.owner = at(m_rightfulOwner).isAway ? heir->id : m_rightfulOwner;
}

void Roster::askAgainWhoIsReady() {
    m_startsAtOnce = false;
    for (Member& member : m_lobby.members) {
        member.isReady = !isPerson(member);
    }
}

} // namespace room
