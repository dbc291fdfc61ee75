#pragma once

#include "room/server.hpp"
#include "session/rooms/room_client.hpp"

#include <deque>
#include <memory>

namespace testing {

/// A server and its guests on a virtual clock, with a bad network between them.
class SimulatedRoom {
public:
    struct Line {
        engine::Millis delay = 150;
        int lossPercent = 10;

        /// Nothing passes until then. After ten seconds of that, both ends give up.
        engine::Millis darkUntil = 0;
        engine::Millis darkSince = 0;

        std::size_t bytesReceived = 0;

        /// This is the fingerprint that the caller proves.
        std::string key{};
    };

    struct Guest {
        std::shared_ptr<Line> line = std::make_shared<Line>();
        std::unique_ptr<session::RoomClient> client{};

        /// The guest's program stands still until then.
        engine::Millis stalledUntil = 0;

        /// This is the replay of its last match that has closed.
        std::string stored{};
    };

    static constexpr const char* code = "DEN1";

    explicit SimulatedRoom(std::uint64_t seed = 1, const room::Rules& rules = {});

    /// A guest's seat is played by a fast and careless bot, so that matches are short.
    /// Without a key, the guest has a new one.
    Guest& join(const std::string& name, bool watches = false, const std::string& key = "");

    /// Returns the caller's end of a new connection.
    std::unique_ptr<net::Link> call(const std::string& host,
                                    std::shared_ptr<Line> line = std::make_shared<Line>());

    void blackOut(Guest& guest, engine::Millis span) const;

    /// Ends the guest's program without a word to the room.
    void kill(Guest& guest) const;

    void wait(engine::Millis span);

    /// Has everyone get ready, and returns once the match has begun.
    void start();

    /// Returns whether the match came to an end within ten minutes.
    bool playOut();

    [[nodiscard]] const room::Lobby& lobby() const { return m_room->lobby(); }

    engine::Millis now = 1;
    rules::Random random;
    std::optional<room::Server> server;
    std::deque<Guest> guests;

private:
    const room::Room* m_room;
};

/// Plays a match of eight with stalls, blackouts and kills. Returns whether everyone who stayed
/// stored a replay that verifies, with the same result.
bool agreesThroughTrouble(std::uint64_t seed);

} // namespace testing
