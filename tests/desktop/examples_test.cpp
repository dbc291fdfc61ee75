#include "desktop/harness/game_window.hpp"
#include "support/catch.hpp"

using namespace testing;

TEST_CASE("Breakout captures the pointer in play, and lets go on a pause or a lost focus") {
    const Desktop desktop;
    Process game({{PROGRAM_FOLDER "/example-breakout"}, windowEnvironment(desktop)});
    desktop.xdotool(
        "search --sync --onlyvisible --name Breakout windowactivate --sync getactivewindow");
    const auto isFree = [&desktop] {
        return desktop.xdotool("mousemove 1279 1023 sleep 0.1 getmouselocation")
            .starts_with("x:1279 y:1023");
    };
    REQUIRE(eventually([&] {
        desktop.xdotool("key Return");
        return !isFree();
    }));
    desktop.xdotool(GENERATE("key Escape", "getactivewindow windowminimize"));
    CHECK(eventually(isFree));
    CHECK_FALSE(game.hasEnded());
}
