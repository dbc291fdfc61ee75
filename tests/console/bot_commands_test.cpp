#include "shell.hpp"
#include "support/catch.hpp"

#include <nlohmann/json.hpp>

#include <csignal>

using nlohmann::json;
using testing::Shell;

TEST_CASE_METHOD(Shell, "selfplay gives the same game twice, which verifies and can be reviewed") {
    const std::string file = home / "bot.nwr";
    const std::vector<std::string> words{"selfplay", "classic", "--level",  "1",  "--pieces", "80",
                                         "--seed",   "9",       "--record", file, "--json"};
    const std::string output = console(words).output;
    CHECK(console(words).output == output);
    const json verdict = json::parse(console({"verify", file, "--json"}).output);
    CHECK(verdict["kind"] == "bot");
    CHECK(verdict["score"] == json::parse(output)["score"]);
    const json point =
        json::parse(console({"review", file, "--json"}).output)["turning_points"].at(0);
    CHECK_THAT(console({"review", file}).output,
               ContainsSubstring(point["reason"]) && ContainsSubstring("@"));
    CHECK(console({"selfplay", "zen", "--level", "9"}).status == 2);
}

TEST_CASE_METHOD(Shell, "a review says why a game without a placement is not judged") {
    const std::string file = home / "empty.nwr";
    REQUIRE(console({"run", home.write("empty.txt", "new marathon\nwait 100\n"), "--record", file})
                .status == 0);
    const std::string reason =
        json::parse(console({"review", file, "--json"}).output)["not_judged"];
    CHECK(reason == "It has no placement to judge.");
    CHECK_THAT(console({"review", file}).output, ContainsSubstring(reason));
}

TEST_CASE_METHOD(Shell, "perft counts, and says what is wrong with a queue") {
    CHECK(json::parse(console({"perft", "iol", "--json"}).output)["nodes"] == 5266);
    const testing::Outcome wrong = console({"perft", "IX"});
    CHECK(wrong.status == 1);
    CHECK_THAT(wrong.errors, ContainsSubstring("piece letters"));
}

TEST_CASE("a long run shows its progress, and stops on Ctrl+C", "[slow]") {
    const std::string program = PROGRAM_FOLDER "/ninewell-console";
    const bool counts = GENERATE(true, false);
    testing::Process process(
        {counts ? std::vector<std::string>{program, "perft", "TTTTTTTTT"}
                : std::vector<std::string>{program, "selfplay", "zen", "--pieces", "1000000"}});
    REQUIRE(testing::eventually([&] { return process.errors().find('%') != std::string::npos; }));
    process.signal(SIGINT);
    CHECK(process.wait() == 1);
    CHECK_THAT(process.errors(), ContainsSubstring("stopped"));
    CHECK(process.output().empty() == counts);
}

TEST_CASE_METHOD(Shell, "tbp refuses a line over 1 MiB, and goes on") {
    const testing::Outcome outcome =
        console({"tbp"}, std::string((1 << 20) + 1, ' ') + "\n\r\n{\"type\":\"rules\"}\r\n");
    CHECK_THAT(outcome.errors, ContainsSubstring("line 1") && ContainsSubstring("1 MiB") &&
                                   !ContainsSubstring("line 2"));
    CHECK_THAT(outcome.output, ContainsSubstring("\"info\"") && ContainsSubstring("\"ready\""));
}

TEST_CASE_METHOD(Shell, "a script takes a fumen, and a wrong one names its line") {
    CHECK(json::parse(
              console({"run", "-", "--json"}, "new zen\nfumen v115@bhI8KeAgH // a floor\nshow")
                  .output)["board"][19] == "#########.");
    CHECK_THAT(console({"run", "-"}, "new zen\nfumen v115@bh").errors,
               ContainsSubstring("line 2") && ContainsSubstring("cut short"));
    CHECK_THAT(console({"run", "-"}, "new classic\nfumen v115@vhAAgH").errors,
               ContainsSubstring("10 columns"));
    CHECK_THAT(console({"play", "zen", "--fumen", "what"}).errors, ContainsSubstring("v115@"));
    CHECK(console({"play", "sprint", "--fumen", "v115@vhAAgH"}).status == 2);
}

TEST_CASE_METHOD(Shell, "a duel reports wins, also against a bot that speaks the protocol",
                 "[slow]") {
    const std::string outsider = "tbp:'" PROGRAM_FOLDER "/ninewell-console' tbp --level 4";
    const json result =
        json::parse(console({"duel", "1", outsider, "--games", "1", "--json"}).output);
    CHECK(result["wins"] == json{0, 1});
    CHECK(result["forfeits"] == 0);
    CHECK(console({"duel", "1", "ten"}).status == 2);
}

TEST_CASE_METHOD(Shell, "a match verifies with its winner, and any of its rounds can be reviewed") {
    const std::string file = SOURCE_FOLDER "/tests/replay/samples/version-1-versus.nwr";
    CHECK(json::parse(console({"verify", file, "--json"}).output)["match"]["wins"] == json{2, 0});
    CHECK(console({"review", file, "--round", "1"}).status == 0);
    CHECK_THAT(console({"review", file, "--round", "3"}).errors, ContainsSubstring("no round 3"));
}
