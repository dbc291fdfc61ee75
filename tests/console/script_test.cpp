#include "console/commands/reports.hpp"
#include "console/script/script.hpp"
#include "console/script/script_runner.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "support/catch.hpp"
#include "support/outside_cases.hpp"
#include "support/random_input.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <set>

using namespace console;
using nlohmann::json;

namespace {

std::vector<json> shownBy(std::string_view script) {
    std::vector<json> shown;
    runScript(script,
              [&](const rules::Game& game) { shown.push_back(json::parse(gameAsJson(game))); });
    return shown;
}

} // namespace

TEST_CASE("show gives the whole state as JSON") {
    json shown = shownBy("new classic\nboard LL......./########./########.\n"
                         "queue ITO\npiece I east 8,5 8,3 8,4 8,2\n"
                         "wait 1200\ntap hard\nshow")
                     .at(0);
    std::vector<std::string> board(18, ".........");
    board.insert(board.end(), {"........I", "LL......I"});
    CHECK(shown["board"] == board);
    shown.erase("board");
    CHECK(shown == json::parse(R"({"mode": "classic", "state": "playing", "time_ms": 1200,
        "score": 615, "level": 1, "lines": 2, "pieces": 1, "hold": null, "next": "O",
        "piece": {"kind": "T", "facing": "north", "cells": [[3,18], [4,18], [5,18], [4,19]]},
        "last_lock": {"lines": 2, "spin": "none", "back_to_back": false, "combo": 0,
                      "perfect": false, "attack": 1}})"));
}

TEST_CASE("a long queue is dealt in order, also when pieces lock by themselves") {
    const json shown = shownBy("new classic\nqueue IIIIS Z\nwait 70000\nshow").at(0);
    CHECK(shown["pieces"] == 4);
    CHECK(shown["piece"]["kind"] == "S");
    CHECK(shown["next"] == "Z");
}

TEST_CASE("a setting applies to the games that follow") {
    const std::string slide = "queue O\npress left\nwait 10\nshow\n";
    const auto shown = shownBy("new classic\nset handling.das 10\nset handling.arr 0\n" + slide +
                               "new classic\n" + slide);
    CHECK(shown.at(0)["piece"]["cells"][0][0] == 3);
    CHECK(shown.at(1)["piece"]["cells"][0][0] == 0);
}

TEST_CASE("a lost game has no piece, and its time stands still") {
    const auto shown = shownBy("new classic 7\nwait 86000000\nshow\ntap hard\nwait 1000\nshow");
    CHECK(shown.at(0)["state"] == "lost");
    CHECK(shown.at(0)["piece"].is_null());
    CHECK(shown.at(0) == shown.at(1));
}

TEST_CASE("a script may be typed and saved in any usual way") {
    CHECK(shownBy("\uFEFF// Drop one.\r\n\r\n  NEW\tClassic  1 // the default\rBoard ##....... / "
                  "#########\r\nTap HARD\nshow") ==
          shownBy("new classic\nboard ##......./#########\ntap hard\nshow\n"));
}

TEST_CASE("a wrong line is reported with its number, before anything runs") {
    const auto [line, message] = GENERATE(table<std::string, std::string>({
        {"jump", "expected a command (new, set,"},
        {"new chess", "expected a mode (classic"},
        {"new classic -1", "expected a seed"},
        {"tap",
         "expected an action (left, right, soft, hard, cw, ccw, half or hold), found the end"},
        {"tap left// no space", "expected an action"},
        {"show all", R"(expected the end of the line, found "all")"},
        {"wait -5", "expected a whole number of milliseconds"},
        {"wait 1.5", "expected a whole number of milliseconds"},
        {"wait 86400000", "the waits add up to over 24 hours"},
        {"wait 99999999999999999999", "the waits add up to over 24 hours"},
        {"set sound.music 5", "expected a setting (handling.das"},
        {"set handling.das 501", R"(handling.das is "501"; expected a time from 0 to 500 ms)"},
        {"board ##########", "expected 9 cells in row 1"},
        {"board ........./....y....",
         "expected only '.' or '_', '#' or 'X', and piece letters in row 2"},
        {"queue TX", "expected piece letters"},
        {"piece T up 0,0", "expected a facing"},
        {"piece O north 0,0 1,0 0,1 9,1", "expected a cell from 0,0 to 8,39"},
        {"piece T north 0,0 1,0 0,1 1,1", "expected cells in the shape of"},
    }));
    const auto mustNotRun = [](const rules::Game&) { FAIL("the script ran"); };
    CHECK_THROWS_WITH(runScript("new classic\nshow\n\nwait 1\n" + line, mustNotRun),
                      StartsWith("line 5: " + message));
}

TEST_CASE("a script needs a game, and a piece needs room") {
    CHECK_THROWS_WITH(shownBy("show"), StartsWith("line 1: expected \"new MODE\""));
    CHECK_THROWS_WITH(shownBy("new classic\nboard #........\npiece O north 0,0 1,0 0,1 1,1"),
                      StartsWith("line 3: expected free cells"));
}

