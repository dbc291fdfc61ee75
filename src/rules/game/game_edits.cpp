#include "rules/game/game.hpp"

#include <cassert>

namespace rules {

/// Where topping out empties the well, a stack that covers the spawn would be lost at once.
void Game::noteTallSetup() {
    m_data.hasTallSetup =
        flags().forgivesTopOut && spec().version >= 2 && well().stackHeight() > rules().spawnRow;
}

void Game::replaceStack(const Well& well) {
    assert(well.width() == rules().width);
    m_data.well = well;
    noteTallSetup();
    const bool coversPiece = phase() == Phase::Falling && !well.fits(m_data.piece);
    if (ending() == Ending::BlockedOut || coversPiece) {
        respawnAs(m_data.piece.kind);
    }
}

void Game::replacePiece(const Piece& piece) {
    if (!acceptsEdits()) {
        return;
    }
    bringIntoPlay(piece);
    m_data.ending.reset();
    if (!well().fits(piece)) {
        m_data.ending = Ending::BlockedOut;
    }
}

void Game::respawnAs(PieceKind kind) {
    if (acceptsEdits()) {
        Events ignored;
        m_data.ending.reset();
        spawn(kind, ignored);
    }
}

void Game::replaceAll(const Position& position) {
    assert(position.well.width() == rules().width);
    if (phase() != Phase::Falling && !isOver()) {
        // A position has a piece in play, so the delay is cut short.
        Events ignored;
        spawnNext(ignored);
    }
    m_data.well = position.well;
    m_data.well.removeFullRows();
    noteTallSetup();
    m_data.hold = rules().hasHold() ? position.hold : std::nullopt;
    m_data.holdUsed = false;
    m_data.streaks = {};
    for (int place = 1; place < position.queueLength; ++place) {
        replaceNext(place - 1, position.queue[place]);
    }
    respawnAs(position.queueLength > 0 ? position.queue.front() : m_data.piece.kind);
}

Position Game::position() const {
    Position position{well(), hold()};
    if (hasPiece()) {
        position.addToQueue(m_data.piece.kind);
    }
    for (const PieceKind kind : previews()) {
        position.addToQueue(kind);
    }
    return position;
}

Game Game::withKeysUp() const {
    Game game = *this;
    game.m_data.pressed = ActionSet();
    game.m_data.autoShift = {};
    game.m_data.frames.releaseKeys();
    game.m_data.gravity.endSoftDrop();
    return game;
}

void Game::letGoAndRespawn() {
    *this = withKeysUp();
    if (phase() == Phase::Falling) {
        respawnAs(m_data.piece.kind);
    }
}

} // namespace rules
