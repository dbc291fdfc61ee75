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
    : m_options(std::move(options)),
      m_roster(
          {.code = m_options.code, .isOnServer = m_options.isOnServer, .rules = m_options.rules}) {}

Room::~Room() {
    for (const Connection& connection : m_connections) {
        if (connection.link) {
            connection.link->drop(Goodbye::RoomClosed);
        }
    }
}

void Room::admit(net::Caller caller, const Join& join, Millis now) {
    std::unique_ptr<net::Link>& link = caller.link;
    const std::string key = link->peerKey();
    if (m_connections.empty()) {
        m_removedKeys.clear(); // A room that is kept open begins afresh.
    }
    if (m_removedKeys.contains(key)) {
        link->drop(Goodbye::Removed);
        return;
    }
    Connection* connection = connectionOfReturner(key, join.token);
    if (connection == nullptr) {
        const std::optional<MemberId> id =
            lobby().isLocked ? std::nullopt : m_roster.add(join.name, join.watches, key);
        if (!id) {
            link->drop(lobby().isLocked ? Goodbye::Locked : Goodbye::Full);
            return;
        }
        m_roster.at(*id).handicap =
            m_connections.empty() ? m_options.firstHandicap : m_options.otherHandicap;
        if (m_connections.empty() && m_options.opponent) {
            m_roster.addBot(m_options.opponent->level, m_options.otherHandicap);
        }
        connection = &m_connections.emplace_back(Connection{*id});
    } else {
        // Moves may have been lost with the old connection, so the round cannot go on.
        lose(*connection, now);
        if (lobby().isPlaying) {
            runMatch(now, bot::Clock::now());
        }
    }
    *connection = {.id = connection->id,
                   .key = key,
                   .token = join.token,
                   .isRemote = !caller.host.empty(),
                   .link = std::move(link),
                   .chat = connection->chat,
                   .heardAt = now,
                   .activeAt = now,
                   .drainedAt = now};
    m_roster.setAway(connection->id, false);
    if (const std::optional<rules::Seat> seat = seatOf(connection->id)) {
        m_runner.value().setAway(*seat, false);
    }
    if (m_runner && join.match == m_runner->id() && m_runner->hasCutAt(join.logSize)) {
        connection->matchTold = join.match;
        connection->logSent = join.logSize;
    }
    log(m_roster.at(connection->id).name + " is here");
}

/// A program that was started again has a new token, and takes any seat that is being kept for its
/// key. One that runs beside another of the same home is a member of its own.
Room::Connection* Room::connectionOfReturner(const std::string& key, std::uint64_t token) {
    Connection* kept = nullptr;
    for (Connection& connection : m_connections) {
        if (connection.key == key && connection.token == token) {
            return &connection;
        }
        if (connection.key == key && !connection.link) {
            kept = &connection;
        }
    }
    return kept;
}

void Room::update(Millis now, bot::Deadline deadline, bool mayAddBot) {
    // If the room itself has stood still, no seat is to blame for being behind.
    if (lobby().isPlaying && elapsed(m_updatedAt, now) > longestLag) {
        endMatch();
    }
    m_updatedAt = now;
    for (Connection& connection : m_connections) {
        listenTo(connection, now, mayAddBot);
    }
    m_connections.remove_if([](const Connection& connection) { return connection.hasGone; });
    if (lobby().isPlaying) {
        runMatch(now, deadline);
    } else if (m_roster.isMatchDue()) {
        beginMatch(now);
    }
    noteChangesToLobby(now);
    for (Connection& connection : m_connections) {
        tell(connection, now);
    }
}

