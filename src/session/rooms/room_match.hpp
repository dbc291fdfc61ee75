#pragma once

#include "room/messages.hpp"
#include "session/session.hpp"

#include <optional>

namespace session {

/// A room's match as one member has it.
///
/// The record is made from the room's log alone, so it is the same for everyone. The player's own
/// game runs ahead of that, as a session, so their piece never waits for the network.
/// Its moves go to the room, and come back in the log.
class RoomMatch {
public:
    RoomMatch(const room::MatchNews& news, bool sharesKeyboard, Millis now);
    RoomMatch(const RoomMatch&) = delete;
    RoomMatch& operator=(const RoomMatch&) = delete;

    /// Throws replay::Error.
    void takeLog(const std::string& entries, Millis now);

    void beginRound(int round, std::unique_ptr<InputSource> source, Millis now);

    /// Runs the player's own game, and returns its moves if it is time to send them.
    std::optional<room::Moves> update(Millis now);

    /// The player's own game ends here, as when the connection is lost.
    void stopPlaying();

    /// Ends the member's own record of the match as a loss.
    void forfeit();

    /// Seals the replay, with or without a result.
    void close();

    [[nodiscard]] room::MatchId id() const { return m_id; }
    [[nodiscard]] std::uint64_t logSize() const { return m_logSize; }
    [[nodiscard]] bool isClosed() const { return m_isClosed; }

    /// A spectator has no seat.
    [[nodiscard]] std::optional<rules::Seat> seat() const { return m_seat; }

    [[nodiscard]] replay::Recorder& record() { return m_record; }
    [[nodiscard]] const replay::Recorder& record() const { return m_record; }
    [[nodiscard]] const replay::Header& header() const { return m_record.header(); }
    [[nodiscard]] const rules::Match& match() const { return m_record.match(); }

    /// This is null unless the player is in the round, and it is still open.
    [[nodiscard]] Session* session() { return m_own && m_isPlaying ? &*m_own : nullptr; }

    /// For the player's own seat, this is the game that runs ahead.
    [[nodiscard]] const rules::Timeline& timelineOf(rules::Seat seat) const;

    /// Returns what has happened in that game since the last call.
    rules::Events takeEvents(rules::Seat seat);

    struct Laggard {
        rules::Seat seat;
        /// The room takes the seat out of the round after so long.
        Millis timeLeft;
    };
    /// Returns the seat in play that has been silent longest, once that is long enough to notice.
    [[nodiscard]] std::optional<Laggard> laggard(Millis now) const;

    /// This goes up whenever the games have been replaced by others.
    [[nodiscard]] int changes() const { return m_changes; }

private:
    void takeGarbage(Session& own);

    room::MatchId m_id;
    std::optional<rules::Seat> m_seat;
    replay::Recorder m_record;
    std::uint64_t m_logSize = 0;
    std::vector<rules::Events> m_events;
    /// These say when each seat was last heard of, or else when its round began.
    std::vector<Millis> m_heardAt;
    int m_changes = 0;
    bool m_isClosed = false;

    std::optional<Session> m_own;
    bool m_isPlaying = false;

    /// So many attacks have been taken here, and are not in the log yet.
    std::size_t m_attacksInFlight = 0;

    std::vector<replay::Entry> m_unsent;
    Millis m_sentAt = 0;
};

} // namespace session
