#include "room/room.hpp"

#include "engine/core/overloaded.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace room {
namespace {

using engine::elapsed;
using engine::Millis;
using net::Goodbye;

constexpr Millis longestAway = 2 * 60'000;
constexpr Millis longestIdle = 60 * 60'000;
constexpr std::size_t mostBacklog = 64 << 10;
constexpr Millis longestBacklog = 20'000;
constexpr std::size_t longestLog = 8 << 20;

std::uint64_t unpredictable() {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>(1)(device);
}

std::string_view causeOfDismissal(Goodbye reason) {
    switch (reason) {
    case Goodbye::Malformed: return "was dropped for a malformed message";
    case Goodbye::Flood: return "was dropped for sending too much";
    case Goodbye::BrokeRules: return "was dropped for an impossible move";
    case Goodbye::TooSlow: return "was dropped for reading too slowly";
    case Goodbye::Idle: return "was dropped for doing nothing";
    case Goodbye::Removed: return "was removed";
    case Goodbye::Silence: return "did not come back";
    default: return "left";
    }
}

rules::Forfeit::Cause forfeitFor(Goodbye reason) {
    using enum rules::Forfeit::Cause;
    if (reason == Goodbye::Silence) {
        return FellSilent;
    }
    return reason == Goodbye::Malformed || reason == Goodbye::Flood || reason == Goodbye::BrokeRules
               ? BrokeRules
               : Left;
}

} // namespace

Room::Room(Options options)
    : m_options(std::move(options)), m_roster(m_options.code, m_options.rules) {}

Room::~Room() {
    for (const Guest& guest : m_guests) {
        if (guest.link) {
            guest.link->drop(Goodbye::RoomClosed);
        }
    }
}

void Room::admit(std::unique_ptr<net::Link> link, const Join& join, Millis now) {
    Guest* guest = returningGuest(join);
    if (guest == nullptr) {
        const std::optional<MemberId> id =
            lobby().isLocked ? std::nullopt : m_roster.add(join.name, join.watches);
        if (!id) {
            link->drop(lobby().isLocked ? Goodbye::Locked : Goodbye::Full);
            return;
        }
        m_roster.at(*id).handicap =
            m_guests.empty() ? m_options.firstHandicap : m_options.otherHandicap;
        if (m_guests.empty() && m_options.opponent) {
            m_roster.addBot(m_options.opponent->level, m_options.otherHandicap);
        }
        guest = &m_guests.emplace_back(Guest{*id});
    } else {
        // Moves may have been lost with the old connection, so the round cannot go on.
        lose(*guest, now);
        if (lobby().isPlaying) {
            runMatch(now, bot::Clock::now());
        }
    }
    *guest = {.id = guest->id,
              .token = join.token,
              .link = std::move(link),
              .activeAt = now,
              .drainedAt = now};
    m_roster.setAway(guest->id, false);
    if (const std::optional<rules::Seat> seat = seatOf(guest->id)) {
        m_umpire.value().setAway(*seat, false);
    }
    if (m_umpire && join.match == m_umpire->id() && m_umpire->hasCutAt(join.logSize)) {
        guest->matchTold = join.match;
        guest->logSent = join.logSize;
    }
    log(join.name + " is here");
}

/// A program that was started again has a new token, so the name will do for a seat that is being
/// kept.
Room::Guest* Room::returningGuest(const Join& join) {
    auto found = std::ranges::find(m_guests, join.token, &Guest::token);
    if (found == m_guests.end()) {
        found = std::ranges::find_if(m_guests, [&](const Guest& guest) {
            return !guest.link && m_roster.at(guest.id).name == join.name;
        });
    }
    return found == m_guests.end() ? nullptr : &*found;
}

