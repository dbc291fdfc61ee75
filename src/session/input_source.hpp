#pragma once

#include "bot/pilot.hpp"
#include "replay/recorder.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace session {

/// What an input source plays on: the recorder of a game, and the place for its events.
struct GameInPlay {
    replay::Recorder& recorder;
    rules::Events& events;

    void make(const rules::Move& move) const { recorder.make(move, events); }
};

/// Where the moves of a session come from.
class InputSource {
public:
    InputSource() = default;
    InputSource(const InputSource&) = delete;
    InputSource& operator=(const InputSource&) = delete;
    virtual ~InputSource() = default;

    /// A countdown has ended.
    virtual void start(const GameInPlay& game) = 0;
    /// The session's clock has reached this time, and the game should too.
    virtual void follow(const GameInPlay& game, rules::Time time) = 0;
    virtual void keyEvent(const GameInPlay& /*game*/, rules::KeyEvent /*key*/, bool /*isRunning*/) {
    }
    /// The player has paused, or the window has lost the keyboard.
    virtual void letGo(const GameInPlay& /*game*/) {}
    /// Whether it wants the clock to be advanced again at once.
    [[nodiscard]] virtual bool isThinking() const { return false; }
};

/// A person at this machine. A direction or a soft drop that is held through a countdown acts when
/// that ends, already charged. Other presses count only while the clock runs.
class KeySource final : public InputSource {
public:
    /// Without a handling, the game keeps its own.
    explicit KeySource(std::optional<rules::Handling> handling = std::nullopt)
        : m_handling(handling) {}

    void start(const GameInPlay& game) override;
    void follow(const GameInPlay& game, rules::Time time) override;
    void keyEvent(const GameInPlay& game, rules::KeyEvent key, bool isRunning) override;
    void letGo(const GameInPlay& game) override;

private:
    std::optional<rules::Handling> m_handling;
    /// These are in the order in which they were pressed, because the newest direction wins.
    std::vector<rules::Action> m_held;
};

/// A bot that has joined a room as a player would. It thinks for a slice at a time, so its game may
/// lag a little behind the clock.
class BotSource final : public InputSource {
public:
    explicit BotSource(bot::Pilot pilot) : m_pilot(std::move(pilot)) {}

    void start(const GameInPlay& game) override { game.make(bot::botHandling); }
    void follow(const GameInPlay& game, rules::Time time) override;
    [[nodiscard]] bool isThinking() const override { return m_pilot.isThinking(); }

private:
    bot::Pilot m_pilot;
};

} // namespace session
