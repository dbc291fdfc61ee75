#include "desktop/harness/game_window.hpp"
#include "support/catch.hpp"

#include <utility>

using namespace testing;

TEST_CASE("in the real window, a picture that was patched equals one drawn whole") {
    const Desktop desktop;
    ScratchFolder home;
    home.write("config.xml",
               GENERATE("<ninewell/>",
                        "<ninewell><video><quality>high</quality></"
                        "video><access><reduced_motion>on</reduced_motion></access></ninewell>"));
    GameWindow game(desktop, home.path(), {"--size", "500x400", "play", "zen", "--no-countdown"});
    desktop.xdotool("windowsize " + game.id() + " 701 533");
    game.await("size 701x533");
    desktop.xdotool("key --delay 120 Left Left space x Right space c Down z space F6 Right");
    game.settle();
    Screenshot patched;
    REQUIRE(eventually([&] {
        desktop.xdotool("sleep 0.5");
        return std::exchange(patched, game.screenshot()).pixels == patched.pixels;
    }));
    desktop.run({"xrefresh", "-white"});
    game.settle();
    CHECK(eventually([&] { return game.screenshot().pixels == patched.pixels; }));
}
