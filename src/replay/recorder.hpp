#pragma once

#include "replay/entry.hpp"
#include "replay/rerun.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace replay {

inline constexpr const char* tooLongToRecord =
    "the game is longer than a replay can hold: 24 hours, 300,000 locks and holds, or 16 MiB";

/// A match of one to eight seats that writes its own replay as it is played, a block at each lock.
/// A player on this machine acts through `Player`. What comes over a link goes through `accept`.
class Recorder {
public:
    explicit Recorder(Header header);
    /// Goes on with a solo replay that has been played to its end.
    explicit Recorder(const Rerun& ended);

    /// The controls of one seat. In a match they do nothing once the seat is out of the round.
    class Player {
    public:
        Player(Recorder& recorder, rules::Seat seat) : m_recorder(recorder), m_seat(seat) {}

        [[nodiscard]] const rules::Timeline& timeline() const {
            return m_recorder.match().timeline(m_seat);
        }
        [[nodiscard]] const rules::Game& game() const { return timeline().game(); }

        void letPass(rules::Time span, rules::Events& events);
        void make(const rules::Move& move, rules::Events& events);
        /// Takes every attack that is owed to the seat into its game.
        void takeGarbage(rules::Events& events);
        /// The round must be decided.
        void leaveRound();

    private:
        [[nodiscard]] bool mayAct() const;

        Recorder& m_recorder;
        rules::Seat m_seat;
    };

    Player player(rules::Seat seat) { return {*this, seat}; }
    // These four stand for the seat of the file's owner, which is all that a solo game has.
    void letPass(rules::Time span, rules::Events& events) {
        player(m_header.own).letPass(span, events);
    }
    void make(const rules::Move& move, rules::Events& events) {
        player(m_header.own).make(move, events);
    }
    [[nodiscard]] const rules::Timeline& timeline() const { return m_match.timeline(m_header.own); }
    [[nodiscard]] const rules::Game& game() const { return timeline().game(); }

    /// Throws Error, and changes nothing, for an entry that no honest player could have made.
    void accept(const Entry& entry, rules::Events& events);
    void forfeit(rules::Forfeit forfeit);
    /// Makes a solo game that is still going on practice.
    void noteAssistance();

    /// Puts everything so far into `bytes`.
    void flush();
    /// Flushes, and returns the replay so far as a file would give it.
    SharedReplay replay();
    /// Ends the replay, which never grows again. At most 64 bytes of `name` are kept.
    void seal(std::string name);
    /// The listener gets all the bytes whenever they have grown, before anyone hears of the lock.
    void setListener(std::function<void(std::string_view)> listener) {
        m_listener = std::move(listener);
    }

    /// This listener gets each entry as it goes into the log.
    void setEntryListener(std::function<void(const Entry&)> listener) {
        m_entryListener = std::move(listener);
    }

    [[nodiscard]] const Header& header() const { return m_header; }
    [[nodiscard]] const rules::Match& match() const { return m_match; }
    /// The result for the file's owner.
    [[nodiscard]] Result result() const;
    [[nodiscard]] const std::string& bytes() const { return m_bytes; }
    /// Whether the game has outgrown what a replay may hold. The replay then grows no more.
    [[nodiscard]] bool isFull() const { return m_isFull; }
    /// Whether that is a moment of play away, so that it is time to close the replay.
    [[nodiscard]] bool isNearlyFull() const;

private:
    /// How far the log has followed one seat.
    struct Logged {
        rules::Time time = 0;
        bool hasUncheckedMoves = false;
    };

    void log(const Entry& entry);
    void logOwn(rules::Seat seat, const Entry::What& what);
    void logChecks();
    void followRound();
    void flushIfDue(rules::Seat seat, const rules::Events& events, std::size_t first);
    void append(const std::string& block);

    Header m_header;
    rules::Match m_match;
    Kind m_kind;

    int m_round = 0;
    std::vector<Logged> m_logged;
    std::string m_bytes;
    /// These entries are waiting for the next block.
    std::string m_pending;

    bool m_isFull = false;
    bool m_isSealed = false;
    std::function<void(std::string_view)> m_listener;
    std::function<void(const Entry&)> m_entryListener;
};

} // namespace replay
