// One frame of Master is a rotation, a shift, a fall and a lock, in that order.

#include "rules/game/game.hpp"
#include "rules/rule_set/master.hpp"
#include "rules/rule_set/rotation.hpp"

#include <algorithm>

namespace rules {

std::optional<int> Game::grade() const {
    if (rules().timing != Timing::Master) {
        return std::nullopt;
    }
    const bool hasClimbedAll = spec().start.level == 0 && level() == master::lastLevel;
    return hasClimbedAll && !m_data.frames.missedGrandMaster ? master::grandMaster
                                                             : master::gradeFor(score());
}

/// Counts a frame of the held direction, and returns whether a shift is due in it. Of two held
/// directions, the newer one counts.
bool Game::chargeInMaster() {
    FrameState& frames = m_data.frames;
    for (const auto& [side, action] :
         {std::pair(Side::Left, Action::Left), {Side::Right, Action::Right}}) {
        if (frames.side == side && !isDown(action)) {
            frames.side.reset();
        }
    }
    for (const auto& [side, action] :
         {std::pair(Side::Left, Action::Left), {Side::Right, Action::Right}}) {
        if (isNew(action) || (isDown(action) && !frames.side)) {
            frames.side = side;
            frames.das = 0;
            ++m_data.keys.moves;
        }
    }
    // A charge builds up during the entry delay, but for its last frame and that of the spawn.
    const bool isEarlyInDelay =
        phase() == Phase::EntryDelay && timeAfterFrames(1) < m_data.phaseEndsAt;
    if (!frames.side || (phase() != Phase::Falling && !isEarlyInDelay)) {
        return false;
    }
    if (frames.das < master::dasLimit) {
        ++frames.das;
    }
    return frames.das == 1 || frames.das == master::dasLimit;
}

void Game::fallInMaster(bool softDrops, Events& events) {
    FrameState& frames = m_data.frames;
    int rows = frameGravity().advance(frames.fall);
    if (softDrops) {
        rows = std::max(rows, 1);
        ++frames.softCount;
        m_data.keys.softDropped = true;
    }
    const int fallen = fall(rows);
    if (fallen > 0) {
        frames.rested = 0;
    }
    if (!isResting()) {
        return;
    }
    frames.fall = 0;
    ++frames.rested;
    if (softDrops || frames.rested >= framesIn(rules().lockDelay.length)) {
        lockByItself(events);
    }
}

/// A rotation key that is down at the spawn acts at once, without kicks, if there is room.
Piece Game::initiallyRotated(const Piece& piece) const {
    if (!isDown(Action::Clockwise) && !isDown(Action::Anticlockwise)) {
        return piece;
    }
    const int quarters = isDown(Action::Clockwise) ? clockwise : anticlockwise;
    const Kicks kicks = rules().rotation->kicks(piece.kind, piece.facing, quarters);
    const Piece rotated = piece.rotated(quarters).moved(kicks.offsets().front());
    return well().fits(rotated) ? rotated : piece;
}

void Game::raiseMasterLevel(int levels) {
    if (!flags().levelRises) {
        return;
    }
    FrameState& frames = m_data.frames;
    const int before = frames.level;
    frames.level = static_cast<std::uint16_t>(std::min(before + levels, master::lastLevel));
    for (const master::Checkpoint& checkpoint : master::checkpoints) {
        const bool isReached = before < checkpoint.level && frames.level >= checkpoint.level;
        if (isReached && (score() < checkpoint.points || frame() > 60 * checkpoint.seconds)) {
            frames.missedGrandMaster = true;
        }
    }
}

void Game::scoreInMaster(Locked& lock) {
    FrameState& frames = m_data.frames;
    const int rows = lock.cleared.count;
    if (rows == 0) {
        frames.combo = 1;
        return;
    }
    frames.combo = static_cast<std::uint16_t>(frames.combo + 2 * rows - 2);
    const Points base = (level() + rows + 3) / 4 + frames.softCount;
    lock.clearPoints = base * rows * frames.combo * (lock.perfect ? 4 : 1);
    m_data.score += lock.clearPoints;
    raiseMasterLevel(rows);
}

} // namespace rules
