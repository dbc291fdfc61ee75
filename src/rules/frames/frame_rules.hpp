#pragma once

#include "rules/game/events.hpp"
#include "rules/game/handling.hpp"
#include "rules/rule_set/rule_set.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

/// Some rule sets count in frames, as the machines that they come from did. All that is particular
/// to one of them is a FrameRules, in a file of this folder, and the rest of the program asks that.
///
/// A frame runs in the first whole millisecond at or after its exact moment, so frames never drift,
/// and a display's own rate plays no part. Keys are gathered until then.
namespace rules {

class Frame;
class Game;

/// Rules give their delays in milliseconds, at 60 frames a second as players count them.
constexpr int framesIn(Time span) {
    return static_cast<int>((span * 60 + 500) / 1000);
}

/// A piece gains `gain` in each frame, and falls a row for each `threshold` that it has gained.
struct FrameGravity {
    int gain = 0;
    int threshold = 1;

    /// Lets one frame pass, and returns the rows that are due. `gained` keeps what is left over.
    constexpr int advance(std::uint16_t& gained) const {
        const int total = gained + gain;
        gained = static_cast<std::uint16_t>(total % threshold);
        return total / threshold;
    }
};

/// The counters of the rules that count in frames. They are small, as undo keeps many copies.
struct FrameState {
    void beginPiece() {
        fall = 0;
        softBeat = 0;
        softCount = 0;
        rested = 0;
        isToppedOut = false;
    }

    void releaseKeys() {
        newKeys = ActionSet();
        side.reset();
        softBeat = 0;
    }

    bool operator==(const FrameState&) const = default;

    /// The keys that have gone down since the last frame, even if they have come up again.
    ActionSet newKeys{};
    /// What the piece has gained toward its next row. See FrameGravity.
    std::uint16_t fall = 0;
    /// This counts the steps or the frames of a soft drop, for its points.
    std::uint16_t softCount = 0;
    /// The frames that the piece has rested since it last fell a row.
    std::uint16_t rested = 0;
    /// The counter of a held direction.
    std::uint8_t das = 0;

    /// The rules use whichever they need of the rest. The beat is 0 while there is no soft drop.
    std::uint8_t softBeat = 0;
    bool waitIsOver = false;
    /// The piece could not fall while it overlapped the stack, and the next frame ends the game.
    bool isToppedOut = false;

    /// This is the side that the DAS is charging for.
    std::optional<Side> side{};
    std::uint16_t level = 0;
    std::uint16_t combo = 1;
    bool missedTopGrade = false;
};

struct Grade {
    std::string_view name;
    Points points;
};

struct FrameRules {
    /// The rate is a whole number of frames in this many milliseconds.
    static constexpr std::int64_t rateSpan = 10'000'000;
    std::int64_t rate;

    // These play the game. Those with a default may be left out.

    /// Moves the falling piece through one frame.
    void (*move)(Frame& frame);
    /// Fills in the points of a lock, and adds them to the score.
    void (*score)(Frame& frame, Locked& lock);
    int (*levelOf)(const Game& game);
    FrameGravity (*gravityAt)(int level);
    /// This comes first in every frame, even between two pieces.
    void (*beginFrame)(Frame& frame) = nullptr;
    /// This comes before the next piece of the queue enters.
    void (*beforeNextPiece)(Frame& frame) = nullptr;
    /// Returns the frames of a delay that the rule set gives as 0.
    int (*delayOf)(const Game& game, bool isClear) = nullptr;

    // These describe a frame, to the game and to the bot.

    /// Whether a rotation comes before the shift of its frame, and acts on a new piece if its key
    /// is down.
    bool rotatesFirst = false;
    /// Whether a piece locks after resting for the lock delay. Otherwise gravity must find it
    /// blocked too.
    bool locksAtRest = false;
    /// Whether gravity acts in the very frame in which a piece enters.
    bool fallsOnEntry = false;
    /// Whether a piece may enter overlapping the stack, with a chance to get free before it locks.
    bool entersOverStack = false;
    /// Where a held key shifts in every frame, a player needs no more frames than this for a move.
    std::optional<int> mostFramesAMove{};

    // These say what a player is shown.

    int ghostBelowLevel = 0;
    /// Unless this is 0, a meter shows the counter of a held direction, which is full at this.
    int fullDas = 0;
    /// Unless this is 0, the levels come in sections that each need a clear to be left.
    int sectionLength = 0;
    /// Where lines raise the level, this gives those that lead from the start to a higher level.
    int (*linesToLevel)(int startLevel, int level) = nullptr;
    /// Points earn each grade, except that the last also needs a whole game that missed nothing.
    std::span<const Grade> grades{};

    [[nodiscard]] int frameAt(Time time) const { return static_cast<int>(time * rate / rateSpan); }
    [[nodiscard]] Time timeOfFrame(int frame) const {
        return static_cast<Time>((frame * rateSpan + rate - 1) / rate);
    }

    /// Returns the index of the grade that points alone give. There must be grades.
    [[nodiscard]] int gradeFor(Points points) const {
        int grade = 0;
        while (grade + 2 < std::ssize(grades) && points >= grades[grade + 1].points) {
            ++grade;
        }
        return grade;
    }
};

} // namespace rules
