#pragma once

#include "net/sockets.hpp"
#include "room/room.hpp"

#include <list>
#include <map>

namespace room {

inline constexpr std::size_t mostConnections = 1024;
inline constexpr std::size_t mostRooms = 256;

/// Leads callers to their rooms by their codes, and guards those against strangers. The rooms share
/// nothing but the time that their bots have to think.
class Server {
public:
    /// Every room is made with these options. If it `makesRooms`, a caller without a code gets a
    /// new one.
    Server(Room::Options options, bool makesRooms)
        : m_options(std::move(options)), m_makesRooms(makesRooms) {}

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

    /// What one address has done lately.
    struct Conduct {
        net::Allowance guesses{5, 6};
        net::Allowance newRooms{5, 6};

        /// Each of its links holds a share in this, so the shares count them.
        std::shared_ptr<int> links = std::make_shared<int>();
    };

    /// Returns whether the caller has been dealt with.
    bool listenTo(Waiting& waiting, engine::Millis now);

    /// Returns the reason if the caller is refused.
    std::optional<net::Goodbye> lead(net::Caller& caller, const Join& join, engine::Millis now);

    Entry& open(const std::string& code);
    void forgetQuietAddresses(engine::Millis now);

    Room::Options m_options;
    bool m_makesRooms;
    std::list<Waiting> m_waiting;
    std::map<std::string, Entry> m_rooms;
    std::map<std::string, Conduct> m_conduct;
    engine::Millis m_prunedAt = 0;
    int m_roomsOpened = 0;
};

} // namespace room