TEST_CASE("a mangled script runs or names a line") {
    const std::string sample =
        "set handling.arr 0\nnew classic 3\nboard ###...###/####.####\nqueue TIO\n"
        "piece T south 3,9 4,9 5,9 4,8\npress left\nwait 300\ntap hard\nshow\n";
    rules::Random random(1);
    int ran = 0;
    for (int round = 0; round < 3000; ++round) {
        try {
            runScript(testing::mangled(sample, random), [&ran](const rules::Game& game) {
                REQUIRE(game.well().fits(game.lastPiece()) == !game.isOver());
                REQUIRE_THAT(gameAsText(game), EndsWith("+---------+\n"));
                ++ran;
            });
        } catch (const script::Error& error) {
            REQUIRE_THAT(error.what(), StartsWith("line "));
        }
    }
    CHECK(ran > 50);
}

TEST_CASE("a modern game shows its hold, five previews and its spin") {
    const json shown = shownBy("new marathon\nqueue JTIOLSZJ\ntap hold\n"
                               "board ####....../###...####/####.#####\n"
                               "piece T east 4,2 4,1 4,0 5,1\ntap cw\ntap hard\nshow")
                           .at(0);
    CHECK(shown["hold"] == "J");
    CHECK(shown["next"] == "OLSZJ");
    CHECK(shown["score"] == 1200);
    CHECK(shown["last_lock"] == json::parse(R"({"lines": 2, "spin": "full", "back_to_back": false,
        "combo": 0, "perfect": false, "attack": 4})"));
}

TEST_CASE("turns agree with outside engines, where a file of their answers is at hand") {
    for (const std::string& line : testing::outsideCases("srs.jsonl")) {
        CAPTURE(line);
        const json given = json::parse(line);
        std::string cells;
        for (const json& cell : given["cells"]) {
            cells += fmt::format(" {},{}", cell[0].get<int>(), cell[1].get<int>());
        }
        const json piece =
            shownBy(fmt::format("new marathon\nboard {}\npiece {} {}{}\ntap {}\nshow",
                                fmt::join(given["board"].get<std::vector<std::string>>(), "/"),
                                given["piece"].get<std::string>(),
                                given["facing"].get<std::string>(), cells,
                                given["turn"].get<std::string>()))
                .at(0)["piece"];
        CHECK(piece["facing"] == given["expect_facing"]);
        CHECK(piece["cells"].get<std::set<json>>() == given["expect_cells"].get<std::set<json>>());
    }
}

TEST_CASE("a no-break space is a space, and a character that cannot be seen is named") {
    CHECK(shownBy("new\u00A0zen\u202F7\ntap\u00A0hard\nshow") ==
          shownBy("new zen 7\ntap hard\nshow"));
    CHECK_THROWS_WITH(shownBy("new zen\ntap hard\u200B"), ContainsSubstring("hard<U+200B>"));
}

TEST_CASE("a rule set and changed rules hold for the games that follow, with their mode's goal") {
    const std::vector<json> shown =
        shownBy("new sprint\nrules League\nshow\nrule width 6\nrule hold off\nrule lines 1\nnew "
                "sprint\nshow\nboard #....#\nqueue IT\ntap hold\ntap hard\nshow");
    CHECK(shown.at(0)["board"][0] == "..........");
    CHECK(shown.at(1)["next"] == "JILST");
    CHECK(shown.at(2)["state"] == "won");
}

TEST_CASE("a wrong rule names its line and what it takes") {
    const auto [script, message] = GENERATE(table<std::string, std::string>(
        {{"rules tgm", "line 1: expected a rule set (classic, modern, league, retro or master)"},
         {"rule colour red", "line 1: expected a rule that"},
         {"rule width 3", "expected a whole number from 4 to 12"},
         {"rule spins all", "expected none, t-corners or all-mini"},
         {"rule hold", "expected true or false"},
         {"rule start_level 9\nnew classic", "line 2: this game would have a starting level"}}));
    CHECK_THROWS_WITH(shownBy(script), ContainsSubstring(message));
}

TEST_CASE("position takes the stack, the hold and the queue of a fumen's page") {
    const std::vector<json> shown = shownBy("new zen\nposition 2 v115@vhCxOJTtBvrB\nshow\n"
                                            "position end v115@vhCxOJTtBvrB\nshow");
    CHECK(shown.at(0)["board"][19] == "IIII......");
    CHECK(shown.at(0)["piece"]["kind"] == "O");
    CHECK(shown.at(1)["board"][19] != "IIII......");
    CHECK_THROWS_WITH(shownBy("new zen\nposition 4 v115@vhCxOJTtBvrB"),
                      ContainsSubstring("line 2"));
}

TEST_CASE("frames lets frames pass, where the rules count them") {
    CHECK(shownBy("new retro\nframes 601\nshow").at(0)["frame"] == 601);
    CHECK(shownBy("new master\nshow").at(0)["grade"] == "9");
    CHECK_THROWS_WITH(shownBy("new zen\nframes 1"), ContainsSubstring("line 2"));
}

TEST_CASE("a stack that covers the spawn stays in Zen, and the piece enters above it") {
    const std::string tower =
        fmt::to_string(fmt::join(std::vector<std::string>(22, "######...."), "/"));
    const json shown = shownBy("new zen\nboard " + tower + "\nqueue O\nshow").at(0);
    CHECK(shown["board"][0] == "######....");
    CHECK(shown["piece"]["cells"][0][1] == 22);
}
