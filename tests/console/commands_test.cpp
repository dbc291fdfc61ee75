#include "console/shell.hpp"
#include "support/catch.hpp"

#include <nlohmann/json.hpp>

using nlohmann::json;
using testing::Outcome;

using testing::Shell;

TEST_CASE_METHOD(Shell, "every command has help, and the program a version") {
    CHECK_THAT(console({"--version"}).output, Matches(R"(ninewell-console \d+\.\d+\.\d+\n)"));
    const std::string command =
        GENERATE("play", "run", "config", "scores", "verify", "watch", "history", "restore",
                 "review", "selfplay", "duel", "perft", "solve", "tbp");
    const Outcome help = console({command, "--help"});
    CHECK(help.status == 0);
    CHECK_THAT(help.output, ContainsSubstring("ninewell-console " + command + " [OPTIONS]"));
}

TEST_CASE_METHOD(Shell, "wrong usage exits 2") {
    using Words = std::vector<std::string>;
    const Outcome outcome = console(GENERATE(Words{"dance"}, Words{"run"}, Words{"play", "chess"},
                                             Words{"play", "classic", "--seed", "-1"},
                                             Words{"config", "set", "sound.music"}));
    CHECK(outcome.status == 2);
    CHECK(outcome.output.empty());
    CHECK_THAT(outcome.errors, ContainsSubstring("--help"));
}

TEST_CASE_METHOD(Shell, "a script runs from standard input and touches no config.xml") {
    const Outcome outcome = console({"run", "-"}, "new classic\nqueue T\nboard II.......\nshow\n");
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.output, StartsWith("|....@....|  classic, playing\n|...@@@...|") &&
                                   EndsWith("|II.......|\n+---------+\n"));
    CHECK(std::filesystem::is_empty(home.path()));
}

TEST_CASE_METHOD(Shell, "a script that is wrong, missing or endless exits 1 with the cause") {
    home.write("wrong", "new classic\nfly\n");
    const auto [file, cause] =
        GENERATE(table<std::string, std::string>({{"wrong", "wrong: line 2: expected"},
                                                  {"missing", "No such file"},
                                                  {"/dev/zero", "16 MiB"}}));
    const Outcome outcome = console({"run", home / file, "--json"});
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.errors, ContainsSubstring(cause));
}

TEST_CASE_METHOD(Shell, "config sets and prints settings, each in its own JSON type") {
    CHECK(console({"config", "set", "Sound.Music", "40%"}).status == 0);
    CHECK(console({"config", "set", "video.ghost", "off"}).status == 0);
    const json printed = json::parse(console({"config", "--json"}).output);
    CHECK(printed["path"] == (home / "config.xml").string());
    CHECK(printed["settings"]["sound.music"] == 40);
    CHECK(printed["settings"]["video.ghost"] == false);
    CHECK(printed["settings"]["sound.track"] == "rotate");
}

TEST_CASE_METHOD(Shell, "config set refuses a wrong key or value") {
    const auto [key, value, cause] = GENERATE(
        table<std::string, std::string, std::string>({{"sound.musik", "5", "no setting"},
                                                      {"sound.music", "-5", "0 to 100"},
                                                      {"sound.music", "loud", "0 to 100"}}));
    const Outcome outcome = console({"config", "set", key, value});
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.errors, ContainsSubstring(cause));
    CHECK(std::filesystem::is_empty(home.path()));
}

TEST_CASE_METHOD(Shell, "scores are printed best first, with names that stay text") {
    home.write("config.xml", "<ninewell><scores><score name='a&#10;\u009B\"' points='5'/><oops/>"
                             "<score name='ф' points='1.200' lines='3' time_ms='9' "
                             "date='2026-01-02'/></scores></ninewell>");
    const Outcome outcome = console({"scores", "--json"});
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.errors, ContainsSubstring("config.xml:1: unknown setting"));
    CHECK(json::parse(outcome.output) == json::parse(R"({"scores": [
        {"mode": "classic", "name": "ф", "points": 1200, "lines": 3, "time_ms": 9, "date": "2026-01-02", "verified": false},
        {"mode": "classic", "name": "a\n\u009B\"", "points": 5, "lines": null, "time_ms": null, "date": null, "verified": false}]})"));
    CHECK_THAT(console({"scores"}).output,
               ContainsSubstring("1,200") && ContainsSubstring("2. a\uFFFD\uFFFD\""));
}

TEST_CASE_METHOD(Shell, "an unreadable config.xml exits 1 and stays as it is") {
    using Words = std::vector<std::string>;
    home.write("config.xml", "<ninewell>\n<sound>\n</ninewell>");
    const Outcome outcome = console(
        GENERATE(Words{"config"}, Words{"scores"}, Words{"config", "set", "sound.music", "5"}));
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.errors, ContainsSubstring("config.xml:2: broken XML"));
    CHECK(home.read("config.xml") == "<ninewell>\n<sound>\n</ninewell>");
}

TEST_CASE_METHOD(Shell,
                 "the home option comes before NINEWELL_HOME, and that before the XDG folders") {
    CHECK_THAT(console({"--home", home / "mine", "config"}).output,
               StartsWith(home / "mine/config.xml"));
    const Outcome usual =
        testing::run({{PROGRAM_FOLDER "/ninewell-console", "config"},
                      {"NINEWELL_HOME", "XDG_CONFIG_HOME", "HOME=" + home.path().string()}});
    CHECK_THAT(usual.output, StartsWith(home / ".config/ninewell/config.xml"));
}

TEST_CASE_METHOD(Shell, "playing without a terminal says so") {
    const Outcome outcome = console({});
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.errors, ContainsSubstring("needs a terminal"));
}

TEST_CASE("the console build links no graphics, sound or X library") {
    const std::string libraries =
        testing::run({{"ldd", PROGRAM_FOLDER "/ninewell-console"}}).output;
    CHECK_THAT(libraries, ContainsSubstring("libncursesw"));
    CHECK_THAT(libraries, !ContainsSubstring("libGL") && !ContainsSubstring("libepoxy") &&
                              !ContainsSubstring("libopenal") && !ContainsSubstring("libX11"));
}

TEST_CASE_METHOD(Shell, "rules lists the rule sets, and the values of one") {
    CHECK(console({"rules"}).output == "classic\nmodern\nleague\nretro\nmaster\n");
    const auto values =
        nlohmann::json::parse(console({"rules", "league", "--json"}).output)["rules"];
    CHECK(values["rotation"] == "srs-plus");
    CHECK(values["hold"] == true);
    CHECK(values["lock_delay"] == 500);
    CHECK(console({"rules", "other"}).status == 1);
}
