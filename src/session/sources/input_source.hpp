#pragma once

#include "bot/mind.hpp"
#include "engine/core/time.hpp"
#include "replay/recorder.hpp"

#include <memory>
#include <string>
#include <vector>

namespace session {

using engine::Millis;

/// What an input source plays on: its seat of the recorder, and where that seat's events go.
struct SeatInPlay {
    replay::Recorder& recorder;
    rules::Seat seat;
    rules::Events& events;

    [[nodiscard]] replay::Recorder::Player player() const { return recorder.player(seat); }
};

/// How a session stands at one update.
struct Moment {
    Millis now;
    /// Whether the clock of the round is running.
    bool isRunning;
    /// The time on that clock, which every seat on this machine should reach.
    rules::Time roundTime;
    /// Between rounds, the real time since the last one was decided. Otherwise it is 0.
    Millis sinceRoundEnded;
    /// The bots share one slice of time for thinking, which ends then.
    bot::Deadline deadline;
};

/// Where the moves of one seat come from. A session tells every source the same things, and each
/// acts on those that concern it.
class InputSource {
public:
    InputSource() = default;
    InputSource(const InputSource&) = delete;
    InputSource& operator=(const InputSource&) = delete;
    virtual ~InputSource() = default;

    /// A seat that is played on another machine takes its own garbage, and cannot be paused.
    [[nodiscard]] virtual bool isRemote() const { return false; }
    /// Whether it wants another update at once.
    [[nodiscard]] virtual bool isThinking() const { return false; }
    /// A sentence on why the source has made a seat forfeit. It is empty if it has not.
    [[nodiscard]] virtual std::string trouble() const { return ""; }

    virtual void beginRound() {}
    /// A countdown has ended.
    virtual void start(const SeatInPlay& /*seat*/) {}
    /// The player has paused, or the window has lost the keyboard.
    virtual void letGo(const SeatInPlay& /*seat*/) {}
    virtual void keyEvent(const SeatInPlay& /*seat*/, rules::KeyEvent /*key*/, bool /*isRunning*/) {
    }
    /// The clock has reached this time. It comes before every key event too, so it must be quick.
    virtual void follow(const SeatInPlay& /*seat*/, rules::Time /*roundTime*/) {}
    /// These two come once in each update, for slower work: the first before the garbage is handed
    /// out and the round is judged, and the second after that.
    virtual void update(const SeatInPlay& /*seat*/, const Moment& /*moment*/) {}
    virtual void finishUpdate(const SeatInPlay& /*seat*/, Millis /*now*/) {}
    /// The player at this machine leaves for good.
    virtual void part(const SeatInPlay& /*seat*/) {}
};

/// There is one for each seat.
using InputSources = std::vector<std::unique_ptr<InputSource>>;

} // namespace session
