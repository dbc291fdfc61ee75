#pragma once

#include "replay/rerun.hpp"

#include <functional>

namespace replay {

/// A game that writes its own replay as it is played, a block at each lock.
class Recorder {
public:
    explicit Recorder(const Header& header);
    /// Goes on with a replay that has been played to its end.
    explicit Recorder(const Rerun& ended);

    void letPass(rules::Time span, rules::Events& events);
    void make(const rules::Move& move, rules::Events& events);
    /// Makes a game that is still going on practice.
    void noteAssistance();
    /// Puts everything so far into `bytes`.
    void flush();
    /// Ends the replay. `name` is at most 64 bytes.
    void seal(std::string name);

    /// It is called with all the bytes whenever they have grown, before anyone hears of the lock.
    void setListener(std::function<void(std::string_view)> listener) {
        m_listener = std::move(listener);
    }

    [[nodiscard]] const Header& header() const { return m_header; }
    [[nodiscard]] const rules::Timeline& timeline() const { return m_timeline; }
    [[nodiscard]] const rules::Game& game() const { return m_timeline.game(); }
    [[nodiscard]] Result result() const { return resultOf(m_timeline.game(), m_kind); }
    [[nodiscard]] const std::string& bytes() const { return m_bytes; }
    /// The game has outgrown what a replay may hold, and goes on unrecorded.
    [[nodiscard]] bool isFull() const { return m_full; }

private:
    void add(const decltype(Record::what)& what);
    void flushIfDue(const rules::Events& events, std::size_t first);
    void append(BlockType type, std::string_view contents);

    Header m_header;
    rules::Timeline m_timeline;
    Kind m_kind;
    std::string m_bytes;
    std::string m_pending;
    rules::Time m_lastRecordAt = 0;
    bool m_full = false;
    std::function<void(std::string_view)> m_listener;
};

/// A new replay that begins with what `source` has played so far, as practice with undo.
Recorder branchOff(const Rerun& source, std::int64_t startedAt);

} // namespace replay