void Room::listenTo(Connection& connection, Millis now, bool mayAddBot) try {
    while (const std::optional<net::LinkEvent> event =
               connection.link ? connection.link->poll() : std::nullopt) {
        if (const auto* const message = std::get_if<std::string>(&*event)) {
            connection.allowance.spend(net::costOfMessage + std::ssize(*message), now);
            if (connection.allowance.isOverdrawn(now)) {
                dismiss(connection.id, Goodbye::Flood);
            } else {
                apply(connection, requestIn(*message), now, mayAddBot);
            }
        } else if (const auto* const reason = std::get_if<Goodbye>(&*event);
                   reason != nullptr && *reason == Goodbye::Silence) {
            lose(connection, now);
        } else if (reason != nullptr) {
            dismiss(connection.id, *reason == Goodbye::Malformed ? *reason : Goodbye::Left);
        }
    }
    if (connection.link) {
        connection.heardAt = now - connection.link->silence();
    }
    if (elapsed(connection.activeAt, now) > (connection.link ? longestIdle : longestAway)) {
        dismiss(connection.id, connection.link ? Goodbye::Idle : Goodbye::Silence);
    } else if (connection.link && connection.link->backlog() >= mostBacklog &&
               elapsed(connection.drainedAt, now) > longestBacklog) {
        dismiss(connection.id, Goodbye::TooSlow);
    }
} catch (const replay::Error&) {
    dismiss(connection.id, Goodbye::Malformed);
}

void Room::apply(Connection& connection, const Request& request, Millis now, bool mayAddBot) {
    std::visit(engine::Overloaded{
                   [&](const Join& /*again*/) { dismiss(connection.id, Goodbye::Malformed); },
                   [&](const Moves& moves) { takeMoves(connection, moves, now); },
                   [&](const Rules& rules) { m_roster.setRules(connection.id, rules); },
                   [&](const Rename& rename) { m_roster.rename(connection.id, rename.name); },
                   [&](const Chat& chat) { passOn(connection, chat, now); },
                   [&](const Order& order) {
                       connection.activeAt = now;
                       if (order.kind != Order::Kind::Remove) {
                           m_roster.apply(connection.id, order, mayAddBot);
                       } else if (connection.id == lobby().owner) {
                           remove(order.about);
                       }
                   }},
               request);
}

void Room::takeMoves(Connection& connection, const Moves& moves, Millis now) try {
    if (const std::optional<rules::Seat> seat = seatOf(connection.id)) {
        m_runner.value().take(*seat, moves, now);
    }
} catch (const replay::Error&) {
    dismiss(connection.id, Goodbye::BrokeRules);
}

/// Whoever is playing has no hands to spare, so a line from them is passed over, as one too many
/// is.
void Room::passOn(Connection& sender, const Chat& chat, Millis now) {
    const std::optional<rules::Seat> seat = seatOf(sender.id);
    if (chat.text.empty() || sender.chat.isOverdrawn(now) ||
        (seat && m_runner.value().isInPlay(*seat))) {
        return;
    }
    sender.chat.spend(1, now);
    sender.activeAt = now;
    const Member& member = m_roster.at(sender.id);
    log(fmt::format("{} says: {}", member.name, chat.text));
    for (const Connection& connection : m_connections) {
        if (connection.link && connection.link->backlog() < mostBacklog) {
            connection.link->send(bytesOf(News(ChatNews{member.name, member.face, chat.text})));
        }
    }
}

/// A host cannot be removed, since the room would go with them.
void Room::remove(MemberId id) {
    const auto connection = std::ranges::find(m_connections, id, &Connection::id);
    if (connection != m_connections.end() && !connection->isRemote) {
        return;
    }
    // A second program of the owner's own home must not lock the owner out.
    const auto owner = std::ranges::find(m_connections, lobby().owner, &Connection::id);
    if (connection != m_connections.end() && connection->key != owner->key) {
        m_removedKeys.insert(connection->key);
    }
    dismiss(id, Goodbye::Removed);
    for (const Connection& other : m_connections) {
        if (other.isRemote && m_removedKeys.contains(other.key)) {
            dismiss(other.id, Goodbye::Removed);
        }
    }
}

void Room::lose(Connection& connection, Millis now) {
    if (connection.link) {
        log(m_roster.at(connection.id).name + " was cut off");
    }
    connection.link.reset();
    connection.activeAt = now;
    m_roster.setAway(connection.id, true);
    if (const std::optional<rules::Seat> seat = seatOf(connection.id)) {
        m_runner.value().setAway(*seat, true);
    }
}

