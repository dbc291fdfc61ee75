#include "notation/fumen.hpp"
#include "notation/notation.hpp"
#include "shell.hpp"
#include "support/catch.hpp"
#include "support/outside_cases.hpp"
#include "support/process.hpp"

#include <nlohmann/json.hpp>

#include <csignal>

using nlohmann::json;
using testing::Shell;

TEST_CASE_METHOD(Shell, "solve gives the published odds of the perfect clear opener") {
    const std::string board =
        GENERATE("###.....##/###....###/###...####/###....###", "v115@9gC8EeE8DeF8CeG8DeC8JeAgH");
    const json result = json::parse(
        console({"solve", "--board", board, "--queue", "I,*p4", "--rows", "4", "--json"}).output);
    CHECK(result["queues"] == 840);
    CHECK(result["solved"] == 711);
}

TEST_CASE_METHOD(Shell,
                 "solve shows the solution of one queue, whose fumen ends with an empty well") {
    const json result = json::parse(console({"solve", "--queue", "STLZOJITZOS", "--json"}).output);
    const notation::Fumen fumen = notation::fumenIn(result["fumen"].get<std::string>());
    REQUIRE(fumen.pages.size() == 10);
    CHECK(fumen.pages[5].well.stackHeight() > 0);
    CHECK(fumen.end.well.stackHeight() == 0);
    CHECK_THAT(console({"solve", "--queue", "STLZOJITZOS"}).output,
               ContainsSubstring("10. ") && ContainsSubstring(result["fumen"]));
}

TEST_CASE_METHOD(Shell, "solve names what is wrong with a question") {
    const auto [board, queue, rows, status, cause] =
        GENERATE(table<std::string, std::string, std::string, int, std::string>(
            {{"", "*p7,*p7", "4", 1, "ten million"},
             {"###", "I", "1", 1, "10 cells in row 1"},
             {"#........./#.........", "I", "1", 1, "2 rows high"},
             {"", "I", "9", 1, "at most 80"},
             {"#.........", "*p3", "1", 0, "9 empty cells"},
             {"", "*p3", "2", 0, "need 5 pieces"}}));
    const testing::Outcome outcome =
        console({"solve", "--board", board, "--queue", queue, "--rows", rows});
    CHECK(outcome.status == status);
    CHECK_THAT(outcome.errors, ContainsSubstring(cause));
}

TEST_CASE_METHOD(Shell, "solve counts as solution-finder does", "[slow]") {
    for (const std::string& line : testing::outsideCases("perfect-clears.jsonl")) {
        const json known = json::parse(line);
        std::vector<std::string> words{"solve",   "--json",       "--board", known["board"],
                                       "--queue", known["queue"], "--rows",  known["rows"].dump()};
        if (known["hold"] == false) {
            words.emplace_back("--no-hold");
        }
        if (known["soft_drop"] == false) {
            words.emplace_back("--no-soft-drop");
        }
        const json result = json::parse(console(words).output);
        CAPTURE(line);
        CHECK(result["queues"] == known["queues"]);
        CHECK(result["solved"] == known["solved"]);
    }
}

TEST_CASE("a long count stops on Ctrl+C", "[slow]") {
    testing::Process solver({{PROGRAM_FOLDER "/ninewell-console", "solve", "--queue", "*p7,*p4"}});
    REQUIRE(testing::eventually([&solver] { return !solver.errors().empty(); }));
    solver.signal(SIGINT);
    CHECK(solver.wait() == 1);
    CHECK_THAT(solver.errors(), ContainsSubstring("stopped after"));
}

TEST_CASE_METHOD(testing::Shell, "solve reads boards and patterns as solution-finder spells them") {
    const auto [board, queue, answer] = GENERATE(table<std::string, std::string, std::string>(
        {{"XXXX____XX/XXXX___XXX/XXXX__XXXX/XXXX___XXX", "*p4", "514 of 840"},
         {"# a comment\r\n4\r\nXXXX____XX\r\nXXXX___XXX # here too\r\nXXXX__XXXX\r\nXXXX___XXX\r\n",
          "'*p4' # all", "514 of 840"},
         {"XXXX____XXXXXX___XXXXXXX__XXXXXXXX___XXX", "[TIO],*p3\n[^TIO],*p3;T,*p3", " of 1,470"},
         {"2/######..../######....", "#Q=[O](T)O", "1 of 1"},
         {"######..../######....", "#Q=[O](T)O", "1 of 1"},
         {"v115@9gC8EeE8DeF8CeG8DeC8Je5FJ", "*p5", "1,542 of 2,520"}}));
    CAPTURE(board, queue);
    const testing::Outcome outcome = console({"solve", "--board", board, "--queue", queue});
    CHECK(outcome.errors.empty());
    CHECK_THAT(outcome.output, ContainsSubstring(answer));
}

