#include "rules/frames/frame.hpp"

#include "rules/rule_set/rotation.hpp"

namespace rules {

void Frame::run() {
    const FrameRules& rules = *m_game.rules().frames;
    const GameData& data = m_game.data();
    if (rules.beginFrame != nullptr) {
        rules.beginFrame(*this);
    }
    if (data.phase != Phase::Falling) {
        if (data.time == data.phaseEndsAt) {
            m_game.endDelay(m_events);
        }
    } else if (isNew(Action::Hold) && m_game.canHold()) {
        m_game.swapWithHold(m_events);
    } else if (isNew(Action::HardDrop) && data.time >= data.hardDropAllowedAt &&
               data.well.fits(data.piece)) {
        m_game.hardDrop(m_events);
    } else {
        rules.move(*this);
    }
    state().newKeys = ActionSet();
}

void Frame::rotateByNewKeys() {
    for (const Action action : {Action::Clockwise, Action::Anticlockwise, Action::HalfTurn}) {
        if (isNew(action)) {
            m_game.rotatePiece(quartersOf(action), m_events);
            return;
        }
    }
}

void Frame::lock() {
    if (m_game.well().fits(m_game.lastPiece())) {
        m_game.lockByItself(m_events);
    } else {
        state().isToppedOut = true;
        m_game.beginDelay(Phase::EntryDelay, m_game.timeAfterFrames(1) - m_game.time());
    }
}

Piece Frame::initiallyRotated(const Piece& piece) const {
    if (!isDown(Action::Clockwise) && !isDown(Action::Anticlockwise)) {
        return piece;
    }
    const int quarters = isDown(Action::Clockwise) ? clockwise : anticlockwise;
    const Kicks kicks = m_game.rules().rotation->kicks(piece.kind, piece.facing, quarters);
    const Piece rotated = piece.rotated(quarters).moved(kicks.offsets().front());
    return m_game.well().fits(rotated) ? rotated : piece;
}

} // namespace rules
