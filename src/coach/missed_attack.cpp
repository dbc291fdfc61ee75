#include "coach/aftermath.hpp"
#include "coach/reasons.hpp"

namespace coach {
namespace {

/// Returns the rows that the placement clears if it is a full T-spin, and otherwise 0.
int rowsSpunBy(const bot::Placement& placement, bot::Field field) {
    return placement.spin == rules::Spin::Full ? field.lock(placement.piece) : 0;
}

int bestSpinOn(const bot::Field& field, const bot::Situation& situation) {
    int rows = 0;
    for (const bot::Placement& placement : situation.placementsOn(field, rules::PieceKind::T)) {
        rows = std::max(rows, rowsSpunBy(placement, field));
    }
    return rows;
}

/// Returns the rows that the first T of the line clears by a full spin.
int rowsSpunByFirstT(const bot::Line& line, bot::Field field) {
    for (const bot::Placement& placement : line) {
        if (placement.piece.kind == rules::PieceKind::T) {
            return rowsSpunBy(placement, field);
        }
        field.lock(placement.piece);
    }
    return 0;
}

rules::LockValue valueOfPlacement(const bot::Placement& placement, const bot::Situation& before) {
    bot::Field field = before.field;
    const int rows = field.lock(placement.piece);
    return valueOfLock(before.rules, before.streaks, {rows, placement.spin, field.height() == 0});
}

int mostRowsForI(const bot::Field& field, const bot::Situation& situation) {
    int most = 0;
    for (const bot::Placement& placement : situation.placementsOn(field, rules::PieceKind::I)) {
        bot::Field after = field;
        most = std::max(most, after.lock(placement.piece));
    }
    return most;
}

} // namespace

std::optional<Reason> reasonOfReadyWell(const rules::Piece& played, const rules::Piece& better,
                                        const bot::Situation& before) {
    if (!before.descent) {
        return std::nullopt;
    }
    const Aftermath yours(before.field, played);
    if (yours.rows == 4 || mostRowsForI(Aftermath(before.field, better).field, before) < 4) {
        return std::nullopt;
    }
    const int reachable = mostRowsForI(yours.field, before);
    return reachable < 4 ? std::optional(Reason{Reason::Kind::ShutsWell, reachable, 4})
                         : std::nullopt;
}

std::optional<Reason> reasonOfChance(const bot::Placement& played, int rowsRisen,
                                     const bot::Line& better, const bot::Situation& before) {
    using enum Reason::Kind;
    const Aftermath yours(before.field, played.piece);
    const Aftermath ours(before.field, better.front().piece);
    const rules::LockValue advised = valueOfPlacement(better.front(), before);

    const int cancelled = std::min({advised.attack, before.incoming, rowsRisen});
    if (cancelled > 0) {
        return Reason{IgnoresGarbage, rowsRisen, cancelled};
    }
    const bool usesT = played.piece.kind == rules::PieceKind::T;
    const int spun = rowsSpunBy(played, before.field);
    const int spinNow = rowsSpunBy(better.front(), before.field);
    // A spin that is only put off, with both its T and its slot kept, is not missed.
    if (spinNow > spun && (usesT || bestSpinOn(yours.field, before) < spinNow)) {
        return Reason{MissesSpin, spun, spinNow};
    }
    const bool breaksChain = before.streaks.lastClearWasDifficult &&
                             !valueOfPlacement(played, before).streaks.lastClearWasDifficult;
    if (breaksChain && advised.streaks.lastClearWasDifficult) {
        return Reason{BreaksBackToBack, yours.rows, ours.rows};
    }
    // A T that also covers several cells has a plainer fault.
    const int spinLater = rowsSpunByFirstT(better, before.field);
    if (usesT && played.spin == rules::Spin::None && spinLater > 0 &&
        yours.covered.size() <= ours.covered.size() + 1) {
        return Reason{WastesT, 0, spinLater};
    }
    return std::nullopt;
}

int attackOf(const bot::Line& line, const bot::Situation& before) {
    bot::Field field = before.field;
    rules::Streaks streaks = before.streaks;
    int attack = 0;
    for (const bot::Placement& placement : line) {
        const int rows = field.lock(placement.piece);
        const rules::LockValue value =
            valueOfLock(before.rules, streaks, {rows, placement.spin, field.height() == 0});
        streaks = value.streaks;
        attack += value.attack;
    }
    return attack;
}

} // namespace coach