void Room::update(Millis now, bot::Deadline deadline, bool mayAddBot) {
    // If the room itself has stood still, no seat is to blame for being behind.
    if (lobby().isPlaying && elapsed(m_updatedAt, now) > longestLag) {
        endMatch();
    }
    m_updatedAt = now;
    for (Guest& guest : m_guests) {
        listenTo(guest, now, mayAddBot);
    }
    m_guests.remove_if([](const Guest& guest) { return guest.hasGone; });
    if (lobby().isPlaying) {
        runMatch(now, deadline);
    } else if (m_roster.isEveryoneReady()) {
        beginMatch(now);
    }
    noteChangesToLobby(now);
    for (Guest& guest : m_guests) {
        tell(guest, now);
    }
}

void Room::listenTo(Guest& guest, Millis now, bool mayAddBot) try {
    while (const std::optional<net::LinkEvent> event =
               guest.link ? guest.link->poll() : std::nullopt) {
        if (const auto* const message = std::get_if<std::string>(&*event)) {
            guest.allowance.spend(net::costOfMessage + std::ssize(*message), now);
            if (guest.allowance.isOverdrawn(now)) {
                dismiss(guest.id, Goodbye::Flood);
            } else {
                obey(guest, requestIn(*message), now, mayAddBot);
            }
        } else if (const auto* const reason = std::get_if<Goodbye>(&*event);
                   reason != nullptr && *reason == Goodbye::Silence) {
            lose(guest, now);
        } else if (reason != nullptr) {
            dismiss(guest.id, Goodbye::Left);
        }
    }
    if (elapsed(guest.activeAt, now) > (guest.link ? longestIdle : longestAway)) {
        dismiss(guest.id, guest.link ? Goodbye::Idle : Goodbye::Silence);
    } else if (guest.link && guest.link->backlog() >= mostBacklog &&
               elapsed(guest.drainedAt, now) > longestBacklog) {
        dismiss(guest.id, Goodbye::TooSlow);
    }
} catch (const replay::Error&) {
    dismiss(guest.id, Goodbye::Malformed);
}

void Room::obey(Guest& guest, const Request& request, Millis now, bool mayAddBot) {
    std::visit(
        engine::Overloaded{[&](const Join& /*again*/) { dismiss(guest.id, Goodbye::Malformed); },
                           [&](const Moves& moves) { takeMoves(guest, moves, now); },
                           [&](const Rules& rules) { m_roster.setRules(guest.id, rules); },
                           [&](const Order& order) {
                               guest.activeAt = now;
                               if (order.kind != Order::Kind::Remove) {
                                   m_roster.obey(guest.id, order, mayAddBot);
                               } else if (guest.id == lobby().owner) {
                                   dismiss(order.about, Goodbye::Removed);
                               }
                           }},
        request);
}

void Room::takeMoves(Guest& guest, const Moves& moves, Millis now) try {
    if (const std::optional<rules::Seat> seat = seatOf(guest.id)) {
        m_umpire.value().take(*seat, moves, now);
    }
} catch (const replay::Error&) {
    dismiss(guest.id, Goodbye::BrokeRules);
}

void Room::lose(Guest& guest, Millis now) {
    if (guest.link) {
        log(m_roster.at(guest.id).name + " was cut off");
    }
    guest.link.reset();
    guest.activeAt = now;
    m_roster.setAway(guest.id, true);
    if (const std::optional<rules::Seat> seat = seatOf(guest.id)) {
        m_umpire.value().setAway(*seat, true);
    }
}

void Room::dismiss(MemberId id, Goodbye reason) {
    if (lobby().find(id) == nullptr) {
        return;
    }
    log(fmt::format("{} {}", m_roster.at(id).name, causeOfDismissal(reason)));
    if (const auto guest = std::ranges::find(m_guests, id, &Guest::id); guest != m_guests.end()) {
        if (guest->link) {
            guest->link->drop(reason);
        }
        guest->link.reset();
        guest->hasGone = true;
    }
    if (const std::optional<rules::Seat> seat = seatOf(id)) {
        m_umpire.value().forfeit(*seat, forfeitFor(reason));
    }
    m_roster.remove(id);
}

void Room::runMatch(Millis now, bot::Deadline deadline) {
    Umpire& umpire = m_umpire.value();
    if (umpire.update(now, deadline)) {
        announceRound();
    }
    if (umpire.match().winner() || m_guests.empty() || umpire.logSize() > longestLog) {
        endMatch();
    }
}

