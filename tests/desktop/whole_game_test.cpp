#include "desktop/harness/game_window.hpp"
#include "profile/config_sync.hpp"
#include "profile/history/replay_files.hpp"
#include "support/catch.hpp"

#include <csignal>

using namespace testing;

namespace {

std::vector<profile::Score> scoresIn(const ScratchFolder& home) {
    return profile::synchronise({home.path(), home.path()}).contents.scores;
}

void dropUntilNameEntry(GameWindow& game) {
    REQUIRE(eventually([&] {
        game.tap({rules::Action::HardDrop});
        return game.process().errors().find("ninewell: ended") != std::string::npos;
    }));
    game.await("screen game-over");
}

bool isNear(std::uint32_t pixel, std::uint32_t colour) {
    return std::ranges::all_of(std::array{0, 8, 16}, [=](int shift) {
        return std::abs(static_cast<int>(pixel >> shift & 0xFF) -
                        static_cast<int>(colour >> shift & 0xFF)) <= 12;
    });
}

} // namespace

TEST_CASE("a whole game in the real window: four rows, the end, a name and config.xml") {
    const Desktop desktop;
    const ScratchFolder home;
    const Plan plan = planFourRowClear();
    GameWindow game(desktop, home.path(),
                    {"play", "classic", "--seed", std::to_string(plan.seed), "--no-countdown"});
    for (const Taps& taps : plan.pieces) {
        game.tap(taps);
        CHECK_THAT(game.await("locked").back(),
                   ContainsSubstring(&taps == &plan.pieces.back() ? "rows 4" : "rows 0"));
    }
    dropUntilNameEntry(game);

    // On a French keyboard: < & " é, a space, and ^ then e for ê.
    desktop.run({"setxkbmap", "fr"});
    desktop.xdotool("key 94 10 12 11 65 34 26");
    game.settle();
    desktop.run({"setxkbmap", "ru"});
    desktop.xdotool("key 38 Return");
    game.settle();
    desktop.xdotool("key Escape Down Right Right Right Return");
    CHECK(game.process().wait() == 0);

    const std::vector<profile::Score> scores = scoresIn(home);
    REQUIRE(scores.size() == 1);
    CHECK(scores[0].name == "<&\"é êф");
    CHECK(scores[0].lines == 4);
    CHECK(scores[0].points > 2400);
}

TEST_CASE("the window shows the well, its rim and a dropped piece in their colours") {
    const Desktop desktop;
    const ScratchFolder home;
    GameWindow game(desktop, home.path(), {"play", "classic", "--seed", "1", "--no-countdown"});
    constexpr std::array pieceColours{0x35d0e8, 0xf7cf3d, 0xb06cf5, 0x4d7ef7,
                                      0xf7953b, 0x54d86c, 0xf5566a};
    const std::uint32_t colour =
        pieceColours[static_cast<int>(rules::Game({.start = {.seed = 1}}).piece()->kind)];
    game.tap({rules::Action::HardDrop});
    Screenshot shot;
    CHECK(eventually([&] {
        shot = game.screenshot();
        // Glass is darker in its middle, and has its own colour near the lower left corner.
        return isNear(shot.at(472, 676), colour);
    }));
    CHECK(shot.at(355, 400) == 0x070a16);
    CHECK(shot.at(336, 400) == 0xffb488);
    CHECK(isNear(shot.at(5, 2), 0x2a2d6b));
}

TEST_CASE("closing the window or a stop signal stores the game or its score once, and exits 0") {
    const Desktop desktop;
    const ScratchFolder home;
    GameWindow game(desktop, home.path(), {"play", "classic", "--no-countdown"});
    game.tap({rules::Action::HardDrop});
    game.await("locked");
    const bool ends = GENERATE(false, true);
    if (ends) {
        dropUntilNameEntry(game);
    }
    if (GENERATE(false, true)) {
        game.process().signal(SIGTERM);
    } else {
        desktop.run({"wmctrl", "-i", "-c", game.id()});
    }
    CHECK(game.process().wait() == 0);
    CHECK(scoresIn(home).size() == (ends ? 1 : 0));
    CHECK(profile::savedGames({home.path(), home.path()}).size() == (ends ? 0 : 1));
}

TEST_CASE("after losing the display or a kill, the menu goes on with the game") {
    Desktop desktop;
    const ScratchFolder home;
    GameWindow game(desktop, home.path(), {"play", "classic", "--no-countdown"});
    game.tap({rules::Action::HardDrop});
    game.await("locked");
    const bool killed = GENERATE(false, true);
    killed ? game.process().signal(SIGKILL) : desktop.unplug();
    CHECK(game.process().wait() == (killed ? 128 + SIGKILL : 1));

    const Desktop next;
    GameWindow again(next, home.path(), {});
    next.xdotool("key Up Return");
    again.await("screen pause");
    next.xdotool("key Up Up Return");
    again.await("screen game-over");
    again.process().signal(SIGTERM);
    CHECK(again.process().wait() == 0);
    CHECK(scoresIn(home).at(0).points == 15);
}
