#include "console/shell.hpp"
#include "notation/fumen.hpp"
#include "notation/notation.hpp"
#include "support/catch.hpp"
#include "support/recordings.hpp"

#include <nlohmann/json.hpp>
#include <sys/stat.h>

using nlohmann::json;
using testing::Outcome;
using testing::Shell;

TEST_CASE_METHOD(Shell, "a recorded script verifies with the state that it showed") {
    const std::string file = home / "game.nwr";
    const auto [wait, finished] =
        GENERATE(table<std::string, bool>({{"1234", false}, {"900000", true}}));
    const json shown = json::parse(
        console({"run", "-", "--json", "--record", file},
                "set handling.arr 0\nnew marathon 5\npress left\nwait 200\ntap hard\nwait " + wait +
                    "\nshow")
            .output);
    const Outcome outcome = console({"verify", file, "--json"});
    const json verdict = json::parse(outcome.output);
    CHECK(outcome.status == 0);
    CHECK(verdict["valid"] == true);
    CHECK(verdict["finished"] == finished);
    for (const char* field : {"mode", "score", "lines", "pieces", "time_ms"}) {
        CHECK(verdict[field] == shown[field]);
    }
}

TEST_CASE_METHOD(Shell, "a script that sets up a position, or has two games, is not recorded") {
    const std::string line =
        GENERATE("board .........", "queue T", "piece O north 0,0 1,0 0,1 1,1", "new zen");
    const Outcome outcome =
        console({"run", "-", "--record", home / "game.nwr"}, "new classic\nshow\n" + line);
    CHECK(outcome.status == 1);
    CHECK(outcome.output.empty());
    CHECK_THAT(outcome.errors, ContainsSubstring("line 3") && ContainsSubstring("--record"));
    CHECK(std::filesystem::is_empty(home.path()));
}

TEST_CASE_METHOD(Shell, "verify gives a line for each file, and exits 1 if any is not valid") {
    const Outcome outcome = console({"verify", home.write("good", testing::tidyGame({}, 2).bytes()),
                                     home.write("bad\x1B", "text"), "/dev/zero", home / "missing"});
    CHECK(outcome.status == 1);
    CHECK(std::ranges::count(outcome.output, '\n') == 4);
    CHECK_THAT(outcome.output,
               ContainsSubstring("good: valid, not finished; classic game, 30 points") &&
                   !ContainsSubstring("\x1B"));
    CHECK_THAT(outcome.errors, ContainsSubstring("not a Ninewell replay") &&
                                   ContainsSubstring("larger than 16 MiB") &&
                                   ContainsSubstring("No such file"));
    CHECK(console({"watch", home / "missing"}).status == 1);
}

TEST_CASE_METHOD(Shell, "the history keeps names as text in JSON, in CSV and on the terminal") {
    replay::Recorder game = testing::tidyGame({}, 2);
    game.seal("=A1,\"\x1B");
    home.write("replays/game.nwr", game.bytes());
    const json listed = json::parse(console({"history", "--json"}).output)["games"].at(0);
    CHECK(listed["name"] == "=A1,\"\uFFFD");
    CHECK(listed["outcome"] == "abandoned");
    CHECK_THAT(console({"history", "--csv"}).output,
               ContainsSubstring(",classic,game,abandoned,\"'=A1,\"\"\uFFFD\",30,0,2,"));
    CHECK_THAT(console({"history"}).output,
               ContainsSubstring("1 game, 0 lines, 2 pieces") && !ContainsSubstring("\x1B"));
}

TEST_CASE_METHOD(testing::Shell, "restore puts a ranked game's score back, once") {
    replay::Recorder game = testing::tidyGame({}, 3);
    home.write("replays/abandoned.nwr", game.bytes());
    rules::Events events;
    game.make(rules::Resign{}, events);
    game.seal("Bo");
    home.write("replays/lost.nwr", game.bytes());

    CHECK(console({"restore", "lost.nwr"}).status == 0);
    const testing::Outcome again = console({"restore", home / "replays/lost.nwr", "--json"});
    const nlohmann::json scores = nlohmann::json::parse(again.output)["scores"];
    REQUIRE(scores.size() == 1);
    CHECK(scores[0]["name"] == "Bo");
    CHECK(scores[0]["verified"] == true);
    CHECK_THAT(console({"restore", "abandoned.nwr"}).errors,
               ContainsSubstring("not a ranked game"));
    CHECK_THAT(console({"restore", "other.nwr"}).errors, ContainsSubstring("not in the history"));
}

TEST_CASE_METHOD(testing::Shell,
                 "each page of a game's fumen has the hold and the queue of its moment") {
    const engine::Path file = home / "a.nwr";
    const std::string script =
        "new zen 3\ntap hold\ntap hard\nwait 99\ntap hold\ntap hard\nwait 99\nshow\ntap hard";
    const auto shown =
        nlohmann::json::parse(console({"run", "-", "--json", "--record", file}, script).output);
    const notation::FumenPage page = notation::fumenIn(console({"fumen", file}).output).pages.at(2);
    CHECK(std::string{notation::letterOf(page.hold.value())} == shown["hold"].get<std::string>());
    CHECK(notation::lettersOf(page.queue) ==
          shown["piece"]["kind"].get<std::string>() + shown["next"].get<std::string>());
}

TEST_CASE_METHOD(testing::Shell, "a replay whose name is not UTF-8 gets its score back, proved") {
    engine::createFolders(home / "replays");
    const engine::Path file = home / "replays" / GENERATE("caf\xE9.nwr", " a\x01.nwr");
    REQUIRE(console({"run", "-", "--record", file}, "new classic\ntap hard\nwait 900000").status ==
            0);
    for (int time = 0; time < 2; ++time) {
        CHECK(console({"restore", file}).status == 0);
    }
    const auto scores = nlohmann::json::parse(console({"scores", "--json"}).output)["scores"];
    REQUIRE(scores.size() == 1);
    CHECK(scores[0]["verified"] == true);
}

TEST_CASE_METHOD(testing::Shell, "a recording goes into a named pipe, which stays one") {
    const engine::Path pipe = home / "pipe";
    REQUIRE(::mkfifo(pipe.c_str(), 0600) == 0);
    testing::Process reader({{"cat", pipe}});
    CHECK(console({"run", "-", "--record", pipe}, "new classic\ntap hard").status == 0);
    reader.wait();
    CHECK(reader.output().starts_with("NINEWELL"));
    CHECK(std::filesystem::is_fifo(pipe));
}

TEST_CASE_METHOD(testing::Shell,
                 "a recording that cannot be made is refused before its work is done") {
    const engine::Path file = home / "a.nwr";
    const testing::Outcome endless =
        console({"run", "-", "--record", file},
                "rule gravity 20g\nrule lock_delay 0\nrule undo false\nnew zen\nwait 86400000");
    CHECK_THAT(endless.errors,
               ContainsSubstring("line 5: the game is longer than a replay can hold"));
    for (const auto& [target, cause] :
         {std::pair(file, "longer than a replay can hold"),
          std::pair(home / "no/a.nwr", "its folder does not exist")}) {
        const testing::Outcome bot =
            console({"selfplay", "zen", "--level", "1", "--pieces", "40000", "--record", target});
        CHECK_THAT(bot.errors, ContainsSubstring(cause));
        CHECK(bot.output.empty());
    }
    CHECK_FALSE(std::filesystem::exists(file));
}