void Room::dismiss(MemberId id, Goodbye reason) {
    if (lobby().find(id) == nullptr) {
        return;
    }
    log(fmt::format("{} {}", m_roster.at(id).name, causeOfDismissal(reason)));
    if (const auto connection = std::ranges::find(m_connections, id, &Connection::id);
        connection != m_connections.end()) {
        if (connection->link) {
            connection->link->drop(reason);
        }
        connection->link.reset();
        connection->hasGone = true;
    }
    if (const std::optional<rules::Seat> seat = seatOf(id)) {
        m_runner.value().forfeit(*seat, forfeitFor(reason));
    }
    m_roster.remove(id);
}

void Room::runMatch(Millis now, bot::Deadline deadline) {
    MatchRunner& runner = m_runner.value();
    if (runner.isAboutToLoseSeat(now) && areAllCutOff(now)) {
        endMatch();
        return;
    }
    if (runner.update(now, deadline)) {
        announceRound();
    }
    constexpr Millis second = 1000;
    m_roster.setSecondsToWait(static_cast<int>((runner.timeToWait(now) + second - 1) / second));
    if (runner.match().winner() || m_connections.empty() || runner.logSize() > longestLog) {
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
    if (m_options.opponent) {
        header.participants.back().pace = m_options.opponent->pace;
    }
    m_runner.emplace(id, header, now, m_options.opponent);
    for (Connection& connection : m_connections) {
        connection.activeAt = connection.link ? now : connection.activeAt;
    }
    announceRound();
    log(fmt::format("a match of {} begins", m_seats.size()));
}

void Room::announceRound() {
    for (Connection& connection : m_connections) {
        if (connection.link && seatOf(connection.id)) {
            connection.roundToTell = m_runner.value().match().round();
        }
    }
}

void Room::endMatch() {
    const MatchRunner& runner = m_runner.value();
    std::vector<MemberId> winners;
    for (const rules::Seat seat : runner.match().seats()) {
        if (runner.match().hasWon(seat)) {
            winners.push_back(m_seats.at(seat));
            log(runner.header().participants.at(seat).name + " wins");
        }
    }
    m_roster.endMatch(winners);
    if (winners.empty()) {
        log("the match has no result");
        m_runner.reset();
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
        for (const Connection& connection : m_connections) {
            m_roster.at(connection.id).ping =
                connection.link ? std::min(connection.link->ping(), 9999) : 0;
        }
    }
    if (lobby() != m_lobbyTold) {
        m_lobbyTold = lobby();
        for (Connection& connection : m_connections) {
            connection.needsLobby = true;
        }
    }
}

/// Nothing is queued for a slow reader beyond a small backlog, since the log itself keeps the rest.
void Room::tell(Connection& connection, Millis now) {
    if (!connection.link || connection.link->backlog() >= mostBacklog) {
        return;
    }
    connection.drainedAt = now;
    const auto send = [&connection](const News& news) { connection.link->send(bytesOf(news)); };
    if (m_runner && connection.matchTold != m_runner->id() && lobby().isPlaying) {
        send(MatchNews{m_runner->id(), m_runner->header(), seatOf(connection.id)});
        connection.matchTold = m_runner->id();
        connection.logSent = 0;
    }
    while (m_runner && connection.matchTold == m_runner->id() &&
           connection.logSent < m_runner->logSize()) {
        if (connection.link->backlog() >= mostBacklog) {
            return;
        }
        const std::string_view entries = m_runner->logFrom(connection.logSent);
        send(LogNews{std::string(entries)});
        connection.logSent += entries.size();
    }
    if (connection.roundToTell) {
        send(RoundNews{*connection.roundToTell});
        connection.roundToTell.reset();
    }
    if (connection.needsLobby) {
        send(LobbyNews{lobby(), connection.id});
        connection.needsLobby = false;
    }
}

/// If several members fall silent together, and nobody else is heard, it is the room's own link
/// that has failed. None of them is to blame then.
bool Room::areAllCutOff(Millis now) const {
    constexpr Millis together = 4000;
    std::vector<Millis> silences;
    for (const Connection& connection : m_connections) {
        if (connection.isRemote) {
            silences.push_back(elapsed(connection.heardAt, now));
        }
    }
    std::ranges::sort(silences);
    return silences.size() >= 2 && silences[0] > together && silences[1] - silences[0] < together;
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
