#include "engine/sys/text.hpp"
#include "profile/custom/game_document.hpp"
#include "profile/custom/game_files.hpp"
#include "profile/profile.hpp"
#include "replay/recorder.hpp"
#include "rules/spec/custom_game.hpp"
#include "support/catch.hpp"
#include "support/random_spec.hpp"
#include "support/scratch_folder.hpp"

using namespace profile;

namespace {

rules::GameSpec gameWith(const std::string& elements) {
    return GameDocument("<ninewell-game>\n" + elements + "\n</ninewell-game>", "mine.xml").read();
}

} // namespace

TEST_CASE("A game's file may be typed as people do") {
    const rules::GameSpec clean =
        gameWith("<name>A &amp; B</name><rules>league</rules><lock_delay>500</lock_delay>"
                 "<time>90000</time><hold>false</hold><lines>1000</lines>"
                 "<randomiser>history</randomiser>");
    CHECK(clean.title == "A & B");
    CHECK(clean.goal.time == 90'000);
    CHECK(gameWith("<Hold> No </Hold>\r\n<LOCK-DELAY>30f</LOCK-DELAY><time>1:30</time>"
                   "<!-- why --><lines>1,000</lines><randomizer>History</randomizer>"
                   "<name> A & B </name><rules>League</rules><time>90 s</time>") == clean);
    CHECK(gameWith("").title == "mine");
}

TEST_CASE("A wrong game file is refused with its line and its cause") {
    const auto [elements, cause] = GENERATE(table<std::string, std::string>({
        {"<widht>6</widht>", R"(mine.xml:2: unknown rule "widht")"},
        {"<contested>true</contested>", "mine.xml:2: unknown rule"},
        {"<width>13</width>", R"(mine.xml:2: width is "13"; expected a whole number from 4 to 12)"},
        {"<width/>", "mine.xml:2: width is"},
        {"<time>1.500 s</time>", "mine.xml:2: time is"},
        {"<width>6</width>\n<width>7</width>", "mine.xml:3: width is given again"},
        {R"(<width value="6"/>)", "mine.xml:2: expected only a value"},
        {"<rules>arcade</rules>", "mine.xml:2: there is no rule set"},
        {"width 6", "is not inside a rule"},
        {"<time>120</time>", "mine.xml:2: time is \"120\"; expected its unit too"},
    }));
    CHECK_THROWS_WITH(gameWith(elements), ContainsSubstring(cause));
    CHECK_THROWS_WITH(GameDocument("", "a.xml").read(), ContainsSubstring("has no game"));
    CHECK_THROWS_WITH(GameDocument("<ninewell/>", "a.xml"),
                      ContainsSubstring("expected <ninewell-game>"));
    CHECK_THROWS_WITH(GameDocument(R"(<ninewell-game version="2"/>)", "a.xml"),
                      ContainsSubstring("newer Ninewell"));
}

TEST_CASE("Any custom game comes back from its file as it went in") {
    int tried = 0;
    for (std::uint64_t seed = 1; seed <= 200; ++seed) {
        rules::GameSpec spec = testing::randomSpec(seed);
        spec.start = {.level = spec.start.level, .handicap = spec.start.handicap};
        spec.flags.contested = false;
        spec.flags.allowsPositions = false;
        spec.mode = rules::customModeOf(spec);
        spec.title = "<é> & \"q\"";
        if (rules::conflictInCustom(spec).empty()) {
            GameDocument document("", "a.xml");
            document.write(spec);
            CAPTURE(document.text());
            CHECK(GameDocument(document.text(), "a.xml").read() == spec);
            ++tried;
        }
    }
    CHECK(tried > 100);
}

TEST_CASE("The sample of a game file in version 1 keeps its rules and its top five") {
    const rules::GameSpec spec = readGame(SOURCE_FOLDER "/tests/profile/samples/games/game-1.xml");
    CHECK(rules::signatureOf(spec) ==
          "league gravity=0.1g hold=0 lines=25 lock_delay=333 stack=fading width=6");
    CHECK(rankingOf(spec).rulesId == "875a20f4");
}

TEST_CASE("Saving a game keeps its file's comments, and never touches a file that is damaged") {
    const testing::ScratchFolder folder;
    const Home home{folder.path(), folder.path()};
    engine::createFolders(home.gameFolder());
    engine::writeFileAtomically(
        home.gameFolder() / "old.xml",
        "<ninewell-game><name>Thin</name><!-- keep me --><Width>6</Width></ninewell-game>");
    engine::writeFileAtomically(home.gameFolder() / "broken.xml", "<ninewell-game>");

    rules::GameSpec spec = gameWith("<name>Thin</name><width>5</width>");
    Profile profile(home);
    const engine::Path file = home.gameFolder() / "old.xml";
    CHECK(replaceGame(profile, {file, spec}) == file);
    CHECK(readGame(file) == spec);
    CHECK_THAT(engine::readFile(file, 1), ContainsSubstring("keep me"));

    spec.title = "Broken";
    CHECK(addGame(profile, spec)->filename() == "broken-2.xml");
    spec.title = "../../x";
    CHECK_FALSE(replaceGame(profile, {home.gameFolder() / "broken.xml", spec}));
    CHECK(addGame(profile, spec) == home.gameFolder() / "x.xml");
    CHECK(storedGames(home).games.size() == 3);
    CHECK(storedGames(home).problems.size() == 1);
}

TEST_CASE(
    "Custom games, Retro's levels and Survival each keep a top five of their own in config.xml") {
    const testing::ScratchFolder folder;
    const std::vector rankings{
        rankingOf(gameWith("<width>6</width>")),   rankingOf(gameWith("<width>7</width>")),
        rankingOf({rules::modes::retro, {1, 0}}),  rankingOf({rules::modes::retro, {1, 1}}),
        rankingOf({rules::modes::retro, {1, 29}}), rankingOf({rules::modeNamed("survival")})};
    for (const Ranking& ranking : rankings) {
        Profile profile({folder.path(), folder.path()});
        profile.addScore({.ranking = ranking, .name = "Short", .points = 900, .time = 1000});
        profile.addScore({.ranking = ranking, .name = "Long", .points = 100, .time = 2000});
    }
    Profile profile({folder.path(), folder.path()});
    CHECK(profile.takeMessages().empty());
    for (const Ranking& ranking : rankings) {
        REQUIRE(profile.bestScores(ranking).size() == 2);
        CHECK(profile.bestScores(ranking).front().name ==
              (ranking == rankings.back() ? "Long" : "Short"));
    }
}

TEST_CASE("A game's name is kept whole, also in its replay, and one that is too long is refused") {
    CHECK(gameWith("<name>Friday challenge 2</name>").title == "Friday challenge 2");
    const std::string longest = engine::encoded(std::u32string(maxTitleLength, U'𝄞'));
    replay::Recorder recorder({gameWith("<name>" + longest + "</name>")});
    CHECK(recorder.replay()->header.spec.title == longest);
    CHECK_THROWS_WITH(gameWith("<name>x" + longest + "</name>"),
                      ContainsSubstring("up to 40 characters"));
}

TEST_CASE("A game that missed its deadline, or in which nothing locked, is not ranked") {
    const replay::Result lost{.state = rules::State::Lost, .score = 40, .pieces = 1, .time = 3000};
    for (const char* const goal : {"<lines>10</lines>", "<garbage_rows>5</garbage_rows>",
                                   "<goal_perfect>yes</goal_perfect>"}) {
        CHECK_FALSE(isRanked(gameWith(std::string("<time>3 s</time>") + goal), lost));
    }
    CHECK(isRanked(gameWith("<time>3 s</time>"), lost));
    CHECK(isRanked({rules::modeNamed("survival")}, lost));
    CHECK_FALSE(
        isRanked({rules::modeNamed("survival")}, {.state = rules::State::Lost, .time = 900}));
}

TEST_CASE("A game whose rules are in conflict cannot be played, but can be opened and mended") {
    testing::ScratchFolder folder;
    const engine::Path file =
        folder.write("games/a.xml", "<ninewell-game><goal_level>5</goal_level></ninewell-game>");
    CHECK_THROWS_WITH(readGame(file),
                      ContainsSubstring("a.xml: this game would have a level as its goal"));
    CHECK(storedGames({folder.path(), folder.path()}).games.size() == 1);
}
