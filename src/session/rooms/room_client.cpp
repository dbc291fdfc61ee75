#include "session/rooms/room_client.hpp"

#include "engine/core/overloaded.hpp"
#include "engine/sys/language.hpp"
#include "session/new_game.hpp"

#include <stdexcept>

namespace session {

using net::Goodbye;

RoomClient::RoomClient(Setup setup)
    : m_setup(std::move(setup)), m_token(randomSeed()), m_link(m_setup.dial()) {}

void RoomClient::update(Millis now) try {
    constexpr Millis betweenKeepings = 1000;
    // A room that never stops talking must not hold the window up.
    constexpr int mostAtOnce = 256;
    for (int count = 0; m_link && count < mostAtOnce; ++count) {
        const std::optional<net::LinkEvent> event = m_link->poll();
        if (!event) {
            break;
        }
        take(*event, now);
    }
    if (m_stage != Stage::Gone && !m_link) {
        callAgain(now);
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
        // Only this end can leave. A room that does has closed.
        callAgainOrPart(*reason == Goodbye::Left ? Goodbye::RoomClosed : *reason, now);
    } else {
        greet();
    }
}

/// Whoever answers after a lost connection must be the same host, even if no key was asked for.
void RoomClient::greet() {
    if (m_stage == Stage::Returning && m_link->peerKey() != m_hostKey) {
        part(Goodbye::WrongKey);
        return;
    }
    m_hostKey = m_link->peerKey();
    m_link->send(
        room::bytesOf(room::Join{m_setup.code, m_setup.name, m_setup.watches, m_token,
                                 m_match ? m_match->id() : 0, m_match ? m_match->logSize() : 0}));
}

void RoomClient::take(const room::News& news, Millis now) {
    const bool isInMatch = m_match && !m_match->isClosed();
    const auto takeLobby = [&](const room::LobbyNews& lobby) {
        m_news = lobby;
        m_setup.code = lobby.lobby.code;
        m_stage = Stage::Present;
        if (isInMatch && lobby.lobby.match != m_match->id()) {
            closeMatch();
        }
    };
    const auto takeMatch = [&](const room::MatchNews& match) {
        closeMatch();
        m_match = std::make_unique<RoomMatch>(match, m_setup.sharesKeyboard, now);
        ++m_matchesBegun;
    };
    const auto takeLog = [&](const room::LogNews& log) {
        if (isInMatch) {
            m_match->takeLog(log.entries, now);
        }
        if (isInMatch && m_match->match().isClosed()) {
            closeMatch();
        }
    };
    const auto takeRound = [&](const room::RoundNews& round) {
        if (isInMatch) {
            m_match->beginRound(round.round, m_setup.makeSource(), now);
        }
    };
    const auto takeChat = [&](const room::ChatNews& line) {
        constexpr std::size_t mostLines = 20;
        if (!m_muted.contains(line.face)) {
            m_chat.push_back(line);
            ++m_unreadChat;
        }
        if (m_chat.size() > mostLines) {
            m_chat.pop_front();
        }
    };
    std::visit(engine::Overloaded{takeLobby, takeMatch, takeLog, takeRound, takeChat}, news);
}

bool RoomClient::say(const std::string& text, Millis now) {
    // The network may bring lines closer together, so this end keeps one in hand.
    net::Allowance after = m_chatAllowance;
    after.spend(1, now);
    if (after.isOverdrawn(now)) {
        return false;
    }
    m_chatAllowance = after;
    ask(room::Chat{text});
    return true;
}

void RoomClient::setMuted(const room::Member& member, bool isMuted) {
    m_muted.erase(member.face);
    if (isMuted) {
        m_muted.insert(member.face);
        std::erase_if(m_chat,
                      [&member](const room::ChatNews& line) { return line.face == member.face; });
    }
}

std::vector<room::ChatNews> RoomClient::takeUnreadChat() {
    const auto unread =
        static_cast<std::ptrdiff_t>(std::min(std::exchange(m_unreadChat, 0), m_chat.size()));
    return {m_chat.end() - unread, m_chat.end()};
}

void RoomClient::callAgainOrPart(Goodbye reason, Millis now) {
    constexpr Millis longestReturn = 60'000;
    // A script that starts a server and a caller together must not depend on which is quicker.
    constexpr Millis longestFirstCall = 4000;
    if (m_stage == Stage::Present && reason == Goodbye::Silence) {
        m_stage = Stage::Returning;
        m_troubleBeganAt = now;
        if (m_match) {
            m_match->stopPlaying();
        }
    }
    m_troubleBeganAt = m_troubleBeganAt.value_or(now);
    const Millis tried = engine::elapsed(*m_troubleBeganAt, now);
    const bool isRefused = reason == Goodbye::NobodyListens;
    const bool isUnreached = reason == Goodbye::Silence || reason == Goodbye::NoAnswer ||
                             reason == Goodbye::UnknownHost || reason == Goodbye::ServerFull;
    const bool isReturning = m_stage == Stage::Returning;
    if (isReturning ? isUnreached && tried < longestReturn
                    : isRefused && tried < longestFirstCall) {
        m_link.reset();
    } else {
        part(isReturning && (isUnreached || isRefused) ? Goodbye::Silence : reason);
    }
}

/// A machine without a network fails at once, so the calls are spaced out.
void RoomClient::callAgain(Millis now) try {
    constexpr Millis betweenCalls = 500;
    if (engine::elapsed(m_calledAt, now) >= betweenCalls) {
        m_calledAt = now;
        m_link = m_setup.dial();
    }
} catch (const std::runtime_error&) {
    part(Goodbye::Silence);
}

void RoomClient::part(Goodbye reason) {
    // The room stores these as a loss, and so does the member. After any other, it cannot know.
    const bool forfeits =
        (reason == Goodbye::Left && !m_setup.isOffline) || reason == Goodbye::Removed;
    if (forfeits && m_match && !m_match->isClosed()) {
        m_match->forfeit();
    }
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
    case Goodbye::ServerFull:
        return tr("The server is full, or has had too many calls from your address.");
    case Goodbye::Locked: return tr("That room is locked.");
    case Goodbye::Removed: return tr("The room's owner removed you.");
    case Goodbye::Idle: return tr("Nothing happened for too long, so the room let you go.");
    case Goodbye::TooSlow: return tr("Your connection is too slow for the room.");
    case Goodbye::NotInvited:
        return tr("That room is for those who are invited. Ask its host for the invitation.");
    case Goodbye::WrongKey:
        return tr("The host has another key than the invitation names, or than it had before. "
                  "Someone may be posing as it. If it is really new, ask for a new invitation.");
    case Goodbye::NoAnswer:
    case Goodbye::NobodyListens:
        return tr("Nobody answers at that address. Check it, the port and any firewall, and that "
                  "both have Ninewell 1.2 or later.");
    case Goodbye::UnknownHost: return tr("No host of that name was found.");
    default: return tr("The room has closed.");
    }
}

} // namespace session
