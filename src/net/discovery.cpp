#include "net/discovery.hpp"

#include "engine/sys/addresses.hpp"
#include "engine/sys/text.hpp"
#include "replay/format/bytes.hpp"
#include "replay/header.hpp"

#include <algorithm>

namespace net {
namespace {

constexpr std::string_view answerMark = "NINEWELL ROOM 3";
constexpr int mostAtOnce = 32;
constexpr std::size_t longestHostName = 16;

/// It is padded to be longer than any answer, so that nobody gains by asking in another's name.
std::string question() {
    return std::string("NINEWELL ROOMS? 3").append(128, ' ');
}

} // namespace

std::string answerFor(const NearbyRoom& room) {
    std::string bytes(answerMark);
    replay::putNumbers(bytes, room.address.port, room.players);
    replay::putText(bytes, std::string_view(room.host).substr(0, replay::nameSize));
    return bytes;
}

std::optional<NearbyRoom> roomIn(const Datagrams::Received& answer) try {
    replay::ByteReader reader(answer.bytes);
    if (reader.take(answerMark.size()) != answerMark) {
        return std::nullopt;
    }
    NearbyRoom room{{answer.from.host, reader.upTo<std::uint16_t>(65535, "port")}, ""};
    room.players = reader.upTo(rules::mostSeats, "count");
    room.host = engine::printable(reader.text(), longestHostName);
    return room;
} catch (const replay::Error&) {
    return std::nullopt;
}

void Beacon::answer(const std::optional<NearbyRoom>& room) {
    for (int count = 0; count < mostAtOnce; ++count) {
        const std::optional<Datagrams::Received> asked = m_socket->receive();
        if (!asked) {
            return;
        }
        if (room && asked->bytes == question() && asked->from.isLocalTo(engine::ownNetworks())) {
            m_socket->send(asked->from, answerFor(*room));
        }
    }
}

std::vector<Address> placesToAsk() {
    std::vector<Address> places;
    for (const std::string& host : engine::broadcastAddresses()) {
        places.push_back({host, discoveryPort});
    }
    return places;
}

RoomFinder::RoomFinder(std::vector<Address> places)
    : m_places(std::move(places)), m_socket(m_places.empty() ? nullptr : datagramsAt({"", 0})) {}

void RoomFinder::update(engine::Millis now) {
    constexpr engine::Millis betweenQuestions = 1000;
    constexpr engine::Millis longestMemory = 3500;
    if (!m_askedAt || engine::elapsed(*m_askedAt, now) >= betweenQuestions) {
        m_askedAt = now;
        for (const Address& place : m_places) {
            m_socket->send(place, question());
        }
    }
    for (int count = 0; m_socket && count < mostAtOnce; ++count) {
        const std::optional<Datagrams::Received> answer = m_socket->receive();
        if (const std::optional<NearbyRoom> room = answer ? roomIn(*answer) : std::nullopt) {
            note(*room, now);
        }
    }
    std::erase_if(m_sightings, [now](const Sighting& sighting) {
        return engine::elapsed(sighting.at, now) > longestMemory;
    });
}

void RoomFinder::note(const NearbyRoom& room, engine::Millis now) {
    const auto known = std::ranges::find_if(m_sightings, [&room](const Sighting& sighting) {
        return sighting.room.address == room.address;
    });
    if (known != m_sightings.end()) {
        *known = {room, now};
    } else if (m_sightings.size() < mostAtOnce) {
        m_sightings.push_back({room, now});
    }
}

std::vector<NearbyRoom> RoomFinder::rooms() const {
    std::vector<NearbyRoom> rooms(m_sightings.size());
    std::ranges::transform(m_sightings, rooms.begin(), &Sighting::room);
    return rooms;
}

} // namespace net
