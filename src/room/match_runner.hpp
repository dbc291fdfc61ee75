#pragma once

#include "bot/contender.hpp"
#include "engine/core/time.hpp"
#include "net/link.hpp"
#include "replay/recorder.hpp"
#include "room/messages.hpp"

#include <optional>
#include <string>
#include <vector>

namespace room {

/// A seat that is this far behind the room's clock loses the round. It is below the lead that
/// a replay allows, so that the others never reach that by playing on.
inline constexpr engine::Millis longestLag = net::longestSilence;

/// Runs one match of a room: it plays every move to check it, puts them all into one order, plays
/// the room's bots, and begins and ends the rounds. Its log is the only record, and every member
/// gets the result by playing that.
class MatchRunner {
public:
    /// The outside bot is needed only if the header has a seat for one.
    MatchRunner(MatchId id, const replay::Header& header, engine::Millis now,
                const std::optional<bot::Contender>& outsideBot);
    MatchRunner(const MatchRunner&) = delete;
    MatchRunner& operator=(const MatchRunner&) = delete;

    /// Moves that come too late for their round are passed over. Throws replay::Error for one that
    /// no honest player could have made.
    void take(rules::Seat seat, const Moves& moves, engine::Millis now);

    /// A seat that is away loses each round, until it is back.
    void setAway(rules::Seat seat, bool isAway) { m_seats.at(seat).isAway = isAway; }

    void forfeit(rules::Seat seat, rules::Forfeit::Cause cause) {
        m_recorder.forfeit({seat, cause});
    }

    /// Returns whether a round has just begun.
    bool update(engine::Millis now, bot::Deadline deadline);

    [[nodiscard]] MatchId id() const { return m_id; }
    [[nodiscard]] const replay::Header& header() const { return m_recorder.header(); }
    [[nodiscard]] const rules::Match& match() const { return m_recorder.match(); }
    [[nodiscard]] bool isThinking() const;
    [[nodiscard]] bool isInPlay(rules::Seat seat) const;
    /// Whether the next update would take a seat out of the round for being away or behind.
    [[nodiscard]] bool isAboutToLoseSeat(engine::Millis now) const;
    /// Returns how much longer the next round waits for seats that are away, or else 0.
    [[nodiscard]] engine::Millis timeToWait(engine::Millis now) const;
    /// Returns how far the slowest bot's game is behind the clock of the round.
    [[nodiscard]] rules::Time lagOfBots(engine::Millis now) const;
    /// Returns a sentence on why an outside bot has forfeited. It is empty if none has.
    [[nodiscard]] const std::string& trouble() const { return m_trouble; }

    /// The size is in bytes. What only tells the time is held back for a moment, to save packets.
    [[nodiscard]] std::size_t logSize() const { return m_cuts.back(); }

    /// Returns whole entries from this place on, about 8 KiB at most.
    [[nodiscard]] std::string_view logFrom(std::size_t place) const;

    /// Whether the log can be taken up at this place.
    [[nodiscard]] bool hasCutAt(std::uint64_t place) const;

private:
    struct SeatState {
        std::optional<bot::Pilot> pilot{};
        bool isAway = false;
    };

    void beginRound(engine::Millis now);
    void playRound(engine::Millis now, bot::Deadline deadline);
    void playBot(rules::Seat seat, rules::Time until, bot::Deadline deadline);
    bool endRound(engine::Millis now);
    void note(const replay::Entry& entry);
    void publish(engine::Millis now);
    [[nodiscard]] rules::Time timeOfRound(engine::Millis now) const;
    [[nodiscard]] bool isLost(rules::Seat seat, engine::Millis now) const;
    [[nodiscard]] bool hasOpponentsPresent() const;

    MatchId m_id;
    replay::Recorder m_recorder;
    std::vector<SeatState> m_seats;
    std::string m_trouble;

    /// The round's clock starts when its countdown has ended.
    engine::Millis m_countdownBeganAt = 0;
    std::optional<engine::Millis> m_decidedAt;

    std::string m_log;
    std::vector<std::uint32_t> m_cuts{0};
    bool m_hasNews = false;
    engine::Millis m_publishedAt = 0;
    engine::Millis m_flushedAt = 0;
};

} // namespace room
