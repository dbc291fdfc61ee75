// What Retro and Master share: one frame's order, and the keys that a custom game may add to them.

#include "rules/game/game.hpp"
#include "rules/rule_set/master.hpp"
#include "rules/rule_set/retro.hpp"
#include "rules/rule_set/rotation.hpp"

namespace rules {

FrameGravity Game::frameGravity() const {
    if (rules().fixedGravity) {
        return {*rules().fixedGravity, 100};
    }
    if (rules().timing == Timing::Retro) {
        return {1, retro::framesARow(level())};
    }
    return {master::gravityAt(level()), master::wholeRow};
}

void Game::runFrame(Events& events) {
    const bool isMaster = rules().timing == Timing::Master;
    const bool shiftsInMaster = isMaster && chargeInMaster();
    if (phase() != Phase::Falling) {
        if (time() == m_data.phaseEndsAt) {
            endDelay(events);
        }
    } else if (isNew(Action::Hold) && canHold()) {
        swapWithHold(events);
    } else if (isNew(Action::HardDrop) && time() >= m_data.hardDropAllowedAt &&
               well().fits(m_data.piece)) {
        hardDrop(events);
    } else if (isMaster) {
        rotateByNewKeys(events);
        if (shiftsInMaster) {
            shift(m_data.frames.side.value(), events);
        }
        fallInMaster(isDown(Action::SoftDrop), events);
    } else {
        shiftInRetro(events);
        rotateByNewKeys(events);
        fallInRetro(events);
    }
    m_data.frames.newKeys = ActionSet();
}

/// A frame has one rotation at most.
void Game::rotateByNewKeys(Events& events) {
    for (const Action action : {Action::Clockwise, Action::Anticlockwise, Action::HalfTurn}) {
        if (isNew(action)) {
            rotatePiece(quartersOf(action), events);
            return;
        }
    }
}

} // namespace rules
