#pragma once

#include "learn/exercise/goal_search.hpp"
#include "learn/exercise/guide.hpp"
#include "learn/exercise/verdict.hpp"
#include "session/controller.hpp"
#include "session/keymap.hpp"

#include <deque>
#include <optional>

namespace learn {

/// An exercise as it is being played, in the window or in the terminal. It is not stored as a game.
class Practice {
public:
    /// The settings must outlive the practice.
    Practice(Exercise exercise, const profile::Settings& settings, engine::Millis now);
    Practice(const Practice&) = delete;
    Practice& operator=(const Practice&) = delete;

    /// These deal with the keys that move pieces, and with Undo, Restart and Hint, which stands for
    /// "Show me".
    void press(engine::Key key, engine::Millis at);
    void release(engine::Key key, engine::Millis at);

    /// This is for input that reports no releases.
    void tap(profile::Command command, engine::Millis at);

    void letGoOfKeys(engine::Millis at);
    void restart(engine::Millis at);
    /// Goes back to the last chance if there is one, and otherwise to the start.
    void tryAgain(engine::Millis at);
    /// To look at the analysis board counts as being shown the solution.
    void noteHelp() { m_wasShown = true; }

    /// Returns what has happened since the last call.
    rules::Events update(engine::Millis now);

    [[nodiscard]] engine::Millis idleTime() const;

    [[nodiscard]] session::Occasion occasion() const;
    [[nodiscard]] const Exercise& exercise() const { return m_exercise; }

    /// After a Rewound event it may be another object.
    [[nodiscard]] const rules::Game& game() const { return m_session.value().game(); }

    /// The verdict stays open while the solution is being shown.
    [[nodiscard]] const Verdict& verdict() const { return m_verdict; }

    [[nodiscard]] const std::vector<rules::Locked>& locks() const { return m_locks; }
    /// There is one after a perfect clear has been missed.
    [[nodiscard]] const std::optional<LastChance>& lastChance() const { return m_lastChance; }
    [[nodiscard]] bool isShowing() const { return m_showing.has_value(); }

    /// The tries count from 1. An undo begins one, as a restart does.
    [[nodiscard]] int tries() const { return m_tries; }

    [[nodiscard]] bool wasShown() const { return m_wasShown; }
    [[nodiscard]] bool isClean() const { return m_tries == 1 && !m_wasShown; }

    [[nodiscard]] const Guide& guide() const { return m_guide; }

private:
    /// The solution is played by keys of its own, on the game's clock.
    struct Showing {
        std::deque<rules::Input> inputs;
        engine::Millis beganAt;
    };

    /// A still exercise is not updated. The session takes that for a stall and pauses, which would
    /// cost the player the next key.
    void wakeUp(engine::Millis now);

    /// Returns whether the command was one for the practice itself.
    bool obey(std::optional<profile::Command> command, engine::Millis at);

    [[nodiscard]] bool takesMoves() const;
    void begin(engine::Millis at);
    void showSolution(engine::Millis at);
    void advanceShowing(engine::Millis now);
    void takeInEvents();
    void takeIn(const rules::Events& events);
    [[nodiscard]] Guide guideNow() const;

    Exercise m_exercise;
    const profile::Settings& m_settings;
    rules::ActionSet m_unhinted;
    std::optional<session::Session> m_session;
    std::optional<session::Controller> m_controller;
    std::optional<Showing> m_showing;

    std::vector<rules::Locked> m_locks;
    rules::Events m_events;
    Verdict m_verdict;
    std::optional<LastChance> m_lastChance;
    Guide m_guide;
    int m_tries = 1;
    bool m_wasShown = false;
};

} // namespace learn
