#include "bot/search/situation.hpp"

#include "rules/rule_set/rotation.hpp"

#include <stdexcept>

namespace bot {

void addPlacementsInPlay(const Field& field, rules::PieceKind kind, const Mobility& mobility,
                         std::vector<Placement>& placements) {
    rules::Piece start = spawnOf(kind, mobility.rules);
    std::uint16_t gained = 0;
    int firstRows = mobility.rules.fallsOnSpawn ? 1 : 0;
    if (mobility.descent && mobility.rules.frames->fallsOnEntry) {
        firstRows = mobility.descent->gravity.advance(gained);
    }
    for (; firstRows > 0 && start.lowestRow() > 0 && field.fits(start) &&
           field.fits(start.moved(rules::oneDown));
         --firstRows) {
        start = start.moved(rules::oneDown);
    }
    if (mobility.descent) {
        FallingReach(field, mobility.rules, *mobility.descent, start, gained)
            .addPlacements(placements);
    } else {
        addPlacements(field, start, mobility.freedom, placements);
    }
}

bool Situation::offers(rules::PieceKind kind) const {
    if (queue.empty() || kind == queue.front()) {
        return !queue.empty();
    }
    return hold ? kind == *hold : queue.size() > 1 && kind == queue[1];
}

std::vector<rules::PieceKind> Situation::piecesInView() const {
    std::vector<rules::PieceKind> pieces = queue;
    if (hold) {
        pieces.insert(pieces.begin() + 1, *hold);
    }
    return pieces;
}

std::vector<Placement> Situation::placementsOn(const Field& other, rules::PieceKind kind) const {
    std::vector<Placement> placements;
    addPlacementsInPlay(other, kind, {rules, freedomUnder(rules), descent}, placements);
    return placements;
}

Situation Situation::after(const Placement& placement) const {
    const rules::Piece& piece = placement.piece;
    const bool holds = !queue.empty() && piece.kind != queue.front();
    const std::ptrdiff_t used = holds && !hold ? 2 : 1;
    if (!offers(piece.kind)) {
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
    next.streaks =
        valueOfLock(rules, streaks, {rows, placement.spin, next.field.height() == 0}).streaks;
    return next;
}

} // namespace bot
