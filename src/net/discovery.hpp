#pragma once

#include "net/sockets.hpp"

#include <string>
#include <vector>

namespace net {

/// Rooms on one network are found by a broadcast question, which each of them answers.

inline constexpr std::uint16_t discoveryPort = 29908;

struct NearbyRoom {
    Address address;

    /// The name of whoever hosts it is printable.
    std::string host;

    int players = 0;

    bool operator==(const NearbyRoom&) const = default;
};

std::string answerFor(const NearbyRoom& room);

/// The result is empty for any bytes that are no answer.
std::optional<NearbyRoom> roomIn(const Datagrams::Received& answer);

/// Answers for one room, and only to the local network.
class Beacon {
public:
    explicit Beacon(const Address& own = {"", discoveryPort}) : m_socket(datagramsAt(own)) {}

    /// Without a room, the questions go unanswered.
    void answer(const std::optional<NearbyRoom>& room);

private:
    std::unique_ptr<Datagrams> m_socket;
};

/// Returns the broadcast address of each network that this machine is on.
std::vector<Address> placesToAsk();

class RoomFinder {
public:
    /// Without a place to ask, it opens no socket.
    explicit RoomFinder(std::vector<Address> places);

    void update(engine::Millis now);

    /// These have answered in the last few seconds.
    [[nodiscard]] std::vector<NearbyRoom> rooms() const;

private:
    struct Sighting {
        NearbyRoom room;
        engine::Millis at;
    };

    void note(const NearbyRoom& room, engine::Millis now);

    std::vector<Address> m_places;
    std::unique_ptr<Datagrams> m_socket;
    std::optional<engine::Millis> m_askedAt;
    std::vector<Sighting> m_sightings;
};

} // namespace net