void Room::beginMatch(Millis now) {
    const MatchId id = unpredictable();
    replay::Header header;
    std::tie(header, m_seats) = m_roster.beginMatch(id, m_options.seed.value_or(unpredictable()));
    if (m_options.opponent && !m_options.opponent->isOurs()) {
        header.participants.back() = {.kind = replay::Participant::Kind::OutsideBot,
                                      .name = m_options.opponent->name(),
                                      .handicap = m_options.otherHandicap};
    }
    m_umpire.emplace(id, header, now, m_options.opponent);
    for (Guest& guest : m_guests) {
        guest.activeAt = guest.link ? now : guest.activeAt;
    }
    announceRound();
    log(fmt::format("a match of {} begins", m_seats.size()));
}

void Room::announceRound() {
    for (Guest& guest : m_guests) {
        if (guest.link && seatOf(guest.id)) {
            guest.roundToTell = m_umpire.value().match().round();
        }
    }
}

void Room::endMatch() {
    const Umpire& umpire = m_umpire.value();
    std::vector<MemberId> winners;
    for (const rules::Seat seat : umpire.match().seats()) {
        if (umpire.match().hasWon(seat)) {
            winners.push_back(m_seats.at(seat));
            log(umpire.header().participants.at(seat).name + " wins");
        }
    }
    m_roster.endMatch(winners);
    if (winners.empty()) {
        log("the match has no result");
        m_umpire.reset();
        m_seats.clear();
    }
}

/// However fast orders come, the lobby goes out only a few times a second.
void Room::noteChangesToLobby(Millis now) {
    constexpr Millis betweenLobbies = 50;
    constexpr Millis betweenPings = 2000;
    if (elapsed(m_toldAt, now) < betweenLobbies) {
        return;
    }
    m_toldAt = now;

    // Only the lobby shows the delays, and a new one sends the whole lobby to everyone.
    if (!lobby().isPlaying && elapsed(m_pingedAt, now) >= betweenPings) {
        m_pingedAt = now;
        for (const Guest& guest : m_guests) {
            m_roster.at(guest.id).ping = guest.link ? std::min(guest.link->ping(), 9999) : 0;
        }
    }
    if (lobby() != m_lobbyTold) {
        m_lobbyTold = lobby();
        for (Guest& guest : m_guests) {
            guest.needsLobby = true;
        }
    }
}

/// Nothing is queued for a slow reader beyond a small backlog, since the log itself keeps the rest.
void Room::tell(Guest& guest, Millis now) {
    if (!guest.link || guest.link->backlog() >= mostBacklog) {
        return;
    }
    guest.drainedAt = now;
    const auto send = [&guest](const News& news) { guest.link->send(bytesOf(news)); };
    if (m_umpire && guest.matchTold != m_umpire->id() && lobby().isPlaying) {
        send(MatchNews{m_umpire->id(), m_umpire->header(), seatOf(guest.id)});
        guest.matchTold = m_umpire->id();
        guest.logSent = 0;
    }
    while (m_umpire && guest.matchTold == m_umpire->id() && guest.logSent < m_umpire->logSize()) {
        if (guest.link->backlog() >= mostBacklog) {
            return;
        }
        const std::string_view entries = m_umpire->logFrom(guest.logSent);
        send(LogNews{std::string(entries)});
        guest.logSent += entries.size();
    }
    if (guest.roundToTell) {
        send(RoundNews{*guest.roundToTell});
        guest.roundToTell.reset();
    }
    if (guest.needsLobby) {
        send(LobbyNews{lobby(), guest.id});
        guest.needsLobby = false;
    }
}

void Room::log(const std::string& line) const {
    if (m_options.log) {
        m_options.log(line);
    }
}

std::optional<rules::Seat> Room::seatOf(MemberId id) const {
    const auto seat = std::ranges::find(m_seats, id);
    return seat == m_seats.end() ? std::nullopt
                                 : std::optional(static_cast<rules::Seat>(seat - m_seats.begin()));
}

} // namespace room
