#pragma once

#include "replay/match_entries.hpp"

namespace replay {

/// How far one player's clock may get ahead of the other's, or of an attack that is owed.
inline constexpr rules::Time longestLead = 15'000;

/// A match that writes its own replay. A player here acts through `Player`; what comes from a peer
/// or a file goes through `obey`, which trusts nothing.
class MatchRecorder {
public:
    explicit MatchRecorder(MatchHeader header);

    class Player {
    public:
        Player(MatchRecorder& recorder, rules::Seat seat) : m_recorder(recorder), m_seat(seat) {}

        [[nodiscard]] const rules::Game& game() const { return m_recorder.match().game(m_seat); }
        void letPass(rules::Time span, rules::Events& events);
        void make(const rules::Move& move, rules::Events& events);
        /// All that is owed.
        void takeGarbage(rules::Events& events);
        void leaveRound();

    private:
        [[nodiscard]] bool isPlaying() const;
        void checkAfterLock(int piecesBefore);

        MatchRecorder& m_recorder;
        rules::Seat m_seat;
    };
    Player player(rules::Seat seat) { return {*this, seat}; }

    /// Throws Error, and changes nothing, for an entry that no honest player could have made.
    void obey(const Entry& entry, rules::Events& events);
    void forfeit(rules::Forfeit forfeit);

    /// What the players here have done since the last call, up to this moment, for a peer.
    std::string takeUnsent();
    /// Puts everything so far into `bytes`.
    void flush();
    void seal();

    [[nodiscard]] const MatchHeader& header() const { return m_header; }
    [[nodiscard]] const rules::Match& match() const { return m_match; }
    /// For the player whose file this is.
    [[nodiscard]] Result result() const;
    [[nodiscard]] const std::string& bytes() const { return m_bytes; }

private:
    void add(const Entry& entry);
    void addOwn(const Entry& entry);
    void addRecord(rules::Seat seat, const decltype(Record::what)& what);
    void check(rules::Seat seat);
    void checkBoth();
    void leaveRound(rules::Seat seat);
    void replay(rules::Seat seat, const Record& record, rules::Events& events);

    MatchHeader m_header;
    rules::Match m_match;
    rules::BySeat<rules::Time> m_lastRecordAt{};
    std::string m_bytes;
    std::string m_pending;
    std::string m_unsent;
};

} // namespace replay
