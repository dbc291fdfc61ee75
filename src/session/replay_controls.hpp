#pragma once

#include "engine/core/keys.hpp"
#include "engine/core/simulation.hpp"
#include "replay/seekable_rerun.hpp"

namespace session {

/// Plays a replay in real time, with the controls that the window and the terminal share.
class ReplayControls {
public:
    /// Throws replay::Error.
    ReplayControls(replay::SharedReplay replay, engine::Millis now);

    /// Returns what happened on the way.
    rules::Events advanceTo(engine::Millis now);

    /// Space pauses, Left and Right step by a piece, Up and Down change the speed, Page Up and
    /// Page Down skip ten seconds, and Home and End go there.
    void press(engine::Key key);
    void seek(rules::Time time);
    /// This count goes up with each seek, after which nothing that was on screen applies any
    /// longer.
    [[nodiscard]] int seeks() const { return m_seeks; }

    [[nodiscard]] const replay::SeekableRerun& seekable() const { return m_seekable; }
    [[nodiscard]] const replay::Rerun& now() const { return m_seekable.now(); }
    [[nodiscard]] bool isPlaying() const { return !m_paused && !now().isAtEnd(); }
    [[nodiscard]] double speed() const { return m_quarters / 4.0; }
    /// Returns the time and the length, such as "0:12.3 / 1:02.0".
    [[nodiscard]] std::string clockText() const;
    /// A tap is shown for long enough to see it.
    [[nodiscard]] bool showsPressed(rules::Action action) const;

private:
    void pauseAfterSeek();

    replay::SeekableRerun m_seekable;
    engine::Simulation m_clock;
    bool m_paused = false;
    /// The speed is in quarters of real time, and the time that is owed in quarters of a
    /// millisecond.
    std::uint32_t m_quarters = 4;
    std::uint32_t m_owed = 0;
    int m_seeks = 0;
};

} // namespace session
