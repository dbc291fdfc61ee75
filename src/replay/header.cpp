#include "replay/header.hpp"

namespace replay {

rules::MatchSpec Header::matchSpec() const {
    rules::MatchSpec match{spec, {}, roundsToWin, handling, coaching};
    for (const Participant& participant : participants) {
        match.handicaps.push_back(participant.handicap);
        match.teams.push_back(participant.team);
        match.targetings.push_back(participant.targeting);
    }
    match.reported = reported;
    return match;
}

Header Header::sideOf(int round, rules::Seat seat) const {
    const bool isOwn = seat == own && !isOfOthers();
    return {.spec = matchSpec().gameFor(round, seat),
            .handling = handling,
            .coaching = coaching,
            .kind = kind,
            .startedAt = startedAt,
            .participants = {{isOwn ? Participant::Kind::Player : Participant::Kind::Remote}},
            .source = source};
}

Result resultOf(const rules::Game& game, Kind kind) {
    return {kind, game.state(), game.score(), game.lines(), game.piecesLocked(), game.time()};
}

Result resultOf(const rules::Match& match, rules::Seat seat) {
    rules::State state = rules::State::Playing;
    if (match.hasWon(seat)) {
        state = rules::State::Won;
    } else if (match.winner() || match.hasWithdrawn(seat)) {
        state = rules::State::Lost;
    }
    const rules::MatchTotals totals = match.totals(seat);
    const Kind kind = match.spec().game.isReported ? Kind::Imported : Kind::Game;
    return {kind, state, totals.score, totals.lines, totals.pieces, totals.time};
}

} // namespace replay
