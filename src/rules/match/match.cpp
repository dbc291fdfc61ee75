#include "rules/match/match.hpp"

#include <algorithm>
#include <cassert>
#include <utility>
#include <variant>

namespace rules {

std::vector<int> attacksOf(const Locked& lock) {
    const int third = (lock.surge + 1) / 3;
    int cancelled = lock.attack - lock.sent;
    std::vector<int> attacks;
    for (const int part : {third, third, lock.surge - 2 * third, lock.attack - lock.surge}) {
        // A replay has no place for an attack that is taller than the well, and none could do more.
        const int rows = std::min(part - cancelled, wellRows);
        if (rows > 0) {
            attacks.push_back(rows);
        }
        cancelled = std::max(cancelled - part, 0);
    }
    return attacks;
}

Match::Match(MatchSpec spec) : m_spec(std::move(spec)) {
    assert(!m_spec.handicaps.empty());
    for (const Seat seat : firstSeats(static_cast<int>(m_spec.handicaps.size()))) {
        m_players.push_back({newTimeline(seat)});
    }
}

Match::Match(MatchSpec spec, const Timeline& played)
    : m_spec(std::move(spec)), m_players{{played}} {
    assert(m_spec.handicaps.size() == 1);
}

void Match::letPass(Seat seat, Time span, Events& events) {
    // Stopping at each event gives an attack the time of its own lock.
    while (span > 0 && !game(seat).isOver()) {
        const std::size_t first = events.size();
        span -= m_players.at(seat).timeline.letPassToEvent(span, events);
        sendAttacks(seat, events, first);
    }
}

void Match::make(Seat seat, const Move& move, Events& events) {
    Player& player = m_players.at(seat);
    if (std::holds_alternative<Garbage>(move) && !isSolo()) {
        assert(!player.owed.empty());
        player.owed.pop_front();
    }
    const std::size_t first = events.size();
    player.timeline.make(move, events);
    sendAttacks(seat, events, first);
}

void Match::leaveRound(Seat seat) {
    assert(isRoundDecided());
    m_players.at(seat).hasLeftRound = true;
    beginRoundIfDue();
}

template <typename Test>
bool Match::hasSeveralSides(Test counts) const {
    const auto first = std::ranges::find_if(seats(), counts);
    return std::any_of(first, seats().end(),
                       [&](Seat seat) { return sideOf(seat) != sideOf(*first) && counts(seat); });
}

void Match::forfeit(Forfeit forfeit) {
    assert(!isSolo());
    if (winner() || hasWithdrawn(forfeit.seat)) {
        return;
    }
    if (!hasSeveralSides([&](Seat seat) { return seat != forfeit.seat && !hasWithdrawn(seat); })) {
        m_forfeit = forfeit;
        return;
    }
    Player& player = m_players.at(forfeit.seat);
    player.hasWithdrawn = true;
    player.hasLeftRound = true;
    beginRoundIfDue();
}

Time Match::opponentsTime(Seat seat) const {
    std::optional<Time> slowestPlaying;
    Time latest = 0;
    for (const Seat other : seats()) {
        if (other == seat) {
            continue;
        }
        const Time time = game(other).time();
        latest = std::max(latest, time);
        if (isPlaying(other)) {
            slowestPlaying = std::min(time, slowestPlaying.value_or(time));
        }
    }
    return slowestPlaying.value_or(latest);
}

int Match::sideOf(Seat seat) const {
    const int team = m_spec.teams.empty() ? 0 : m_spec.teams.at(seat);
    return team == 0 ? seat : mostSeats + team;
}

int Match::placeOf(Seat seat) const {
    const auto lastsLonger = [&](Seat other) {
        if (isPlaying(seat) || (hasWithdrawn(other) && !hasWithdrawn(seat))) {
            return false;
        }
        return isPlaying(other) || hasWithdrawn(seat) != hasWithdrawn(other) ||
               game(other).time() > game(seat).time();
    };
    return 1 + static_cast<int>(std::ranges::count_if(seats(), lastsLonger));
}

bool Match::hasLostRound(Seat seat) const {
    if (hasWithdrawn(seat)) {
        return true;
    }
    // The clocks of a reported round differ by the lag of its network, so its winner says so.
    const auto isWinner = [this](Seat other) { return game(other).state() == State::Won; };
    if (std::ranges::any_of(seats(), isWinner)) {
        return !isWinner(seat);
    }
    Time end = 0;
    for (const Seat mate : seats()) {
        if (sideOf(mate) == sideOf(seat) && isPlaying(mate)) {
            return false;
        }
        if (sideOf(mate) == sideOf(seat) && !hasWithdrawn(mate)) {
            end = std::max(end, game(mate).time());
        }
    }
    bool isTied = false;
    bool isAnyonePlaying = false;
    for (const Seat other : seats()) {
        if (sideOf(other) == sideOf(seat) || hasWithdrawn(other)) {
            continue;
        }
        if (game(other).time() > end) {
            return true;
        }
        isTied = isTied || game(other).time() == end;
        isAnyonePlaying = isAnyonePlaying || isPlaying(other);
    }
    // A seat that is still playing, and has not got further, may yet top out no later than this
    // one.
    return isTied && !isAnyonePlaying;
}

bool Match::isRoundDecided() const {
    return !isSolo() && !hasSeveralSides([this](Seat seat) { return !hasLostRound(seat); });
}

std::optional<Seat> Match::roundWinner() const {
    if (!isRoundDecided()) {
        return std::nullopt;
    }
    for (const Seat seat : seats()) {
        if (!hasLostRound(seat)) {
            return seat;
        }
    }
    return std::nullopt;
}

MatchTotals Match::totals(Seat seat) const {
    MatchTotals totals = at(seat).earlier;
    if (isRoundDecided() && !hasLostRound(seat)) {
        ++totals.wins;
    }
    totals.attack += timeline(seat).tally().attack;
    totals.garbageCleared += timeline(seat).tally().garbageCleared;
    totals.pieces += game(seat).piecesLocked();
    totals.lines += game(seat).lines();
    totals.score += game(seat).score();
    totals.time += game(seat).time();
    totals.knockOuts += static_cast<int>(std::ranges::count_if(seats(), [&](Seat other) {
        const bool hasToppedOut = game(other).isOver() && game(other).ending() != Ending::Resigned;
        return hasToppedOut && at(other).lastAttacker == seat;
    }));
    return totals;
}

std::optional<Seat> Match::winner() const {
    if (m_forfeit) {
        return *std::ranges::find_if(
            seats(), [this](Seat seat) { return seat != m_forfeit->seat && !hasWithdrawn(seat); });
    }
    if (m_spec.game.isReported) {
        const bool isOver = m_round + 1 == m_spec.reported.rounds && isRoundDecided();
        return isOver ? std::optional(m_spec.reported.winner) : std::nullopt;
    }
    const std::optional<Seat> seat = roundWinner();
    if (seat && at(*seat).earlier.wins + 1 >= m_spec.roundsToWin) {
        return seat;
    }
    return std::nullopt;
}

bool Match::hasWon(Seat seat) const {
    const std::optional<Seat> first = winner();
    return first && sideOf(seat) == sideOf(*first) && !hasWithdrawn(seat);
}

bool Match::isPlaying(Seat seat) const {
    return !game(seat).isOver() && !hasWithdrawn(seat);
}

bool Match::hasEveryoneLeft() const {
    return std::ranges::all_of(m_players, &Player::hasLeftRound);
}

Seat Match::targetOf(Seat attacker) const {
    const Player& player = at(attacker);
    const Targeting targeting =
        m_spec.targetings.empty() ? Targeting::Neighbour : m_spec.targetings.at(attacker);
    const auto isOpponent = [&](Seat seat) {
        return isPlaying(seat) && sideOf(seat) != sideOf(attacker);
    };
    if (targeting == Targeting::Attacker && player.lastAttacker &&
        isOpponent(*player.lastAttacker)) {
        return *player.lastAttacker;
    }
    const bool goesRound = targeting != Targeting::Neighbour && !player.shots.empty();
    const Seat start = goesRound ? player.shots.back().target : attacker;
    const auto count = static_cast<int>(m_players.size());
    std::optional<Seat> target;
    for (int distance = 1; distance <= count; ++distance) {
        const Seat seat = (start + distance) % count;
        const bool isBetter = !target || (targeting == Targeting::Weakest &&
                                          at(seat).stackHeight > at(*target).stackHeight);
        if (isOpponent(seat) && isBetter) {
            target = seat;
        }
    }
    return target.value_or((attacker + 1) % count);
}

Timeline Match::newTimeline(Seat seat) const {
    return Timeline(m_spec.gameFor(m_round, seat), m_spec.handling, m_spec.coaching);
}

void Match::sendAttacks(Seat seat, const Events& events, std::size_t first) {
    if (isSolo()) {
        return;
    }
    for (const Event& event : std::span(events).subspan(first)) {
        const auto* const lock = std::get_if<Locked>(&event);
        if (lock == nullptr) {
            continue;
        }
        Player& player = m_players.at(seat);
        player.stackHeight = game(seat).well().stackHeight();
        const std::vector<int> attacks = attacksOf(*lock);
        if (attacks.empty()) {
            continue;
        }
        const Seat target = targetOf(seat);
        player.shots.push_back({game(seat).time(), target});
        if (isPlaying(target)) {
            m_players.at(target).lastAttacker = seat;
        }
        if (game(seat).isReported()) {
            continue; // The other seat has reports of its own.
        }
        for (const int rows : attacks) {
            m_players.at(target).owed.push_back({rows, game(seat).time()});
        }
    }
}

void Match::beginRoundIfDue() {
    if (!hasEveryoneLeft() || winner()) {
        return;
    }
    // Who won depends on every game, so all the totals are taken before any game is replaced.
    std::vector<MatchTotals> sums;
    for (const Seat seat : seats()) {
        sums.push_back(totals(seat));
    }
    ++m_round;
    for (const Seat seat : seats()) {
        Player& player = m_players.at(seat);
        player = {.timeline = newTimeline(seat),
                  .earlier = sums.at(seat),
                  .hasLeftRound = player.hasWithdrawn,
                  .hasWithdrawn = player.hasWithdrawn};
    }
}

} // namespace rules
