#include "coach/form.hpp"

#include <algorithm>

namespace coach {

void Form::add(const Transcript& round) {
    constexpr rules::Time timeToDig = 8000;
    constexpr int openingPieces = 2 * rules::pieceKindCount;
    Form form{.rounds = 1,
              .time = round.last.time(),
              .pieces = round.last.piecesLocked(),
              .attack = round.tally.attack,
              .risen = round.rowsRisen()};
    for (const Turn& turn : round.turns) {
        form.cancelled += turn.lock.attack - turn.lock.sent;
        form.openingAttack += turn.before.piecesLocked() < openingPieces ? turn.lock.attack : 0;
        form.diggable += turn.time + timeToDig <= round.last.time() ? turn.rowsRisen() : 0;
    }
    form.dug =
        std::min(round.tally.garbageCleared, form.risen); // The rows of a handicap did not rise.
    form.diggable = std::max(form.diggable, form.dug);
    add(form);
}

void Form::add(const Form& more) {
    rounds += more.rounds;
    time += more.time;
    pieces += more.pieces;
    attack += more.attack;
    cancelled += more.cancelled;
    risen += more.risen;
    diggable += more.diggable;
    dug += more.dug;
    openingAttack += more.openingAttack;
}

std::optional<double> Form::measureOf(Skill skill) const {
    const auto ratio = [](double amount, double per) {
        return per > 0 ? std::optional(amount / per) : std::nullopt;
    };
    switch (skill) {
    case Skill::Speed: return ratio(pieces, static_cast<double>(time) / 1000);
    case Skill::Efficiency: return ratio(attack, pieces);
    case Skill::Defence: return ratio(cancelled, cancelled + risen);
    case Skill::Digging: return ratio(dug, diggable);
    default: return ratio(openingAttack, rounds);
    }
}

} // namespace coach
