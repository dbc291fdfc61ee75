// One frame of Retro is a shift, a rotation and a fall, in that order. All times here are in
// frames.

#include "rules/frames/frame.hpp"
#include "rules/rule_set/lock_value.hpp"

#include <algorithm>

namespace rules {
namespace retro {
namespace {

/// A held direction shifts when its counter reaches the first, and the counter then falls back to
/// the second. So the piece waits 16 frames, and then moves every sixth.
constexpr int dasLimit = 16;
constexpr int dasRestart = 10;
/// The first piece does not fall for this long, unless Down is pressed.
constexpr int firstWait = 96;
/// The score stopped here until version 3 of the rules.
constexpr Points highestScore = 999'999;

constexpr int framesARow(int level) {
    constexpr std::array slowLevels{48, 43, 38, 33, 28, 23, 18, 13, 8, 6,
                                    5,  5,  5,  4,  4,  4,  3,  3,  3};
    constexpr int fastestLevel = 29;
    if (level < std::ssize(slowLevels)) {
        return slowLevels[level];
    }
    return level < fastestLevel ? 2 : 1;
}

/// The original compares the level with the tens of lines written in decimal digits, as though
/// those were hexadecimal ones. That is why the starting levels 9 to 15 all last for 100 lines.
constexpr int linesToFirstRise(int startLevel) {
    return 10 * (startLevel / 16 * 10 + std::min(startLevel % 16 + 1, 10));
}

constexpr int levelAt(int startLevel, int lines) {
    const int beyond = lines - linesToFirstRise(startLevel);
    return beyond < 0 ? startLevel : startLevel + 1 + beyond / 10;
}

/// The higher a piece locks, the longer the next one waits.
constexpr int entryDelayAfter(const Piece& piece) {
    const PieceCells cells = piece.cells();
    // The pivot is in the second row of a piece, unless three cells lie flat in its first.
    const int pivotRow = cells[0].y + (cells[0].y == cells[2].y ? 0 : 1);
    return 10 + 2 * std::min((pivotRow + 2) / 4, 4);
}

/// A clear is drawn only on every fourth frame, so its length depends on when the next piece would
/// have come without it.
constexpr int clearDelayFrom(int frame) {
    return (4 - frame % 4) % 4 + 17;
}

/// Nothing else touches the counter, so a charge lasts through a release and from piece to piece.
void shift(Frame& frame) {
    std::uint8_t& das = frame.state().das;
    if (frame.isDown(Action::SoftDrop) ||
        (!frame.isDown(Action::Left) && !frame.isDown(Action::Right))) {
        return;
    }
    if (frame.isNew(Action::Left) || frame.isNew(Action::Right)) {
        das = 0;
        ++frame.keys().moves;
    } else if (das + 1 < dasLimit) {
        ++das;
        return;
    } else {
        das = dasRestart;
    }
    const bool shifted = frame.shift(frame.isDown(Action::Right) ? Side::Right : Side::Left);
    // Players call this a wall charge: the shift is tried again in every frame.
    if (!shifted) {
        das = dasLimit;
    }
}

/// Returns whether the soft drop steps in this frame, which it does in its third, its fifth and so
/// on.
bool softDrop(Frame& frame) {
    FrameState& state = frame.state();
    const bool isDownAlone = frame.isDown(Action::SoftDrop) && !frame.isDown(Action::Left) &&
                             !frame.isDown(Action::Right);
    if (!isDownAlone) {
        state.softBeat = 0;
        state.softCount = 0;
        return false;
    }
    if (state.softBeat > 0 || frame.isNew(Action::SoftDrop)) {
        ++state.softBeat;
    }
    if (state.softBeat < 3) {
        return false;
    }
    state.softBeat = 1;
    ++state.softCount;
    frame.keys().softDropped = true;
    return true;
}

void fall(Frame& frame) {
    const Game& game = frame.game();
    FrameState& state = frame.state();
    const FrameGravity gravity = game.frameGravity();
    if (game.frame() > firstWait || frame.isNew(Action::SoftDrop) || game.piecesLocked() > 0) {
        state.waitIsOver = true;
    }
    if (!state.waitIsOver) {
        // The timer runs during the wait, so that its end can bring a fall at once.
        state.fall =
            static_cast<std::uint16_t>(std::min(state.fall + gravity.gain, gravity.threshold - 1));
        return;
    }

    int rows = gravity.advance(state.fall);
    if (softDrop(frame)) {
        rows = std::max(rows, 1);
        state.fall = 0;
    }
    const int fallen = frame.fall(rows);
    state.rested = !game.canFall() && fallen == 0 ? state.rested + 1 : 0;
    const bool wasStopped = rows > 0 && fallen == 0;
    if (wasStopped && state.rested >= framesIn(game.rules().lockDelay.length)) {
        frame.lock();
    }
}

void move(Frame& frame) {
    shift(frame);
    frame.rotateByNewKeys();
    fall(frame);
}

/// A clear is worth its points at the level that it leads to.
void score(Frame& frame, Locked& lock) {
    const Game& game = frame.game();
    const int levelAfter = game.flags().levelRises
                               ? levelAt(game.spec().start.level, game.lines() + lock.cleared.count)
                               : game.level();
    lock.clearPoints = valueOfLock(game.rules(), {}, {lock.cleared.count}, levelAfter + 1).points;
    // The last step of a soft drop was the blocked one, which is no row.
    const int softRows = std::max(frame.state().softCount - 1, 0);
    const Points total = game.score() + lock.clearPoints + softRows;
    frame.setScore(game.spec().version < 3 ? std::min(total, highestScore) : total);
}

int delayOf(const Game& game, bool isClear) {
    const int entry = entryDelayAfter(game.lastLock().value().piece);
    return isClear ? clearDelayFrom(game.frame() + entry) : entry;
}

int levelOf(const Game& game) {
    const int start = game.spec().start.level;
    return game.flags().levelRises ? levelAt(start, game.lines()) : start + game.hurrySteps();
}

} // namespace
} // namespace retro

constinit const FrameRules retroFrames{
    .rate = 600'988,
    .move = retro::move,
    .score = retro::score,
    .levelOf = retro::levelOf,
    .gravityAt =
        [](int level) {
            return FrameGravity{1, retro::framesARow(level)};
        },
    .delayOf = retro::delayOf,
    .entersOverStack = true,
    .fullDas = retro::dasLimit,
    .linesToLevel =
        [](int startLevel, int level) {
            return retro::linesToFirstRise(startLevel) + 10 * (level - startLevel - 1);
        },
};

} // namespace rules