TEST_CASE_METHOD(testing::Shell, "solve takes the queue from the board's fumen, or asks for one") {
    rules::Position position{notation::wellFromRows({"######....", "######...."}, 10),
                             rules::PieceKind::O};
    position.addToQueue(rules::PieceKind::O);
    CHECK_THAT(console({"solve", "--rows", "2", "--board", notation::fumenOf(position)}).output,
               ContainsSubstring("1 of 1"));
    CHECK_THAT(console({"solve", "--board", "######...."}).errors,
               ContainsSubstring("--queue is required"));
    CHECK_THAT(console({"solve", "--queue", "T;IO"}).errors,
               ContainsSubstring("not all of one length"));
}

TEST_CASE_METHOD(Shell,
                 "solve lists the failures, and solutions that add up to the queues solved") {
    const json result = json::parse(
        console({"solve", "--board", "###.....##/###....###/###...####/###....###", "--queue",
                 "I,*p4", "--failures", "--solutions", "--json", "--threads", GENERATE("1", "3")})
            .output);
    CHECK(result["failures"].size() == 840 - 711);
    int added = 0;
    int last = 840;
    for (const json& solution : result["solutions"]) {
        CHECK(solution["adds"] <= std::min<int>(last, solution["covers"]));
        last = solution["adds"];
        added += last;
        CHECK(notation::fumenIn(solution["fumen"].get<std::string>()).end.well.stackHeight() == 0);
    }
    CHECK(added == 711);
    const json& best = result["solutions"][0];
    CHECK(json::parse(
              console({"cover", best["fumen"], "--queue", "I,*p4", "--json"}).output)["built"] ==
          best["covers"]);
}

TEST_CASE_METHOD(Shell, "cover counts the orders that build a setup") {
    const auto built = [this](std::vector<std::string> words) {
        words.insert(words.begin(), {"cover", "--json"});
        return json::parse(console(words).output)["built"].get<int>();
    };
    // The I lies on the O, and the L lies apart.
    const std::string setup = "IIII....../OO.......L/OO.....LLL";
    CHECK(built({setup, "--queue", "[IOL]p3", "--no-hold"}) == 3);
    CHECK(built({setup, "--queue", "[IOL]p3"}) == 6);
    CHECK(built({setup, "--queue", "[IOJ]p3"}) == 0);
    CHECK(built({setup, "--queue", "[IOJ]p3", "--mirror"}) == 6);
    const testing::Outcome wrong = console({"cover", setup, "TTT.......", "--queue", "*"});
    CHECK(wrong.status == 1);
    CHECK_THAT(wrong.errors, ContainsSubstring("setup 2") && ContainsSubstring("fours"));
}

TEST_CASE_METHOD(Shell, "analyse gives the best placements, with the hold where that is better") {
    const json result = json::parse(console({"analyse", "--board", "###....###", "--queue", "S",
                                             "--hold", "I", "--lines", "4", "--json"})
                                        .output);
    REQUIRE(result["candidates"].size() == 4);
    const json& best = result["candidates"][0];
    CHECK(best["kind"] == "I");
    CHECK(best["held"] == true);
    CHECK(best["loss"] == 0);
    CHECK(best["line"][0]["cells"] == best["cells"]);
    CHECK_THAT(best["reason"].get<std::string>(), StartsWith("Perfect clear"));
    CHECK(result["candidates"][1]["loss"] > 0);
    CHECK(console({"analyse", "--board", "##....###", "--queue", "IT", "--rules", "classic"})
              .status == 0);
    CHECK_THAT(console({"analyse", "--queue", "*p2"}).errors, ContainsSubstring("no pattern"));
}
