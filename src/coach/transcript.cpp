#include "coach/transcript.hpp"

#include "notation/fumen.hpp"

#include <stdexcept>

namespace coach {
namespace {

int holeIn(const rules::Well& well, int y) {
    int x = 0;
    while (x + 1 < well.width() && !well.isFree({x, y})) {
        ++x;
    }
    return x;
}

} // namespace

Transcriber::Transcriber(replay::SharedReplay replay)
    : m_rerun(std::move(replay)), m_transcript{m_rerun.replay()->header, {}, m_rerun.game()},
      m_open{m_rerun.game().takenOver(), {}} {}

bool Transcriber::readMore() {
    constexpr int stepsAtOnce = 200;
    for (int count = 0; count < stepsAtOnce && !m_rerun.isAtEnd(); ++count) {
        step();
    }
    if (m_rerun.isAtEnd() && !m_isWhole) {
        // Turns that were undone have stayed so far, since a redo might have brought them back.
        std::vector<Turn>& turns = m_transcript.turns;
        turns.erase(turns.begin() + m_rerun.game().piecesLocked(), turns.end());
        m_transcript.last = m_rerun.game().takenOver();
        m_transcript.tally = m_rerun.timeline().tally();
        m_isWhole = true;
    }
    return !m_isWhole;
}

void Transcriber::step() {
    const rules::Game& game = m_rerun.game();
    const int waiting = game.garbageQueue().rows();
    const int faultsBefore = m_rerun.timeline().tally().finesseFaults;
    m_events.clear();
    m_rerun.step(m_events);

    bool startsAnew = false;
    for (const rules::Event& event : m_events) {
        if (const auto* const lock = std::get_if<rules::Locked>(&event)) {
            addTurn(*lock, waiting, m_rerun.timeline().tally().finesseFaults - faultsBefore);
        } else if (const auto* const rise = std::get_if<rules::GarbageRose>(&event)) {
            noteRise(rise->rows);
            startsAnew = true;
        }
        m_open.hasHeld = m_open.hasHeld || std::holds_alternative<rules::Held>(event);
        if (std::holds_alternative<rules::Locked>(event) ||
            std::holds_alternative<rules::Entered>(event) ||
            std::holds_alternative<rules::Rewound>(event)) {
            m_enteredAt = game.time();
            m_open.hasHeld = false;
            startsAnew = true;
        }
    }
    if (game.piecesLocked() > 0 && (startsAnew || game.isOver())) {
        m_transcript.turns.at(game.piecesLocked() - 1).standing = Standing::of(game);
    }
    if (startsAnew) {
        m_open.before = game.takenOver();
    }
}

void Transcriber::addTurn(const rules::Locked& lock, int waiting, int faults) {
    Turn turn = m_open;
    turn.lock = lock;
    turn.time = m_rerun.game().time();
    turn.duration = turn.time - m_enteredAt;
    turn.finesseFaults = faults;
    turn.waiting = waiting;
    // A second lock in the same millisecond was nobody's choice, and gets a copy of this turn.
    std::vector<Turn>& turns = m_transcript.turns;
    turns.erase(turns.begin() + m_open.before.piecesLocked(), turns.end());
    turn.risenBefore = m_transcript.rowsRisen();
    turns.resize(m_rerun.game().piecesLocked(), turn);
}

void Transcriber::noteRise(int rows) {
    const rules::Game& game = m_rerun.game();
    for (int y = rows - 1; y >= 0 && game.piecesLocked() > 0; --y) {
        m_transcript.turns.at(game.piecesLocked() - 1).holes.push_back(holeIn(game.well(), y));
    }
}

Transcript transcriptOf(replay::SharedReplay replay) {
    Transcriber transcriber(std::move(replay));
    while (transcriber.readMore()) {
    }
    return std::move(transcriber).transcript();
}

std::string fumenOf(const Transcript& transcript) {
    if (transcript.turns.empty() || transcript.turns.size() > notation::mostFumenPages) {
        throw std::invalid_argument("a fumen takes a game of 1 to " +
                                    std::to_string(notation::mostFumenPages) + " pieces");
    }
    std::vector<notation::FumenPage> pages;
    for (const Turn& turn : transcript.turns) {
        const rules::Position position = turn.before.position();
        pages.push_back({.well = position.well,
                         .hold = position.hold,
                         .queue = {position.pieces().begin(), position.pieces().end()},
                         .piece = turn.lock.piece});
    }
    return notation::fumenOfPages(pages);
}

} // namespace coach
