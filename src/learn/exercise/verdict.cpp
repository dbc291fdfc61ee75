#include "learn/exercise/verdict.hpp"

#include "bot/solver/gaps.hpp"
#include "coach/wording.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "notation/notation.hpp"

#include <algorithm>

namespace learn {
namespace {

using engine::counted;
using engine::tr;

std::string nameOfSpin(Demand::Kind kind) {
    const int rows = static_cast<int>(kind) - static_cast<int>(Demand::Kind::MiniSpin);
    return tr(notation::nameOfClear(rows == 0 ? rules::Spin::Mini : rules::Spin::Full, rows));
}

std::string wordsFor(const Demand& demand) {
    using enum Demand::Kind;
    const int amount = demand.amount;
    switch (demand.kind) {
    case Lines: return counted(amount, "Clear {} row.", "Clear {} rows.");
    case Quad:
        return amount == 1 ? tr("Clear four rows at once.")
                           : tr("Clear four rows at once, {} times.", amount);
    case PerfectClear: return tr("Leave the well empty.");
    case Combo: return tr("Clear a row with each of {} pieces, one after another.", amount);
    case BackToBack: return tr("Make a back-to-back.");
    case Attack: return counted(amount, "Send {} row of garbage.", "Send {} rows of garbage.");
    case Dig:
        return amount == 0 ? tr("Clear every grey row.")
                           : tr("Leave at most {} of the grey rows.", amount);
    case Holes:
        return amount == 0 ? tr("Leave no hole.")
                           : tr("Leave at most {}.", counted(amount, "{} hole", "{} holes"));
    case Height: return tr("End at most {} high.", counted(amount, "{} row", "{} rows"));
    case Burns: return tr("Make no small clear.");
    case Finesse: return tr("Waste no key.");
    case Outline: return tr("Fill the outlines.");
    case Sound: return tr("Find a sound place for the piece.");
    default:
        return amount == 1 ? tr("Make a {}.", nameOfSpin(demand.kind))
                           : tr("Make a {}, {} times.", nameOfSpin(demand.kind), amount);
    }
}

/// Says why the last T was not the spin that was asked for.
std::string causeOfMissedSpin(const Demand& demand, std::span<const rules::Locked> locks) {
    const auto last = std::find_if(locks.rbegin(), locks.rend(), [](const rules::Locked& lock) {
        return lock.piece.kind == rules::PieceKind::T;
    });
    if (last == locks.rend() || last->spin == rules::Spin::None) {
        return tr("That was no T-spin. The T's last move must be a rotation, into a slot that "
                  "fills three of its corners.");
    }
    return tr("That made a {}, and the goal is a {}.",
              tr(notation::nameOfClear(last->spin, last->cleared.count)), nameOfSpin(demand.kind));
}

std::string causeOfMiss(const Demand& demand, int figure) {
    using enum Demand::Kind;
    switch (demand.kind) {
    case Lines:
        return tr("That cleared {} of {}. A row clears only when it has no gap.", figure,
                  counted(demand.amount, "{} row", "{} rows"));
    case Quad:
        return tr("That was no quad. It takes an upright I, and four rows that lack nothing else.");
    case PerfectClear: return tr("Some blocks are left over.");
    case Combo:
        return tr("The combo reached {} of {}. A piece that clears nothing ends it.", figure,
                  demand.amount);
    case BackToBack:
        return tr("That was not back-to-back. It takes two quads or spins with no small clear "
                  "between them.");
    case Attack:
        return tr("That sent {} of {}.", figure, counted(demand.amount, "{} row", "{} rows"));
    case Dig: return counted(figure, "{} grey row is left.", "{} grey rows are left.");
    case Holes:
        return tr("That left {}. A hole is an empty cell with a block above it.",
                  counted(figure, "{} hole", "{} holes"));
    case Height: return tr("The stack is {} high.", counted(figure, "{} row", "{} rows"));
    case Burns: return tr("That cleared fewer than four rows, and was no spin.");
    case Finesse:
        return counted(figure, "That took {} press more than it needs.",
                       "That took {} presses more than it needs.");
    default: return tr("That piece is not on an outline.");
    }
}

std::optional<coach::Reason> faultOfShape(const Exercise& exercise, const rules::Locked& lock) {
    const bot::Situation before{
        .rules = *exercise.rules, .field = bot::Field(exercise.well), .queue = exercise.queue};
    return coach::reasonOfShape(lock.piece, exercise.solution.front().piece, before);
}

Achievement achievementOf(const Exercise& exercise, std::span<const rules::Locked> locks,
                          rules::ActionSet rotations) {
    Achievement achievement(exercise.well);
    const rules::GameSpec spec = exercise.spec();
    for (const rules::Locked& lock : locks) {
        achievement.play({lock.piece, lock.spin}, spec.rules);
        achievement.add(Demand::Kind::Finesse, faultsOf(lock, spec, rotations));
    }
    achievement.add(Demand::Kind::Outline, outlinesAfter(exercise, locks) ? 0 : 1);
    achievement.add(Demand::Kind::Sound, faultOfShape(exercise, locks.front()) ? 1 : 0);
    return achievement;
}

} // namespace

Verdict verdictOn(const Exercise& exercise, std::span<const rules::Locked> locks,
                  rules::ActionSet rotations) {
    if (locks.empty()) {
        return {};
    }
    const Achievement achievement = achievementOf(exercise, locks, rotations);
    const bool isAtEnd = std::ssize(locks) >= exercise.pieceLimit();
    if (achievement.meets(exercise.goal) && (isAtEnd || !exercise.lastsToEnd())) {
        return {Verdict::Kind::Solved};
    }
    const bool hasTLeft = std::ranges::count(exercise.pieces(), rules::PieceKind::T) >
                          std::ranges::count_if(locks, [](const rules::Locked& lock) {
                              return lock.piece.kind == rules::PieceKind::T;
                          });
    for (const Demand& demand : exercise.goal) {
        const bool isTooHigh =
            demand.kind == Demand::Kind::PerfectClear &&
            (achievement.field().height() > bot::mostRowsToSolve ||
             bot::cellsIn(gapsOf(achievement.field(), achievement.field().height())) >
                 4 * (exercise.pieceLimit() - std::ssize(locks)));
        const bool isLost =
            isAtEnd || isTooHigh || demand.isFinal() || (demand.needsT() && !hasTLeft);
        if (!isLost || achievement.meets(demand)) {
            continue;
        }
        if (demand.kind == Demand::Kind::Sound) {
            return {Verdict::Kind::Missed,
                    tr("There is a better place. The fault of this one: {}.",
                       titleOf(faultOfShape(exercise, locks.front()).value().kind))};
        }
        return {Verdict::Kind::Missed,
                demand.needsT() ? causeOfMissedSpin(demand, locks)
                                : causeOfMiss(demand, achievement.figureOf(demand.kind))};
    }
    return {};
}

std::string wordsFor(const Goal& goal) {
    std::vector<std::string> sentences;
    for (const Demand& demand : goal) {
        sentences.push_back(wordsFor(demand));
    }
    return engine::joined(sentences, " ");
}

} // namespace learn
