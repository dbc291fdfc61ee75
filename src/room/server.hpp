#pragma once

#include "net/sockets.hpp"
#include "room/room.hpp"

#include <list>
#include <map>

namespace room {

inline constexpr std::size_t mostConnections = 1024;
inline constexpr std::size_t mostRooms = 256;

/// Returns a code of so many signs, each with five random bits.
std::string newCode(std::size_t length);

/// Leads callers to their rooms by their codes, and guards those against strangers. The rooms share
/// nothing but the time that their bots have to think.
class Server {
public:
    /// Every room is made with these options. On a server, a caller without a code gets a new room.
    /// A host has one room, which a caller from the local network may enter without its code.
    explicit Server(Room::Options options) : m_options(std::move(options)) {}

    /// Opens a room that stays when it is empty. The code is in capitals, or empty.
    const Room& keepRoom(const std::string& code);

    void admit(net::Caller caller, engine::Millis now);

    /// Returns whether a bot wants another update at once.
    bool update(engine::Millis now);

    [[nodiscard]] std::size_t rooms() const { return m_rooms.size(); }

private:
    struct Waiting {
        net::Caller caller;
        engine::Millis since;
    };

    struct Entry {
        explicit Entry(Room::Options options) : room(std::move(options)) {}

        Room room;
        bool isKept = false;
    };

    /// What one subscriber has done lately.
    struct Conduct {
        net::Allowance guesses{5, 6};
        net::Allowance newRooms{5, 6};
        /// A handshake costs the server far more than a call costs the caller.
        net::Allowance calls{40, 120};

        /// Each of its links holds a share in this, so the shares count them.
        std::shared_ptr<int> links = std::make_shared<int>();
    };

    /// Returns whether the caller has been dealt with.
    bool listenTo(Waiting& waiting, engine::Millis now);

    /// Returns the reason if the caller is refused.
    std::optional<net::Goodbye> lead(net::Caller& caller, const Join& join, engine::Millis now);

    Conduct& conductOf(const net::Caller& caller);
    Entry& open(const std::string& code);
    void forgetQuietAddresses(engine::Millis now);

    Room::Options m_options;

    std::list<Waiting> m_waiting;
    std::map<std::string, Entry> m_rooms;
    std::map<std::string, Conduct> m_conduct;
    engine::Millis m_prunedAt = 0;
    int m_roomsOpened = 0;
};

} // namespace room
