#include "coach/planting/facts.hpp"

#include "bot/moves/path.hpp"
#include "rules/rule_set/rotation.hpp"

namespace testing {
namespace {

using Kind = coach::Reason::Kind;

/// Plays the line, and returns what each piece clears. The result is empty if a piece is not at
/// hand, or no keys take it to its place.
std::vector<rules::Clear> clearsOf(const bot::Line& line, const rules::Game& game) {
    std::vector<rules::PieceKind> inView{game.lastPiece().kind};
    if (game.hold()) {
        inView.push_back(*game.hold());
    }
    std::ranges::copy(game.previews(), std::back_inserter(inView));
    rules::Well well = game.well();
    std::vector<rules::Clear> clears;
    for (const bot::Placement& placement : line) {
        const auto used = std::ranges::find(inView, placement.piece.kind);
        const bool isAtHand =
            used != inView.end() && used - inView.begin() <= (game.rules().hasHold() ? 1 : 0);
        if (!isAtHand || !findPath(well, spawnOf(*used, game.rules()), placement, game.rules())) {
            return {};
        }
        inView.erase(used);
        const int rows = well.lock(placement.piece).count;
        clears.push_back({rows, placement.spin, well.stackHeight() == 0});
    }
    return clears;
}

bool spins(rules::Clear clear, int rows) {
    return clear.spin == rules::Spin::Full && clear.rows == rows;
}

bool isEasy(rules::Clear clear) {
    return clear.rows > 0 && clear.rows < 4 && clear.spin == rules::Spin::None;
}

bool hasQuadReady(const rules::Well& well) {
    for (int x = 0; x < well.width(); ++x) {
        const rules::Piece upright{
            rules::PieceKind::I, rules::Facing::West, {x - 1, rules::visibleRows}};
        if (Facts(well, well.landing(upright)).cleared.count == 4) {
            return true;
        }
    }
    return false;
}

} // namespace

bool isTrue(const coach::TurningPoint& point, const coach::Turn& turn) {
    const rules::Game& game = point.start;
    const coach::Reason& reason = point.reason;
    const std::vector<rules::Clear> clears = clearsOf(point.line, game);
    if (clears.empty()) {
        return false;
    }
    const rules::Locked& lock = turn.lock;
    const int risen = turn.rowsRisen();
    const Facts played(game.well(), point.played);
    const Facts better(game.well(), point.better());
    switch (reason.kind) {
    case Kind::BlocksWell:
        return game.previews().front() == rules::PieceKind::I && Facts::gapsIn(game.well()) == 1 &&
               played.covers > 0;
    case Kind::ShutsWell: return hasQuadReady(better.after) && lock.cleared.count < 4;
    case Kind::MissesPerfectClear:
        return clears.back().perfect && std::ssize(clears) == reason.better && !lock.perfect;
    case Kind::IgnoresGarbage:
        return risen == reason.played && game.garbageQueue().rows() >= reason.better &&
               valueOfLock(game.rules(), game.streaks(), clears.front()).attack >= reason.better;
    case Kind::MissesSpin:
        return spins(clears.front(), reason.better) && !spins(lock.clear(), reason.better);
    case Kind::WastesT:
        return lock.piece.kind == rules::PieceKind::T && lock.spin == rules::Spin::None &&
               std::ranges::any_of(
                   clears, [&reason](rules::Clear clear) { return spins(clear, reason.better); });
    case Kind::BreaksBackToBack:
        return game.streaks().lastClearWasDifficult && isEasy(lock.clear()) &&
               lock.cleared.count == reason.played && !isEasy(clears.front());
    case Kind::Finesse:
        return lock.keys.moves == reason.played && std::ssize(reason.keys) == reason.better &&
               reason.better < reason.played;
    case Kind::Slow: return reason.played >= 2 * reason.better;
    default:
        const int figure = static_cast<int>(reason.kind) - static_cast<int>(Kind::Covers);
        return played.figures().at(figure) == reason.played &&
               better.figures().at(figure) == reason.better;
    }
}

} // namespace testing
