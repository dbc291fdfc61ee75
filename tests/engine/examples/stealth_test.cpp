#include "stealth/level.hpp"
#include "support/catch.hpp"
#include "support/random_input.hpp"

#include <map>

using namespace stealth;

namespace {

Map mapOf(const std::vector<std::string>& rows) {
    std::string text =
        "Test\nT\n" + std::to_string(rows.size()) + "\n" + std::to_string(rows[0].size()) + "\n";
    for (const std::string& row : rows) {
        text += row + "\n";
    }
    return parseMap(text, "test.txt");
}

/// Each letter is a key held for the time that a cell takes: L, R, U, D, S to shout, or a dot.
void play(Level& level, std::string_view input) {
    const std::map<char, Cell> ways{{'L', {-1, 0}}, {'R', {1, 0}}, {'U', {0, -1}}, {'D', {0, 1}}};
    for (const char key : input) {
        for (int step = 0; step < level.heroine().stepsACell; ++step) {
            level.step(
                {ways.contains(key) ? std::optional(ways.at(key)) : std::nullopt, key == 'S'});
        }
    }
}

} // namespace

TEST_CASE("each map is won by its recorded input") {
    const auto [file, input] = GENERATE(table<std::string, std::string>({
        {"1-the-yard.txt", "DRRRDDRRRUUURRRDRR"},
        {"2-the-pillars.txt", "...........DDRRRDRRRDDDL..L......RRRRRRRRRRDDL..L.L..L"},
        {"3-the-corridors.txt",
         "..................DRRRRRRRRRRRRRRRRDDL.....DL.......DL..L..L.LUDL..L.."
         "L.LUDL..L..L.LUDL......LRDDDDRRRR...RRRRRRRRRU.........DRDR"},
        {"4-the-sentry.txt", "..............DRRDRRDRRRRRRURRDRRRDDRDDDDLLLLULLDLLLLLLLLLLD"},
        {"5-the-vault.txt", "DDRRRUU................RRRRRRRRRRRRRRRRRDDL.......................RDDD"
                            "DDDDL......LUL..DL..L.....L..ULLLUUU"},
    }));
    const Map map = loadMap(SOURCE_FOLDER "/engine/examples/stealth/maps/" + file);
    Level level(map);
    play(level, input);
    CHECK(level.state() == Level::State::Won);
}

TEST_CASE("she faces the way she walks, and walls and the map's edge stop her") {
    const Map map = mapOf({"N.PE"});
    Level level(map);
    play(level, "RRRU");
    CHECK(level.heroine().cell == Cell(1, 0));
    CHECK(level.heroine().heading == Cell(0, -1));
}

TEST_CASE("being seen costs points until the map is lost, and a wall hides her") {
    const Map open = mapOf({"I..NE"});
    Level seen(open);
    play(seen, ".......");
    CHECK(seen.state() == Level::State::Lost);

    const Map walled = mapOf({"I.PNE"});
    Level hidden(walled);
    play(hidden, "..........");
    CHECK(hidden.points() == fullPoints);
}

TEST_CASE("a shout turns the guards within earshot, which lets her slip past") {
    const Map map = mapOf({"PPPPPPPPPPPPP", "NPI.........I", ".P.PPPPPPPPPP", "...PPPPPPPPPE"});
    Level level(map);
    play(level, "S...");
    CHECK(std::cos(level.guards()[0].gaze) == Approx(-1));
    CHECK_FALSE(level.guards()[1].sound);
    play(level, "DDRRU");
    CHECK(level.points() == fullPoints);
}

TEST_CASE("a map reads the same in any letter case, with any line ends, a mark and blank lines") {
    const Map clean = parseMap("Hé\nA1\n2\n3\nNVP\nIVE\n", "a");
    CHECK(parseMap("\uFEFFHé \r\nA1\r\n 2\r\n03\r\nn·p \r\ni e\r\n\r\n \r\n", "a") == clean);
    CHECK(parseMap("Hé\rA1\r2\r3\rN.P\rI.E", "a") == clean);
}

TEST_CASE("a wrong map names its file, its line and the cause") {
    const auto [text, message] = GENERATE(table<std::string, std::string>(
        {{"a\nb\n201\n2\n", "m.txt:3: expected the number of rows"},
         {"a\nb\n1\n3\nNE\n", "m.txt:5: expected a row of 3"},
         {"a\nb\n2\n2\nNE", "m.txt:6: expected another row"},
         {"a\nb\n1\n2\nNE\nPP", "m.txt:6: has more"},
         {"a\nb\n2\n2\nNE\n.n", "m.txt:6: has a second heroine"},
         {"a\nb\n1\n2\n.E", "m.txt:5: the grid ends without a heroine"},
         {"a\nb\n1\n2\nN.", "m.txt:5: the grid ends without an exit"}}));
    CHECK_THROWS_WITH(parseMap(text, "m.txt"), ContainsSubstring(message));
}

TEST_CASE("a mangled map is whole or refused") {
    rules::Random random(2);
    int accepted = 0;
    for (int round = 0; round < 500; ++round) {
        try {
            const Map map = parseMap(testing::mangled("a\nb\n2\n3\nNVP\nIVE\n", random), "m.txt");
            CHECK(std::ssize(map.tiles) == map.size.x * map.size.y);
            ++accepted;
        } catch (const engine::FileError& error) {
            CHECK_THAT(error.what(), StartsWith("m.txt:"));
        }
    }
    CHECK(accepted > 25);
}
