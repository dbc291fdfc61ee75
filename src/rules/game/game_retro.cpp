// One frame of Retro is a shift, a rotation and a fall, in that order.

#include "rules/game/game.hpp"
#include "rules/rule_set/retro.hpp"

#include <algorithm>

namespace rules {

/// Nothing else touches the counter, so a charge lasts through a release and from piece to piece.
void Game::shiftInRetro(Events& events) {
    std::uint8_t& das = m_data.frames.das;
    if (isDown(Action::SoftDrop) || (!isDown(Action::Left) && !isDown(Action::Right))) {
        return;
    }
    if (isNew(Action::Left) || isNew(Action::Right)) {
        das = 0;
        ++m_data.keys.moves;
    } else if (das + 1 < retro::dasLimit) {
        ++das;
        return;
    } else {
        das = retro::dasRestart;
    }
    const bool shifted = shift(isDown(Action::Right) ? Side::Right : Side::Left, events);
    // Players call this a wall charge: the shift is tried again in every frame.
    if (!shifted) {
        das = retro::dasLimit;
    }
}

/// Returns whether the soft drop steps in this frame, which it does in its third, its fifth and so
/// on.
bool Game::softDropsInRetro() {
    FrameState& frames = m_data.frames;
    const bool isDownAlone =
        isDown(Action::SoftDrop) && !isDown(Action::Left) && !isDown(Action::Right);
    if (!isDownAlone) {
        frames.softBeat = 0;
        frames.softCount = 0;
        return false;
    }
    if (frames.softBeat > 0 || isNew(Action::SoftDrop)) {
        ++frames.softBeat;
    }
    if (frames.softBeat < 3) {
        return false;
    }
    frames.softBeat = 1;
    ++frames.softCount;
    m_data.keys.softDropped = true;
    return true;
}

void Game::fallInRetro(Events& events) {
    FrameState& frames = m_data.frames;
    const FrameGravity gravity = frameGravity();
    if (frame() > retro::firstWait || isNew(Action::SoftDrop) || piecesLocked() > 0) {
        frames.waitIsOver = true;
    }
    if (!frames.waitIsOver) {
        // The timer runs during the wait, so that its end can bring a fall at once.
        frames.fall =
            static_cast<std::uint16_t>(std::min(frames.fall + gravity.gain, gravity.threshold - 1));
        return;
    }

    int rows = gravity.advance(frames.fall);
    if (softDropsInRetro()) {
        rows = std::max(rows, 1);
        frames.fall = 0;
    }
    const int fallen = fall(rows);
    frames.rested = isResting() && fallen == 0 ? frames.rested + 1 : 0;
    const bool wasStopped = rows > 0 && fallen == 0;
    if (!wasStopped || frames.rested < framesIn(rules().lockDelay.length)) {
        return;
    }
    if (well().fits(m_data.piece)) {
        lockByItself(events);
    } else {
        frames.isToppedOut = true;
        beginDelay(Phase::EntryDelay, timeAfterFrames(1) - time());
    }
}

int Game::retroDelayOf(Phase phase) const {
    const int entry = retro::entryDelayAfter(lastLock().value().piece);
    return phase == Phase::Clearing ? retro::clearDelayFrom(frame() + entry) : entry;
}

/// A clear is worth its points at the level that it leads to.
void Game::scoreInRetro(Locked& lock) {
    const int levelAfter = flags().levelRises
                               ? retro::levelAt(spec().start.level, lines() + lock.cleared.count)
                               : level();
    lock.clearPoints = judge(rules(), {}, {lock.cleared.count}, levelAfter + 1).points;
    // The last step of a soft drop was the blocked one, which is no row.
    const int softRows = std::max(m_data.frames.softCount - 1, 0);
    m_data.score += lock.clearPoints + softRows;
    if (spec().version < 3) {
        m_data.score = std::min(score(), retro::highestScore);
    }
}

} // namespace rules
