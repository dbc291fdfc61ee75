#include "session/rooms/room_client.hpp"

#include "engine/core/overloaded.hpp"
#include "engine/sys/language.hpp"
#include "session/new_game.hpp"

#include <stdexcept>

namespace session {

using net::Goodbye;

RoomClient::RoomClient(Setup setup)
    : m_setup(std::move(setup)), m_token(orRandom(std::nullopt)), m_link(m_setup.dial()) {}

void RoomClient::update(Millis now) try {
    constexpr Millis betweenKeepings = 1000;
    while (const std::optional<net::LinkEvent> event = m_link ? m_link->poll() : std::nullopt) {
        take(*event, now);
    }
    if (!m_match || m_match->isClosed()) {
        return;
    }
    if (const std::optional<room::Moves> moves = m_match->update(now); moves && m_link) {
        m_link->send(room::bytesOf(room::Request(*moves)));
    }
    const int pieces = m_match->record().game().piecesLocked();
    if (pieces != m_piecesKept || engine::elapsed(m_keptAt, now) >= betweenKeepings) {
        m_piecesKept = pieces;
        m_keptAt = now;
        keepMatch();
    }
} catch (const replay::Error&) {
    part(Goodbye::Malformed);
}

void RoomClient::ask(const room::Request& request) {
    if (m_stage == Stage::Present) {
        m_link->send(room::bytesOf(request));
    }
}

void RoomClient::take(const net::LinkEvent& event, Millis now) {
    if (const auto* const message = std::get_if<std::string>(&event)) {
        take(room::newsIn(*message), now);
    } else if (const auto* const reason = std::get_if<Goodbye>(&event)) {
        callAgainOrPart(*reason);
    } else {
        m_link->send(room::bytesOf(room::Join{m_setup.code, m_setup.name, m_setup.watches, m_token,
                                              m_match ? m_match->id() : 0,
                                              m_match ? m_match->logSize() : 0}));
    }
}

void RoomClient::take(const room::News& news, Millis now) {
    const bool isInMatch = m_match && !m_match->isClosed();
    std::visit(
        engine::Overloaded{[&](const room::LobbyNews& lobby) {
                               constexpr int mostCalls = 2;
                               m_news = lobby;
                               m_setup.code = lobby.lobby.code;
                               m_stage = Stage::Present;
                               m_callsLeft = mostCalls;
                               if (isInMatch && lobby.lobby.match != m_match->id()) {
                                   closeMatch();
                               }
                           },
                           [&](const room::MatchNews& match) {
                               closeMatch();
                               m_match = std::make_unique<RoomMatch>(match, m_setup.sharesKeyboard);
                               ++m_matchesBegun;
                           },
                           [&](const room::LogNews& log) {
                               if (isInMatch) {
                                   m_match->takeLog(log.entries);
                               }
                               if (isInMatch && m_match->match().isClosed()) {
                                   closeMatch();
                               }
                           },
                           [&](const room::RoundNews& round) {
                               if (isInMatch) {
                                   m_match->beginRound(round.round, m_setup.makeSource(), now);
                               }
                           }},
        news);
}

void RoomClient::callAgainOrPart(Goodbye reason) try {
    const bool isSilence =
        reason == Goodbye::Silence || reason == Goodbye::NoAnswer || reason == Goodbye::UnknownHost;
    if (!isSilence || m_callsLeft == 0) {
        part(isSilence && m_stage == Stage::Returning ? Goodbye::Silence : reason);
        return;
    }
    --m_callsLeft;
    m_stage = Stage::Returning;
    if (m_match) {
        m_match->stopPlaying();
    }
    m_link = m_setup.dial();
} catch (const std::runtime_error&) {
    part(Goodbye::Silence);
}

void RoomClient::part(Goodbye reason) {
    if (m_stage != Stage::Gone) {
        m_stage = Stage::Gone;
        m_parting = reason;
        m_link.reset();
        closeMatch();
    }
}

void RoomClient::closeMatch() {
    if (m_match && !m_match->isClosed()) {
        m_match->close();
        keepMatch();
    }
}

void RoomClient::keepMatch() {
    if (m_setup.keep && m_match->seat()) {
        m_match->record().flush();
        m_setup.keep(*m_match);
    }
}

std::string wordsOfParting(Goodbye reason) {
    using engine::tr;
    switch (reason) {
    case Goodbye::Silence:
        return tr("The room was lost. A match that was being played has no result.");
    case Goodbye::Full: return tr("That room is full.");
    case Goodbye::OtherVersion:
        return tr(
            "The host has another version of the network protocol. Both need the same Ninewell.");
    case Goodbye::Malformed:
        return tr("This copy and the room could not read each other's messages.");
    case Goodbye::Flood: return tr("The room found that this copy sent too much.");
    case Goodbye::BrokeRules: return tr("The room found a move of this copy impossible.");
    case Goodbye::NoSuchRoom: return tr("There is no room with that code.");
    case Goodbye::TooManyTries:
        return tr("There were too many tries from your address. Wait a minute.");
    case Goodbye::ServerFull: return tr("The server is full.");
    case Goodbye::Locked: return tr("That room is locked.");
    case Goodbye::Removed: return tr("The room's owner removed you.");
    case Goodbye::Idle: return tr("Nothing happened for too long, so the room let you go.");
    case Goodbye::TooSlow: return tr("Your connection is too slow for the room.");
    case Goodbye::NoAnswer:
        return tr("Nobody answers at that address. Check it, the port and any firewall.");
    case Goodbye::UnknownHost: return tr("No host of that name was found.");
    default: return tr("The room has closed.");
    }
}

} // namespace session
