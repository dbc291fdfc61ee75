#include "bot/duel.hpp"
#include "bot/selfplay.hpp"
#include "coach/summary.hpp"
#include "engine/sys/files.hpp"
#include "notation/notation.hpp"
#include "replay/match_replay.hpp"
#include "support/catch.hpp"

#include <numeric>

using namespace coach;

namespace {

/// The file's owner is the weaker bot.
replay::SharedReplay duelOf(std::uint64_t seed) {
    bot::Duel duel{{bot::Contender{3}, bot::Contender{5}}};
    return replay::decode(duel.playGame(seed, [] { return true; }).value());
}

Review finished(const replay::SharedReplay& replay, int threads = 2) {
    Review review(replay, {}, threads);
    review.work();
    return review;
}

} // namespace

TEST_CASE("the chances of two players add up to one, and fall with danger, holes and a slow pace") {
    const Stance even{.pieces = 60, .attack = 20, .time = 40'000};
    CHECK(chancesOf(even, even) == 0.5);
    for (const Stance& worse : {Stance{.height = 17, .pieces = 60, .attack = 20, .time = 40'000},
                                Stance{.waiting = 9, .pieces = 60, .attack = 20, .time = 40'000},
                                Stance{.holes = 6, .pieces = 60, .attack = 20, .time = 40'000},
                                Stance{.pieces = 40, .attack = 20, .time = 40'000},
                                Stance{.pieces = 60, .attack = 10, .time = 40'000}}) {
        CHECK(chancesOf(worse, even) < 0.45);
        CHECK(chancesOf(worse, even) + chancesOf(even, worse) == Approx(1));
    }
}

TEST_CASE("the chances use nothing that happened later") {
    const replay::SharedReplay replay = duelOf(1);
    const Transcript own = transcriptOf(replay);
    Transcript other = transcriptOf(replay->match->rounds[0].sides[1]);
    const std::vector<Encounter> whole = encountersOf(own, &other);

    const std::size_t half = own.turns.size() / 2;
    const auto later = other.turns.begin() + whole[half].otherPieces;
    other.last = later->before;
    other.turns.erase(later, other.turns.end());
    const std::vector<Encounter> cut = encountersOf(own, &other);
    for (std::size_t turn = 0; turn <= half; ++turn) {
        CHECK(chancesOf(cut[turn].own, cut[turn].other) ==
              chancesOf(whole[turn].own, whole[turn].other));
    }
}

TEST_CASE(
    "a round that is played again with its own placements meets the same pieces and garbage") {
    const Transcript transcript = transcriptOf(duelOf(GENERATE(1, 2, 3)));
    const Future future = futureOf(transcript);
    REQUIRE(transcript.rowsRisen() > 0);
    Moment moment = momentOf(transcript, 0);
    for (std::size_t turn = 0; turn + 1 < transcript.turns.size(); ++turn) {
        const rules::Locked& lock = transcript.turns[turn].lock;
        moment = play(moment, {lock.piece, lock.spin}, future, transcript.last.rules()).after;
        const Moment real = momentOf(transcript, turn + 1);
        CAPTURE(turn);
        REQUIRE(moment.well == real.well);
        REQUIRE(moment.waiting == real.waiting);
        REQUIRE(moment.inPlay == real.inPlay);
    }
}

TEST_CASE("a lost round is reviewed alike on any number of threads, and its summary has the cause",
          "[slow]") {
    const replay::SharedReplay replay = duelOf(GENERATE(1, 2));
    const Review one = finished(replay, 1);
    const Review five = finished(replay, 5);
    REQUIRE(one.outcome() == rules::State::Lost);
    CHECK(one.accuracy() == five.accuracy());
    CHECK(summaryOf(one) == summaryOf(five));
    CHECK(std::ranges::equal(one.turningPoints(), five.turningPoints(), {}, &TurningPoint::piece,
                             &TurningPoint::piece));
    CHECK_THAT(summaryOf(one), ContainsSubstring("You were out-"));
    CHECK(one.chancesAt(static_cast<int>(one.turns().size()) - 1) < 0.25);
    for (const TurningPoint& point : one.turningPoints()) {
        CHECK(point.chancesLost() > 0);
    }
}

TEST_CASE("a spike, a surge, a combo and a clear under pressure are never faults") {
    const rules::Game game({.mode = rules::modes::leagueVersus});
    const rules::Piece high = rules::spawned(rules::PieceKind::O, 6);
    std::vector<Turn> turns(8, Turn{game, {.piece = high}});
    REQUIRE(payoffOf(turns, 0) == Payoff::None);

    SECTION("ten rows with the next three pieces") {
        turns[2].lock.attack = 4;
        turns[3].lock.attack = 6;
    }
    SECTION("a surge") {
        turns[0].lock.cleared.count = 1;
        turns[0].lock.surge = 4;
    }
    SECTION("a clear while garbage waits") {
        turns[0].lock.cleared.count = 1;
        turns[0].waiting = 3;
    }
    SECTION("the well of a long combo") {
        for (int combo = 0; combo < 6; ++combo) {
            turns[2 + combo].lock.cleared.count = 1;
            turns[2 + combo].lock.combo = combo;
        }
        // A combo that merely happened is no plan.
        CHECK(payoffOf(turns, 0) == Payoff::None);
        turns[2].before.replaceStack(
            notation::wellFromRows(std::vector<std::string_view>(6, "###....###"), 10));
    }
    CHECK(payoffOf(turns, 0) == Payoff::Setup);
}

TEST_CASE("a race has splits that add up to its time, counts a wait, and praises no clear") {
    replay::Recorder recorder = bot::botGame(rules::gameOf(rules::modes::sprint, 1));
    bot::Pilot pilot(4, 1);
    playAlone(recorder, pilot, 20);
    rules::Events events;
    recorder.letPass(9000, events);
    playAlone(recorder, pilot, 200);
    const Review review = finished(recorder.replay());
    const RaceAccount& race = review.race().value();
    CHECK(race.splits.size() == 4);
    CHECK(std::reduce(race.splits.begin(), race.splits.end()) == recorder.game().time());
    CHECK(race.lostToHesitation >= 9000);
    CHECK(race.needlessPieces == recorder.game().piecesLocked() - 100);
    CHECK(review.highlights().empty());
    CHECK_THAT(summaryOf(review), ContainsSubstring("Hesitation cost you most"));
}

TEST_CASE("other players' four-wide is not faulted, and their loss is explained near its end") {
    const engine::Path folder = SOURCE_FOLDER "/../shared/cases/faults";
    if (!std::filesystem::exists(folder)) {
        WARN("skipped: no outside cases");
        return;
    }
    CHECK(finished(replay::decode(engine::readFile(folder / "fourwide.nwr", 1)))
              .turningPoints()
              .empty());
    const Review loss = finished(replay::decode(engine::readFile(folder / "league-loss.nwr", 1)));
    REQUIRE(loss.costliestPoint() != nullptr);
    CHECK(loss.costliestPoint()->piece() >= 28);
}
