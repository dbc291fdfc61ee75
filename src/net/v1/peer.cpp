#include "net/v1/peer.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "replay/v1/records.hpp"

#include <fmt/format.h>

#include <ctime>
#include <utility>

namespace net {
namespace {

constexpr engine::Millis heartbeat = 250;
/// The link notices true silence sooner. This is for a program that answers and says nothing.
constexpr engine::Millis longestWithoutMessage = 15'000;

} // namespace

void Peer::update(engine::Millis now) {

    m_now = now;
    while (const std::optional<LinkEvent> event = m_link ? m_link->poll() : std::nullopt) {
        m_heardAt = now;
        if (const auto* const message = std::get_if<std::string>(&*event)) {
            receive(*message);
        } else if (const auto* const reason = std::get_if<Goodbye>(&*event)) {
            part({*reason, false});
        } else {
            m_isConnected = true;

            send(Message::Hello, m_ownName);
        }
    }
    if (m_isConnected && engine::elapsed(m_heardAt, now) > longestWithoutMessage) {
        drop(Goodbye::Silence);
    } else if (m_isConnected && engine::elapsed(m_sentAt, now) >= heartbeat) {
        send(Message::Entries, "");
    }
}

void Peer::drop(Goodbye reason) {
    if (m_link) {
        m_link->drop(reason);
        part({reason, true});
    }
}

void Peer::start(const replay::Header& header) {
    std::string contents;
    replay::v1::putMatchHeader(contents, header);
    send(Message::Start, contents);
    beginPlay();
}

void Peer::sendLog(const std::vector<replay::Entry>& entries) {
    std::string bytes;
    for (const replay::Entry& entry : entries) {
        replay::v1::putMatchEntry(bytes, entry);
    }
    sendEntries(bytes);
}

std::vector<replay::Entry> Peer::takeLog() {
    const std::string bytes = takeEntries();
    std::vector<replay::Entry> entries;
    replay::ByteReader reader(bytes);
    while (!reader.isAtEnd()) {
        entries.push_back(replay::v1::takeMatchEntry(reader));
    }
    return entries;
}

void Peer::sendEntries(const std::string& entries) {
    if (!entries.empty()) {
        send(Message::Entries, entries);
    }
}

void Peer::askForRematch() {
    if (!m_wasAsked) {
        m_wasAsked = true;
        send(Message::Rematch, "");
    }
}

std::string Peer::partingWords() const {
    using engine::tr;
    const auto [reason, byUs] = m_parting.value();
    const std::string who = m_name.empty() ? tr("The other player") : m_name;
    switch (reason) {
    case Goodbye::Silence: return tr("{} fell silent; the connection is lost.", who);
    case Goodbye::Full: return tr("That match is full.");
    case Goodbye::OtherVersion:
        return tr(
            "The host has another version of the network protocol. Both need the same Ninewell.");
    case Goodbye::Declined:
        return byUs ? tr("{} was turned away.", who) : tr("The host turned you away.");
    case Goodbye::Malformed:
        return byUs ? tr("{} sent a malformed message, and was dropped.", who)
                    : tr("{} could not read our messages.", who);
    case Goodbye::Flood:
        return byUs ? tr("{} sent far too much, and was dropped.", who)
                    : tr("{} found that we sent too much.", who);
    case Goodbye::BrokeRules:
        return byUs ? tr("{} sent moves that are impossible here.", who)
                    : tr("{} found our moves impossible.", who);
    case Goodbye::NoAnswer:
        return tr("Nobody answers at that address. Check it, the port and any firewall.");
    case Goodbye::UnknownHost: return tr("No host of that name was found.");
    default: return byUs ? tr("You left.") : tr("{} left.", who);
    }
}

void Peer::send(Message type, const std::string& contents) {
    if (m_link) {
        m_link->send(static_cast<char>(type) + contents);
        m_sentAt = m_now;
    }
}

void Peer::receive(const std::string& message) try {
    m_allowance.spend(costOfMessage + std::ssize(message), m_now);
    if (message.empty() || message.size() > longestMessage) {
        drop(Goodbye::Malformed);
    } else if (m_allowance.isOverdrawn(m_now) || m_entries.size() > 2 * longestMessage) {
        drop(Goodbye::Flood);
    } else {
        handle(static_cast<Message>(message.front()), std::string_view(message).substr(1));
    }
} catch (const replay::Error&) {
    drop(Goodbye::Malformed);
}

void Peer::handle(Message type, std::string_view contents) {
    constexpr std::size_t longestName = 16;
    const bool isHeartbeat = contents.empty() && m_stage == Stage::Greeted;
    const bool mayStart = m_role == Role::Guest && (m_stage == Stage::Greeted || m_wasAsked);
    if (type == Message::Hello && m_stage == Stage::Waiting &&
        contents.size() <= replay::nameSize) {
        m_name =
            engine::printable(engine::trimmed(contents).empty() ? "Player" : contents, longestName);
        m_stage = Stage::Greeted;
        m_parting.reset();
    } else if (type == Message::Start && mayStart) {
        noteStart(contents);
    } else if (type == Message::Entries && (m_stage == Stage::Playing || isHeartbeat)) {
        m_entries += contents;
    } else if (type == Message::Rematch && m_stage == Stage::Playing) {
        m_wantsRematch = true;
    } else {
        drop(Goodbye::Malformed);
    }
}

/// The names in the message are not used: those of the greetings have been made safe to show.
void Peer::noteStart(std::string_view contents) {
    replay::ByteReader reader(contents);
    replay::Header header = replay::v1::takeMatchHeader(reader);
    header.participants[0].kind = replay::Participant::Kind::Remote;
    header.participants[0].name = m_name;
    header.participants[1].name = m_ownName;
    header.own = 1;
    header.startedAt = std::time(nullptr);
    m_start = std::move(header);
    beginPlay();
}

void Peer::beginPlay() {
    m_stage = Stage::Playing;
    m_wantsRematch = false;
    m_wasAsked = false;
}

void Peer::part(Parting parting) {
    m_parting = parting;
    m_isConnected = false;
    m_stage = Stage::Closed;
    m_link.reset();
}

} // namespace net
