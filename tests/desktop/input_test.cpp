#include "desktop/harness/game_window.hpp"
#include "support/catch.hpp"

#include <csignal>

using namespace testing;

namespace {

struct Playing {
    Desktop desktop;
    ScratchFolder home;
    GameWindow game{desktop,
                    home.path(),
                    {"play", "classic", "--seed", "1", "--no-countdown", "--size", "640x480"}};
};

} // namespace

TEST_CASE_METHOD(Playing, "a key released in another window does not stick, and the game waits") {
    desktop.xdotool("keydown Left");
    game.await("shifted");
    const ScratchFolder otherHome;
    const GameWindow other(desktop, otherHome.path(), {"--size", "320x240"});
    game.await("screen pause");
    desktop.xdotool("keyup Left windowactivate --sync " + game.id());
    CHECK(countStarting(game.await("focus gained"), "key Left up") == 1);
    CHECK(countStarting(game.settle(), "screen") == 0);

    desktop.xdotool("key Return sleep 1.2 key Right sleep 0.4");
    CHECK(countStarting(game.settle(), "shifted") == 1);
}

TEST_CASE_METHOD(Playing, "Alt-Tab pauses, and leaves no key down") {
    game.settle(); // A display's first key makes the window manager let go of Alt-Tab for a moment.
    desktop.xdotool("sleep 0.5 keydown Alt_L key Tab keyup Alt_L");
    const std::vector<std::string> lines = game.await("focus gained");
    CHECK(countStarting(lines, "screen pause") == 1);
    CHECK(countStarting(lines, "key LeftAlt down") == 1);
    CHECK(countStarting(lines, "key LeftAlt up") == 1);
}

TEST_CASE_METHOD(Playing, "the same physical keys work under every modifier and layout") {
    game.settle();
    for (const char* layout : {"us", "fr", "ru"}) {
        desktop.run({"setxkbmap", layout});
        // By key code: Shift, Ctrl and Caps Lock, around the key that a US keyboard calls X.
        for (const std::string modifier : {"50", "37", "66"}) {
            CAPTURE(layout, modifier);
            desktop.xdotool("keydown " + modifier + " keydown 53 keyup " + modifier + " keyup 53");
            const std::vector<std::string> lines = game.settle();
            CHECK(countStarting(lines, "key X down") == 1);
            CHECK(countStarting(lines, "key X up") == 1);
            CHECK(countStarting(lines, "turned") == 1);
        }
        desktop.xdotool("key 27");
        game.await("seed");
    }
}

TEST_CASE_METHOD(Playing, "the desktop's key repeat neither drops a second piece nor turns again") {
    desktop.run({"xset", "r", "rate", "100", "50"});
    desktop.xdotool("keydown space sleep 0.6 keyup space keydown Up sleep 0.6 keyup Up");
    const std::vector<std::string> lines = game.settle();
    CHECK(countStarting(lines, "locked") == 1);
    CHECK(countStarting(lines, "turned") == 1);
}

TEST_CASE("a key that is released early in a stall moves one cell") {
    const Desktop desktop;
    ScratchFolder home;
    // Long enough for a busy machine to release the key in time, and shorter than the stall.
    home.write("config.xml", "<ninewell><handling><das>400</das></handling></ninewell>");
    GameWindow game(desktop, home.path(),
                    {"play", "classic", "--no-countdown", "--size", "640x480"});
    game.settle();
    const std::string id = std::to_string(game.process().id());
    desktop.run(
        {"sh", "-c",
         "xdotool keydown Left; kill -STOP " + id + "; xdotool sleep 0.05 keyup Left sleep 0.5"});
    game.process().signal(SIGCONT);
    CHECK(countStarting(game.settle(), "shifted") == 1);
}

TEST_CASE_METHOD(Playing, "a stopped process comes back paused, with no piece lost") {
    game.settle();
    game.process().signal(SIGSTOP);
    desktop.xdotool("sleep 1.5 key space");
    game.process().signal(SIGCONT);
    game.await("screen pause");
    game.settle();
    CHECK_THAT(game.process().errors(), !ContainsSubstring("locked"));
}

TEST_CASE_METHOD(Playing, "after a resize or F11 the picture fills the window and the mouse hits") {
    desktop.xdotool("windowsize " + game.id() + " 500 900");
    game.await("size 500x900");
    desktop.xdotool("key Escape");
    game.await("screen pause");
    CHECK(eventually([this] { return game.screenshot().at(495, 895) != 0; }));
    desktop.xdotool("mousemove --window " + game.id() + " 250 376 click 1");
    game.await("screen play");

    desktop.xdotool("key F11");
    game.await("size 1280x1024");
    desktop.run({"wmctrl", "-i", "-r", game.id(), "-b", "remove,fullscreen"});
    game.await("size 500x900");
    desktop.xdotool("key F11");
    game.await("size 1280x1024");
}

TEST_CASE(
    "with hard drop on Alt, Alt-Tab in the countdown drops nothing, and the next press works") {
    const Desktop desktop;
    ScratchFolder home;
    home.write("config.xml", "<ninewell><keys><hard>Alt</hard></keys></ninewell>");
    GameWindow game(desktop, home.path(), {"play", "sprint", "--size", "640x480"});
    game.settle(); // A display's first key makes the window manager let go of Alt-Tab for a moment.
    // A restart, so that the countdown has only just begun however slow the machine is.
    desktop.xdotool("sleep 0.5 key r keydown Alt_L key Tab keyup Alt_L");
    game.await("focus lost");
    game.await("focus gained");
    desktop.xdotool("key Return sleep 1.2");
    game.settle();
    CHECK_THAT(game.process().errors(), !ContainsSubstring("locked"));
    desktop.xdotool("key Alt_L");
    CHECK(countStarting(game.settle(), "locked") == 1);
}

TEST_CASE("Shift holds while Z turns, in any layout, and neither sticks") {
    const Desktop desktop;
    const ScratchFolder home;
    GameWindow game(desktop, home.path(), {"play", "zen", "--no-countdown", "--size", "640x480"});
    for (const char* layout : {"us", "fr", "ru"}) {
        desktop.run({"setxkbmap", layout});
        desktop.xdotool("keydown 50 keydown 52 keyup 50 keyup 52 key 52 sleep 0.1 key space");
        const std::vector<std::string> lines = game.settle();
        CHECK(countStarting(lines, "held") == 1);
        CHECK(countStarting(lines, "turned") == 2);
    }
}
