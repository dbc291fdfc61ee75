#include "desktop/harness/game_window.hpp"
#include "support/catch.hpp"

using namespace testing;
namespace fs = std::filesystem;

namespace {

void checkFailsInOneLine(const Command& command, const std::string& cause,
                         const std::string& remedy) {
    const Outcome outcome = run(command);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.errors, ContainsSubstring(cause) && ContainsSubstring(remedy));
    CHECK(std::ranges::count(outcome.errors, '\n') == 1);
}

} // namespace

TEST_CASE("no display, or no OpenGL 3.3, gives one line that points to the console build") {
    const auto [change, cause] =
        GENERATE(table<std::string, std::string>({{"DISPLAY", "no display"},
                                                  {"DISPLAY=nonsense", "cannot be opened"},
                                                  {"MESA_GL_VERSION_OVERRIDE=2.1", "OpenGL 3.3"}}));
    const Desktop desktop;
    const ScratchFolder home;
    Command command = gameCommand(desktop, home.path(), {});
    command.environment.push_back(change);
    checkFailsInOneLine(command, cause, "ninewell-console");
}

TEST_CASE("a missing or damaged asset gives one line that names it") {
    const Desktop desktop;
    const ScratchFolder copy;
    fs::create_directories(copy / "bin");
    fs::create_directories(copy / "share");
    fs::copy(PROGRAM_FOLDER "/ninewell", copy / "bin");
    fs::copy(SOURCE_FOLDER "/assets", copy / "share/ninewell", fs::copy_options::recursive);
    Command command = gameCommand(desktop, copy / "home", {});
    command.words.front() = copy / "bin/ninewell";

    for (const std::string asset : {"pictures/blocks.png", "pictures/icon.png", "fonts/bold.txt",
                                    "sounds/lock.ogg", "music/quiet.ogg"}) {
        const engine::Path file = copy / "share/ninewell" / asset;
        // A recording that keeps its headers plays as far as it goes.
        fs::resize_file(file, file.extension() == ".ogg" ? 1000 : fs::file_size(file) / 2);
        checkFailsInOneLine(command, asset, "reinstall");
        fs::remove(file);
        checkFailsInOneLine(command, asset, "reinstall");
        fs::copy(SOURCE_FOLDER "/assets/" + asset, file);
    }
}

TEST_CASE("without a sound device the game runs, and says so once") {
    const Desktop desktop;
    const ScratchFolder home;
    Command command = gameCommand(desktop, home.path(), {"play", "classic"});
    command.environment.emplace_back("ALSOFT_DRIVERS=none");
    Process game(command);
    REQUIRE(eventually([&] { return !game.errors().empty(); }));
    desktop.xdotool("sleep 2.5");
    CHECK_FALSE(game.hasEnded());
    CHECK(game.errors() == "ninewell: No sound device was found. Playing without sound.\n");
}

TEST_CASE("a wrong window size is wrong usage") {
    const Outcome outcome = run({{PROGRAM_FOLDER "/ninewell", "--size",
                                  GENERATE("big", "640", "0x0", "640x480x2", "99999x480")}});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.errors, ContainsSubstring("320x240 to 8192x8192"));
}
