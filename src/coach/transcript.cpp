#include "coach/turns.hpp"

#include "notation/fumen.hpp"

#include <stdexcept>

namespace coach {

std::optional<Turn> LockWalk::step() {
    if (m_startsAnew) {
        m_start = m_rerun;
        m_startsAnew = false;
    }
    rules::Events events;
    m_rerun.step(events);

    std::optional<Turn> turn;
    for (const rules::Event& event : events) {
        const auto* const lock = std::get_if<rules::Locked>(&event);
        // A second lock in the same millisecond was nobody's choice.
        if (lock != nullptr && !turn) {
            const rules::Game& game = m_rerun.game();
            const int faults =
                m_rerun.timeline().tally().finesseFaults - m_start.timeline().tally().finesseFaults;
            turn = Turn{*lock,  game.time(), game.time() - m_start.game().time(),
                        faults, 0,           Standing::of(game),
                        m_locks};
            ++m_locks;
        }
        if (const auto* const rise = std::get_if<rules::GarbageRose>(&event);
            rise != nullptr && turn) {
            turn->rowsRisen += rise->rows;
        }
        if (lock != nullptr || std::holds_alternative<rules::Entered>(event) ||
            std::holds_alternative<rules::GarbageRose>(event) ||
            std::holds_alternative<rules::Rewound>(event)) {
            m_startsAnew = true;
        }
    }
    return turn;
}

void TurnLog::step() {
    if (const std::optional<Turn> turn = m_walk.step()) {
        m_turns.resize(m_walk.start().game().piecesLocked());
        m_turns.resize(game().piecesLocked(), *turn);
    }
}

std::span<const Turn> TurnLog::turns() const {
    return std::span(m_turns).first(std::min<std::size_t>(game().piecesLocked(), m_turns.size()));
}

std::string fumenOfGame(const replay::SharedReplay& replay) {
    std::vector<notation::FumenPage> pages;
    for (LockWalk walk(replay);
         !walk.now().isAtEnd() && pages.size() <= notation::mostFumenPages;) {
        if (const std::optional<Turn> turn = walk.step()) {
            // A piece that follows an undo replaces the pages that were undone.
            const rules::Game& before = walk.start().game();
            pages.resize(before.piecesLocked());
            const rules::Position position = before.position();
            pages.push_back({.well = position.well,
                             .hold = position.hold,
                             .queue = {position.pieces().begin(), position.pieces().end()},
                             .piece = turn->lock.piece});
        }
    }
    if (pages.empty() || pages.size() > notation::mostFumenPages) {
        throw std::invalid_argument("a fumen takes a game of 1 to " +
                                    std::to_string(notation::mostFumenPages) + " pieces");
    }
    return notation::fumenOfPages(pages);
}

} // namespace coach
