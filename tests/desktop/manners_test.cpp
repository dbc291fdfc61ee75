#include "desktop/harness/game_window.hpp"
#include "desktop/harness/screen_saver.hpp"
#include "engine/sys/text.hpp"
#include "support/catch.hpp"

#include <csignal>

using namespace testing;

namespace {

const std::vector<std::string> classicAtOnce{"play", "classic", "--no-countdown", "--size",
                                             "640x480"};

/// These are the key codes of Volume Up and of F10.
constexpr int volumeUp = 123;
constexpr int functionKey = 76;

} // namespace

TEST_CASE("a volume key neither pauses the game nor drops a held key, however long it is held") {
    const Desktop desktop;
    const ScratchFolder home;
    desktop.grabKey(volumeUp);
    GameWindow game(desktop, home.path(), classicAtOnce);
    game.settle();
    desktop.xdotool("keydown Left keydown 123 sleep 0.8 keyup 123");
    const std::vector<std::string> lines = game.settle();
    REQUIRE(countStarting(lines, "key Unknown down") == 0); // So the grab did take the key.
    CHECK(countStarting(lines, "focus lost") == 0);
    CHECK(countStarting(lines, "key Left up") == 0);

    // What happens to other keys during the grab is not lost either.
    desktop.xdotool("keydown 123 keyup Left");
    game.await("key Left up");
    desktop.xdotool("keydown Right keyup 123");
    CHECK(countStarting(game.await("key Right down"), "screen pause") == 0);
}

TEST_CASE("any other grab that lasts pauses the game") {
    const Desktop desktop;
    const ScratchFolder home;
    desktop.grabKey(functionKey);
    GameWindow game(desktop, home.path(), classicAtOnce);
    game.settle();
    desktop.xdotool("keydown Left keydown 76");
    game.await("screen pause");
    desktop.xdotool("keyup 76 keyup Left");
    CHECK(countStarting(game.await("focus gained"), "key Left up") == 1);
}

TEST_CASE("a window manager's rule finds the class, and a window without the focus pauses") {
    const Desktop desktop("1280x1024", R"(<application class="ninewell">
        <focus>no</focus><size><width>700</width><height>500</height></size><decor>no</decor>
        </application>)");
    const ScratchFolder home;
    Process game(gameCommand(desktop, home.path(), {"--debug", "play", "classic"}));
    CHECK(eventually([&] { return game.errors().find("screen pause") != std::string::npos; }));
    CHECK_THAT(game.errors(), ContainsSubstring("size 700x500"));
}

TEST_CASE("the first window follows the desktop's scale, and a later one is as it was left") {
    const Desktop desktop("2560x1700");
    const ScratchFolder home;
    desktop.setResources("Xft.dpi:\t192\n");
    {
        GameWindow game(desktop, home.path(), {});
        CHECK_THAT(game.process().errors(), ContainsSubstring("size 1920x1440"));
        desktop.xdotool("windowsize " + game.id() + " 800 600");
        game.await("size 800x600");
    }
    GameWindow game(desktop, home.path(), {});
    CHECK_THAT(game.process().errors(), ContainsSubstring("size 800x600"));
}

TEST_CASE("with Caps Lock and Esc swapped, the new Esc pauses and goes back") {
    const Desktop desktop;
    const ScratchFolder home;
    GameWindow game(desktop, home.path(), classicAtOnce);
    game.settle();
    desktop.run({"setxkbmap", "us", "-option", "caps:swapescape"});
    desktop.xdotool("key 66");
    CHECK(countStarting(game.await("screen pause"), "key CapsLock down") == 1);
    desktop.xdotool("key 66");
    game.await("screen play");
}

TEST_CASE(
    "a shortcut goes by its letter on Dvorak, and by its place where there is no such letter") {
    const auto [layout, keyCode] =
        GENERATE(table<std::string, std::string>({{"us(dvorak)", "43"}, {"ru", "40"}}));
    const Desktop desktop;
    const ScratchFolder home;
    GameWindow game(desktop, home.path(), {"--size", "640x480"});
    game.settle();
    desktop.run({"setxkbmap", layout});
    desktop.xdotool("key " + keyCode);
    CHECK(countStarting(game.settle(), "screen demo") == 1);
}

TEST_CASE("the screen saver is held off during play, and only then") {
    const Desktop desktop;
    const ScratchFolder home;
    ScreenSaverService service;
    GameWindow game(desktop, home.path(), {"play", "zen", "--size", "640x480"},
                    {"DBUS_SESSION_BUS_ADDRESS=" + service.address()});
    CHECK(service.nextCall() == "Inhibit ninewell");
    desktop.xdotool("key Escape");
    CHECK(service.nextCall() == "UnInhibit 1");
    desktop.xdotool("key Escape");
    CHECK(service.nextCall() == "Inhibit ninewell");
}

TEST_CASE("a failed launch from the desktop's menu shows a box") {
    const Desktop desktop;
    const ScratchFolder home;
    Command command = gameCommand(desktop, home.path(), {"--message-box"});
    command.environment.emplace_back("MESA_GL_VERSION_OVERRIDE=2.1");
    Process game(command);
    REQUIRE(eventually([&] { return game.errors().find("OpenGL 3.3") != std::string::npos; }));
    // Debian 13's wmctrl crashes when it lists a window that has no class, as the box has none.
    const auto ask = [&desktop](std::vector<std::string> words) {
        return run({std::move(words), {"DISPLAY=" + desktop.name()}}).output;
    };
    std::string box;
    REQUIRE(eventually([&] {
        box = std::string(engine::trimmed(ask({"xdotool", "getactivewindow"})));
        return !box.empty() && ask({"xdotool", "getwindowname", box}) == "Ninewell\n";
    }));
    SECTION("which can be closed") {
        desktop.run({"wmctrl", "-i", "-c", box});
        CHECK(game.wait() == 1);
    }
    SECTION("which does not hold up a logout") {
        game.signal(SIGTERM);
        CHECK(game.wait() == 128 + SIGTERM);
    }
}
