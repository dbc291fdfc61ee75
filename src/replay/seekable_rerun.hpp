#pragma once

#include "replay/rerun.hpp"

#include <vector>

namespace replay {

/// A replay that can be played from any moment. It keeps a copy of the rerun at intervals, so that
/// a seek plays on from the last copy before its target rather than from the start.
class SeekableRerun {
public:
    struct Mark {
        rules::Time time;
        /// The rows that a lock cleared.
        int rows;
    };

    /// Plays it through once, and then stands at its start. Throws Error.
    explicit SeekableRerun(SharedReplay replay);

    /// The rerun keeps its address through every seek, so a view may keep a reference to its game.
    [[nodiscard]] const Rerun& now() const { return m_now; }
    [[nodiscard]] const Rerun& end() const { return m_snapshots.back(); }
    [[nodiscard]] rules::Time length() const { return end().time(); }
    /// Every lock of the replay, earliest first.
    [[nodiscard]] const std::vector<Mark>& locks() const { return m_locks; }

    void advanceTo(rules::Time time, rules::Events& events) { m_now.advanceTo(time, events); }
    void seek(rules::Time time);
    /// These go to just after the next or the last lock, or else to that end of the replay.
    void seekNextPiece();
    void seekPreviousPiece();

private:
    Rerun m_now;
    std::vector<Rerun> m_snapshots;
    std::vector<Mark> m_locks;
};

} // namespace replay
