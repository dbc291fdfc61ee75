#include "coach/moment.hpp"

#include "rules/rule_set/rotation.hpp"

#include <algorithm>
#include <utility>

namespace coach {
namespace {

std::optional<rules::PieceKind> deal(Moment& moment, const Future& future) {
    if (moment.dealt >= std::ssize(future.pieces)) {
        return std::nullopt;
    }
    ++moment.dealt;
    return future.pieces[moment.dealt - 1];
}

/// Returns whether the stack stayed in the well.
bool raise(Moment& moment, int rows, const Future& future) {
    bool fitted = true;
    for (int row = 0; row < rows; ++row) {
        const auto last = static_cast<int>(future.holes.size()) - 1;
        const int hole = last < 0 ? 0 : future.holes[std::min(moment.rowsRisen, last)];
        fitted = moment.well.raise(hole) && fitted;
        ++moment.rowsRisen;
        --moment.waiting;
    }
    return fitted;
}

} // namespace

Future futureOf(const Transcript& transcript) {
    Future future;
    const auto notePieces = [&future](const rules::Game& game) {
        const rules::PieceQueue& queue = game.data().queue;
        future.pieces.resize(queue.dealt, game.lastPiece().kind);
        if (game.piece() && !game.hasUsedHold() && queue.dealt > 0) {
            future.pieces.back() = game.lastPiece().kind;
        }
        std::copy_n(queue.next.begin(), queue.knownCount(game.spec()),
                    std::back_inserter(future.pieces));
    };
    for (const Turn& turn : transcript.turns) {
        notePieces(turn.before);
        const int rows = std::max(turn.waiting - turn.before.garbageQueue().rows(), 0);
        // Where the real piece let nothing more in than it had to, what stayed out was not ready.
        const int stayedOut = std::max(turn.waiting - turn.rowsRisen(), 0);
        const bool showsUnready =
            turn.lock.cleared.count == 0 && turn.rowsRisen() < rules::GarbageQueue::mostRowsALock;
        future.arrivals.push_back({rows, showsUnready ? stayedOut : std::min(rows, stayedOut)});
        std::ranges::copy(turn.holes, std::back_inserter(future.holes));
    }
    notePieces(transcript.last);
    return future;
}

Moment momentOf(const Transcript& transcript, std::size_t turn) {
    const rules::Game& game = transcript.before(turn);
    Moment moment{.well = game.well(),
                  .inPlay = game.piece() ? std::optional(game.lastPiece().kind) : std::nullopt,
                  .hold = game.hold(),
                  .streaks = game.streaks(),
                  .waiting = game.garbageQueue().rows(),
                  .dealt = game.piecesDealt(),
                  .turn = static_cast<int>(turn)};
    moment.rowsRisen = turn < transcript.turns.size() ? transcript.turns[turn].risenBefore
                                                      : transcript.rowsRisen();
    return moment;
}

std::vector<rules::PieceKind> queueOf(const Moment& moment, const Future& future,
                                      std::size_t previews) {
    if (!moment.inPlay) {
        return {};
    }
    const std::span coming = std::span(future.pieces).subspan(moment.dealt);
    std::vector pieces{*moment.inPlay};
    std::copy_n(coming.begin(), std::min(coming.size(), previews), std::back_inserter(pieces));
    return pieces;
}

bot::Situation situationOf(const Moment& moment, const Future& future,
                           const rules::RuleSet& rules) {
    return {.rules = rules,
            .field = bot::Field(moment.well),
            .queue = queueOf(moment, future, rules.previews),
            .hold = moment.hold,
            .streaks = moment.streaks,
            .incoming = moment.waiting};
}

Outcome play(const Moment& moment, const bot::Placement& placement, const Future& future,
             const rules::RuleSet& rules) {
    Outcome outcome{moment, {.piece = placement.piece, .spin = placement.spin}};
    auto& [after, lock, isLost] = outcome;
    if (placement.piece.kind != moment.inPlay) {
        if (!moment.hold) {
            deal(after, future);
        }
        after.hold = moment.inPlay;
    }
    lock.cleared = after.well.lock(placement.piece);
    lock.perfect = after.well.stackHeight() == 0;
    const rules::LockValue value = valueOfLock(rules, moment.streaks, lock.clear());
    lock.combo = value.combo;
    lock.backToBack = value.backToBack;
    lock.attack = value.attack;
    lock.surge = value.surge;
    after.streaks = value.streaks;

    const Future::Arrival arrival = future.arrivalAt(moment.turn);
    const int waiting = moment.waiting + arrival.rows;
    lock.sent = std::max(lock.attack - waiting, 0);
    after.waiting = std::max(waiting - lock.attack, 0);
    if (lock.cleared.count == 0) {
        const int ready =
            std::clamp(after.waiting - arrival.unready, 0, rules::GarbageQueue::mostRowsALock);
        isLost = !raise(after, ready, future);
    }
    ++after.turn;

    after.inPlay = deal(after, future);
    if (!after.inPlay) {
        after.inPlay = std::exchange(after.hold, std::nullopt);
    }
    const bool isSpared = lock.cleared.count > 0 && !rules.locksOut;
    if (after.inPlay && !isSpared && !after.well.fits(spawnOf(*after.inPlay, rules))) {
        isLost = true;
    }
    if (isLost) {
        after.inPlay.reset();
    }
    return outcome;
}

} // namespace coach
