#include "bot/search/situation.hpp"

#include <stdexcept>

namespace bot {

Situation Situation::after(const Placement& placement) const {
    const rules::Piece& piece = placement.piece;
    const bool holds = !queue.empty() && piece.kind != queue.front();
    const std::ptrdiff_t used = holds && !hold ? 2 : 1;
    if (std::ssize(queue) < used || (holds && piece.kind != (hold ? *hold : queue[1]))) {
        throw std::invalid_argument(
            "expected a move of the piece in play, or of the one that a hold gives");
    }
    const bool floats = piece.lowestRow() > 0 && field.fits(piece.moved(rules::oneDown));
    if (!field.fits(piece) || floats) {
        throw std::invalid_argument("expected a move that rests on free cells");
    }
    Situation next = *this;
    if (holds) {
        next.hold = queue.front();
    }
    next.holdUsed = false;
    next.queue.erase(next.queue.begin(), next.queue.begin() + used);
    const int rows = next.field.lock(piece);
    next.streaks = judge(rules, streaks, {rows, placement.spin, next.field.height() == 0}).streaks;
    return next;
}

} // namespace bot
