// One frame of Master is a rotation, a shift, a fall and a lock, in that order. All times here are
// in frames.

#include "rules/frames/frame.hpp"

#include <algorithm>

namespace rules {
namespace master {
namespace {

/// A held direction shifts on its first frame, and on every frame from this one on.
constexpr int dasLimit = 16;
constexpr int lastLevel = 999;
constexpr int sectionLength = 100;

/// Gravity is in 256ths of a row a frame.
constexpr int wholeRow = 256;

constexpr int gravityAt(int level) {
    struct Step {
        int level;
        int gravity;
    };
    constexpr auto steps = std::to_array<Step>(
        {{0, 4},     {30, 6},     {35, 8},     {40, 10},    {50, 12},   {60, 16},
         {70, 32},   {80, 48},    {90, 64},    {100, 80},   {120, 96},  {140, 112},
         {160, 128}, {170, 144},  {200, 4},    {220, 32},   {230, 64},  {233, 96},
         {236, 128}, {239, 160},  {243, 192},  {247, 224},  {251, 256}, {300, 512},
         {330, 768}, {360, 1024}, {400, 1280}, {420, 1024}, {450, 768}, {500, 5120}});
    int gravity = 0;
    for (const Step step : steps) {
        if (level >= step.level) {
            gravity = step.gravity;
        }
    }
    return gravity;
}

constexpr auto grades = std::to_array<Grade>({{"9", 0},
                                              {"8", 400},
                                              {"7", 800},
                                              {"6", 1400},
                                              {"5", 2000},
                                              {"4", 3500},
                                              {"3", 5500},
                                              {"2", 8000},
                                              {"1", 12'000},
                                              {"S1", 16'000},
                                              {"S2", 22'000},
                                              {"S3", 30'000},
                                              {"S4", 40'000},
                                              {"S5", 52'000},
                                              {"S6", 66'000},
                                              {"S7", 82'000},
                                              {"S8", 100'000},
                                              {"S9", 120'000},
                                              {"GM", 126'000}});

/// A Grand Master reaches each of these levels with so many points, and within so many seconds of
/// 60 frames.
struct Checkpoint {
    int level;
    Points points;
    int seconds;
};

constexpr auto checkpoints =
    std::to_array<Checkpoint>({{300, 12'000, 255}, {500, 40'000, 450}, {lastLevel, 126'000, 810}});

/// Counts a frame of the held direction. Of two held directions, the newer one counts.
void charge(Frame& frame) {
    constexpr std::array directions{std::pair(Side::Left, Action::Left),
                                    std::pair(Side::Right, Action::Right)};
    const Game& game = frame.game();
    FrameState& state = frame.state();
    for (const auto& [side, action] : directions) {
        if (state.side == side && !frame.isDown(action)) {
            state.side.reset();
        }
    }
    for (const auto& [side, action] : directions) {
        if (frame.isNew(action) || (frame.isDown(action) && !state.side)) {
            state.side = side;
            state.das = 0;
            ++frame.keys().moves;
        }
    }

    // A charge builds up during the entry delay, but for its last frame and that of the spawn.
    const bool isEarlyInDelay =
        game.phase() == Phase::EntryDelay && game.timeAfterFrames(1) < game.data().phaseEndsAt;
    if (state.side && (game.phase() == Phase::Falling || isEarlyInDelay) && state.das < dasLimit) {
        ++state.das;
    }
}

void fall(Frame& frame) {
    FrameState& state = frame.state();
    const bool softDrops = frame.isDown(Action::SoftDrop);
    int rows = frame.game().frameGravity().advance(state.fall);
    if (softDrops) {
        rows = std::max(rows, 1);
        ++state.softCount;
        frame.keys().softDropped = true;
    }
    const int fallen = frame.fall(rows);
    if (fallen > 0) {
        state.rested = 0;
    }
    if (frame.game().canFall()) {
        return;
    }
    state.fall = 0;
    ++state.rested;
    if (softDrops || state.rested >= framesIn(frame.game().rules().lockDelay.length)) {
        frame.lock();
    }
}

void move(Frame& frame) {
    const FrameState& state = frame.state();
    frame.rotateByNewKeys();
    if (state.side && (state.das == 1 || state.das == dasLimit)) {
        frame.shift(*state.side);
    }
    fall(frame);
}

void raiseLevel(Frame& frame, int levels) {
    const Game& game = frame.game();
    if (!game.flags().levelRises) {
        return;
    }
    FrameState& state = frame.state();
    const int before = state.level;
    state.level = static_cast<std::uint16_t>(std::min(before + levels, lastLevel));
    for (const Checkpoint& checkpoint : checkpoints) {
        const bool isReached = before < checkpoint.level && state.level >= checkpoint.level;
        if (isReached &&
            (game.score() < checkpoint.points || game.frame() > 60 * checkpoint.seconds)) {
            state.missedTopGrade = true;
        }
    }
}

void countPiece(Frame& frame) {
    if (!frame.game().isAtLevelStop()) {
        raiseLevel(frame, 1);
    }
}

void score(Frame& frame, Locked& lock) {
    FrameState& state = frame.state();
    const int rows = lock.cleared.count;
    if (rows == 0) {
        state.combo = 1;
        return;
    }
    state.combo = static_cast<std::uint16_t>(state.combo + 2 * rows - 2);
    const Points base = (state.level + rows + 3) / 4 + state.softCount;
    lock.clearPoints = base * rows * state.combo * (lock.perfect ? 4 : 1);
    frame.setScore(frame.game().score() + lock.clearPoints);
    raiseLevel(frame, rows);
}

} // namespace
} // namespace master

constinit const FrameRules masterFrames{
    .rate = 598'400,
    .move = master::move,
    .score = master::score,
    .levelOf = [](const Game& game) -> int { return game.data().frames.level; },
    .gravityAt =
        [](int level) {
            return FrameGravity{master::gravityAt(level), master::wholeRow};
        },
    .beginFrame = master::charge,
    .beforeNextPiece = master::countPiece,
    .rotatesFirst = true,
    .locksAtRest = true,
    .fallsOnEntry = true,
    .mostFramesAMove = 3,
    .ghostBelowLevel = 100,
    .sectionLength = master::sectionLength,
    .grades = master::grades,
};

} // namespace rules
