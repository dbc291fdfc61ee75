#include "console/shell.hpp"
#include "support/catch.hpp"
#include "support/foreign_games.hpp"

#include <nlohmann/json.hpp>

using nlohmann::json;
using namespace testing;

TEST_CASE_METHOD(Shell, "an import is stored once, verifies, and is never ranked") {
    const std::string file = home.write("in/any name", tetrioMatch(1, 2, 20));
    const json first = json::parse(console({"import", file, "--me", "AL", "--json"}).output);
    CHECK(first["from"] == "tetrio");
    CHECK(first["added"] == true);
    CHECK(first["rounds"][1][1]["name"] == "Al");
    CHECK(first["rounds"][1][1]["pieces"] == 20);
    CHECK(json::parse(console({"import", file, "--json"}).output)["added"] == false);
    CHECK(home.read("in/any name") == tetrioMatch(1, 2, 20));

    const json verdict = json::parse(console({"verify", first["file"], "--json"}).output);
    CHECK(verdict["kind"] == "imported");
    CHECK(verdict["state"] == "won");

    CHECK(console({"import", home.write("in/sprint", tetrioSprint(1))}).status == 0);
    CHECK(json::parse(console({"history", "--json"}).output)["games"].size() == 2);
    CHECK(json::parse(console({"scores", "--json"}).output)["scores"].empty());
}

TEST_CASE_METHOD(Shell, "a wrong guess of the player is put right by importing again") {
    const std::string file = home.write("in/a.ttrm", tetrioMatch(1, 1, 5));
    CHECK_THAT(console({"import", file}).errors, ContainsSubstring("of Bo and Al, the first"));
    CHECK_THAT(console({"import", file, "--me", "Cy"}).errors, ContainsSubstring("not of \"Cy\""));
    CHECK(json::parse(console({"import", file, "--me", "Al", "--json"}).output)["added"] == false);
    const json games = json::parse(console({"history", "--json"}).output)["games"];
    REQUIRE(games.size() == 1);
    CHECK(games[0]["outcome"] == "won");
}

TEST_CASE_METHOD(Shell,
                 "a folder gives a line for each replay in it, and a refusal stops no other") {
    home.write("in/notes.txt", "milk");
    home.write("in/broken.ttr", "{");
    home.write("in/deeper/code", jstrisCodeOf(jstrisGame()));
    const Outcome outcome = console({"import", home / "in", "-"}, jstrisGame());
    CHECK(outcome.status == 1);
    CHECK(std::ranges::count(outcome.output, '\n') == 3);
    CHECK_THAT(outcome.output, ContainsSubstring("broken.ttr: refused") &&
                                   ContainsSubstring("added as") &&
                                   ContainsSubstring("there already"));
}

TEST_CASE_METHOD(Shell, "review and fumen take another game's file, and store nothing") {
    ScratchFolder downloads;
    const std::string file = downloads.write("a.ttrm", tetrioMatch(1, 2, 6));
    const Outcome review = console({"review", file, "--player", "al", "--round", "2", "--json"});
    CHECK(json::parse(review.output)["pieces"] == 6);
    CHECK(console({"fumen", file, "--player", "Al"}).output !=
          console({"fumen", file, "--player", "Bo"}).output);
    CHECK_THAT(console({"fumen", file, "--player", "Cy"}).errors,
               ContainsSubstring("its players are Bo, Al"));
    CHECK(std::filesystem::is_empty(home.path()));
}

TEST_CASE_METHOD(Shell, "a name in an imported match stays text") {
    std::string text = tetrioMatch(1, 1, 5);
    text.replace(text.rfind("\"Bo\""), 4, R"("\u001b[2J=1")");
    const std::string file = home.write("in/a.ttrm", text);
    const Outcome guess = console({"import", file});
    const Outcome told = console({"import", file, "--me", "Al"});
    const std::string all = guess.errors + told.output + console({"history"}).output +
                            console({"history", "--csv"}).output;
    CHECK_THAT(all, ContainsSubstring("[2J=1") && !ContainsSubstring("\x1b"));
}

TEST_CASE_METHOD(Shell, "the report compares the last matches, and names what to practise") {
    CHECK(json::parse(console({"report", "--json"}).output)["practise"].is_null());
    home.write("in/a.ttrm", tetrioMatch(1, 2, 40));
    home.write("in/b.ttrm", tetrioMatch(5, 1, 40));
    REQUIRE(console({"import", home / "in", "--me", "Al"}).status == 0);
    const json report = json::parse(console({"report", "--json"}).output);
    CHECK(report["matches"] == 2);
    // Bo only drops each piece, which is quicker.
    CHECK(report["skills"]["speed"]["opponents"] > report["skills"]["speed"]["you"]);
    CHECK(report["practise"] == "speed");
    CHECK(json::parse(console({"report", "--last", "1", "--json"}).output)["matches"] == 1);
}

TEST_CASE_METHOD(
    Shell,
    "a review has chances only in a match of two, and a race's splits stand beside the best") {
    const json match =
        json::parse(console({"review", home.write("m", tetrioMatch(1, 1, 9)), "--json"}).output);
    CHECK(match["moves"].size() == match["pieces"]);
    CHECK(match["moves"].back()["chances"] < 0.5);

    REQUIRE(console({"import", home.write("a", tetrioSprint(1))}).status == 0);
    const json race =
        json::parse(console({"review", home.write("b", tetrioSprint(2)), "--json"}).output);
    CHECK(race["moves"][0]["chances"].is_null());
    CHECK(race["race"]["best_splits_ms"].size() == 4);
    CHECK(race["race"]["best_splits_ms"] != race["race"]["splits_ms"]);
}
