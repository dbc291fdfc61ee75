#include "replay/checked_entry.hpp"

#include "replay/fingerprint.hpp"
#include "replay/header.hpp"

#include <cassert>
#include <string>
#include <string_view>
#include <variant>

namespace replay {
namespace {

[[noreturn]] void foul(std::string_view what) {
    throw Error("does not play as it was recorded: " + std::string(what));
}

void checkClock(const rules::Match& match, const Entry& entry) {
    const std::uint64_t time = std::uint64_t{match.game(entry.seat).time()} + entry.wait;
    // The sides of a reported round do not depend on each other, and come one after the other.
    const rules::Time limit =
        match.spec().game.isReported ? longestPlay : match.opponentsTime(entry.seat) + longestLead;
    if (time > limit || match.totals(entry.seat).time > longestPlay ||
        match.timeline(entry.seat).snapshotsMade() > mostSnapshots) {
        foul("a clock runs too far ahead");
    }
    const auto& owed = match.owedTo(entry.seat);
    if (!owed.empty() && time > owed.front().sentAt + longestLead) {
        foul("an attack is ignored");
    }
}

/// The wait is tried on a copy of the seat's game, because a refusal must leave the match alone.
void checkGame(const rules::Match& match, const Entry& entry) {
    const auto* const move = std::get_if<rules::Move>(&entry.what);
    if (move != nullptr && entry.wait == 0) {
        return;
    }
    rules::Game trial = match.game(entry.seat);
    const rules::Time time = trial.time() + entry.wait;
    rules::Events unheard;
    trial.advanceTo(time, unheard);
    if (trial.time() != time) {
        foul("a game ends early");
    }
    const auto* const check = std::get_if<Check>(&entry.what);
    if (move == nullptr && (check == nullptr || check->fingerprint != fingerprintOf(trial))) {
        foul("the game differs at " + std::to_string(time) + " ms");
    }
}

void checkMove(const rules::Match& match, rules::Seat seat, const rules::Move& move) {
    const auto* const report = std::get_if<rules::Report>(&move);
    if (report != nullptr && !match.game(seat).canFollow(*report)) {
        foul("a move is impossible");
    }
    const auto* const garbage = std::get_if<rules::Garbage>(&move);
    const auto& owed = match.owedTo(seat);
    if (garbage != nullptr && (owed.empty() || owed.front().rows != garbage->rows)) {
        foul("garbage arrives that was never sent");
    }
}

void applyCheckedPlay(rules::Match& match, const Entry& entry, rules::Events& events) {
    const auto* const move = std::get_if<rules::Move>(&entry.what);
    checkClock(match, entry);
    checkGame(match, entry);
    if (move != nullptr) {
        checkMove(match, entry.seat, *move);
    }
    match.letPass(entry.seat, entry.wait, events);
    if (move != nullptr) {
        match.make(entry.seat, *move, events);
    }
}

} // namespace

void applyChecked(rules::Match& match, const Entry& entry, rules::Events& events) {
    assert(!match.isSolo());
    if (entry.seat >= std::ssize(match.seats()) || (!entry.isInGame() && entry.wait != 0)) {
        throw Error("is damaged: it has an impossible entry");
    }
    const auto* const cause = std::get_if<rules::Forfeit::Cause>(&entry.what);
    if (match.isClosed() || (match.hasLeftRound(entry.seat) && cause == nullptr)) {
        foul("a move comes after the end");
    }
    if (entry.isInGame()) {
        applyCheckedPlay(match, entry, events);
    } else if (cause != nullptr) {
        match.forfeit({entry.seat, *cause});
    } else if (match.isRoundDecided()) {
        match.leaveRound(entry.seat);
    } else {
        foul("a round is left before it is decided");
    }
}

} // namespace replay
