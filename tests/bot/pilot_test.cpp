#include "bot/levels.hpp"
#include "bot/selfplay.hpp"
#include "replay/rerun.hpp"
#include "rules/spec/rule_table.hpp"
#include "support/catch.hpp"

using namespace bot;

TEST_CASE("the bot's games verify, are labelled, and keep the level's pace") {
    const int level = GENERATE(1, 4);
    replay::Recorder recorder =
        botGame(rules::gameOf(GENERATE(rules::modes::classic, rules::modes::marathon), 3));
    Pilot pilot(level, 3);
    playAlone(recorder, pilot, 20);
    recorder.seal("");
    const replay::Result result = replay::verified(replay::decode(recorder.bytes())).result();
    CHECK(result.kind == replay::Kind::Bot);
    CHECK(result.pieces == 20);
    CHECK(result.time == Approx(20 * levelOf(level).pace).epsilon(0.1));
}

TEST_CASE("thinking in the smallest slices, a frame at a time, gives the very same game") {
    replay::Recorder whole = botGame(rules::gameOf(rules::modes::ultra, 5));
    Pilot first(4, 5);
    playAlone(whole, first, 25);

    replay::Recorder sliced = botGame(rules::gameOf(rules::modes::ultra, 5));
    Pilot second(4, 5);
    rules::Events events;
    for (rules::Time now = 0; sliced.game().piecesLocked() < 25; now += 7) {
        while (sliced.game().piecesLocked() < 25 &&
               second.step(sliced, now, events, Deadline::min())) {
        }
    }
    CHECK(sliced.bytes() == whole.bytes());
}

TEST_CASE("the bot plays for the goal: it wins a Sprint and a Dig with few pieces") {
    const auto [mode, most] = GENERATE(
        table<const rules::Mode*, int>({{rules::modes::sprint, 105}, {rules::modes::dig, 80}}));
    replay::Recorder recorder = botGame(rules::gameOf(mode, 2));
    Pilot pilot(5, 2);
    playAlone(recorder, pilot, most);
    CHECK(recorder.game().state() == rules::State::Won);
}

TEST_CASE("the bot copes with the highest gravity") {
    replay::Recorder recorder({.spec = {.mode = rules::modes::marathon, .start = {.level = 20}},
                               .handling = botHandling});
    Pilot pilot(5, 1);
    playAlone(recorder, pilot, 40);
    CHECK(recorder.game().lines() >= 8);
    CHECK_FALSE(recorder.game().isOver());
}

TEST_CASE("the bot follows a changed rule unaided") {
    const auto [key, value] = GENERATE(table<std::string, int>({{"entry_delay", 200},
                                                                {"clear_delay", 400},
                                                                {"width", 6},
                                                                {"rotation", 0},
                                                                {"hold", 0},
                                                                {"previews", 0}}));
    rules::GameSpec spec{rules::modes::marathon};
    rules::ruleNamed(key)->set(spec, value);
    rules::Timeline timeline(spec, botHandling);
    Pilot pilot(5, 1);
    for (rules::Events events; timeline.game().piecesLocked() < 30;) {
        REQUIRE(pilot.step(timeline, 1'000'000, events));
    }
    CAPTURE(key);
    CHECK(timeline.game().lines() >= 6);
}

TEST_CASE("under League the bot spins other pieces than the T") {
    replay::Recorder recorder = botGame(rules::gameOf(rules::modeNamed("league-zen"), 1));
    Pilot pilot(5, 1);
    playAlone(recorder, pilot, 80);
    CHECK(recorder.timeline().tally().otherSpins >= 3);
}

TEST_CASE("the bot presses no key more than it needs") {
    replay::Recorder recorder = botGame(
        rules::gameOf(rules::modeNamed(GENERATE("classic", "marathon", "league-sprint")), 2));
    Pilot pilot(5, 2);
    playAlone(recorder, pilot, 60);
    CAPTURE(recorder.game().mode().name);
    CHECK(recorder.game().piecesLocked() == 60);
    CHECK(recorder.timeline().tally().finesseFaults == 0);
}

TEST_CASE("the bot keeps its pace to the end of a timed game") {
    rules::GameSpec spec{rules::modes::ultra};
    spec.goal.time = 3500;
    replay::Recorder recorder = botGame(spec);
    Pilot pilot(4, 1);
    playAlone(recorder, pilot, 100);
    CHECK(recorder.game().ending() == rules::Ending::TimeUp);
    CHECK(recorder.game().piecesLocked() == 3);
}

TEST_CASE("a bot of any skill keeps the pace that it is given, up to six pieces a second") {
    const int level = GENERATE(1, 4);
    replay::Recorder recorder = botGame(rules::gameOf(rules::modes::zen, 1));
    Pilot pilot(level, 1, 167);
    playAlone(recorder, pilot, 60);
    CHECK(recorder.game().time() >= 59 * 167);
    CHECK(recorder.game().time() <= 61 * 167);
}

TEST_CASE("a blind bot chooses as if no garbage were waiting, and one that sees does not") {
    const auto choicesOf = [](bool isBlind, int waiting) {
        bot::Level level = bot::levelOf(5);
        level.isBlind = isBlind;
        bot::Searcher searcher(level, 1);
        std::vector<bot::Placement> choices;
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            rules::GameSpec spec = rules::gameOf(rules::modes::versus, seed);
            spec.start.handicap = 8;
            rules::Game game(spec);
            rules::Events unheard;
            game.receiveGarbage(waiting, unheard);
            searcher.lookAt(game);
            std::ranges::copy(searcher.think(bot::noDeadline).value(), std::back_inserter(choices));
        }
        return choices;
    };
    CHECK((choicesOf(true, 8) == choicesOf(false, 0)));
    CHECK((choicesOf(false, 8) != choicesOf(false, 0)));
}
