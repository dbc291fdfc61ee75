#include "bench/peers/games.hpp"

#include <thread>

namespace peers {
namespace {

using namespace std::chrono_literals;
using std::this_thread::sleep_for;
using testing::ScratchFolder;
using Words = std::vector<std::string>;

void dropPiece(Probe& probe, const std::string& key) {
    probe.tap(key);
    sleep_for(400ms);
}

Game ninewell(std::string name, const std::string& mode, const std::string& size,
              const std::string& settings = "") {
    return {.name = std::move(name),
            .prepare =
                [=](ScratchFolder& home) {
                    home.write("config.xml", "<ninewell>" + settings + "</ninewell>");
                    const std::string program = PROGRAM_FOLDER "/ninewell";
                    return Words{program, "--home", home.path(), "--size",
                                 size,    "play",   mode,        "--no-countdown"};
                },
            .begin = [](Probe&) { sleep_for(1500ms); },
            .takeNewPiece = [](Probe& probe) { dropPiece(probe, "space"); },
            .pause =
                [](Probe& probe) {
                    probe.tap("Escape");
                    sleep_for(2500ms);
                },
            .well = {0.35, 0, 0.3, 0.7}};
}

/// Its ghost piece pulses, so the bottom of its well is not watched.
Game ltris() {
    return {.name = "ltris",
            .prepare = [](ScratchFolder&) { return Words{"/usr/games/ltris"}; },
            .begin =
                [](Probe& probe) {
                    sleep_for(500ms);
                    probe.click(0.25, 0.558);
                    sleep_for(100ms);
                    probe.click(0.25, 0.68); // This changes the game from Demo to Classic.
                    probe.click(0.25, 0.469);
                    sleep_for(1200ms);
                },
            .takeNewPiece = [](Probe& probe) { dropPiece(probe, "End"); },
            .pause =
                [](Probe& probe) {
                    probe.tap("p");
                    sleep_for(300ms);
                },
            .well = {0.1, 0, 0.32, 0.7}};
}

/// It is started with the mouse, because version 40.2 crashes on a key at its first screen.
Game quadrapassel() {
    return {.name = "quadrapassel",
            .prepare = [](ScratchFolder&) { return Words{"/usr/games/quadrapassel"}; },
            .begin =
                [](Probe& probe) {
                    sleep_for(300ms);
                    probe.click(0.83, 0.875);
                    sleep_for(100ms);
                    probe.click(0.03, 0.5);
                    sleep_for(500ms);
                },
            .pause =
                [](Probe& probe) {
                    probe.tap("Pause");
                    sleep_for(700ms);
                },
            .well = {0.11, 0.1, 0.45, 0.88}};
}

} // namespace

std::vector<Game> allGames() {
    return {ninewell("marathon", "marathon", "960x720"),
            ninewell("no_music", "marathon", "960x720", "<sound><music>0</music></sound>"),
            ninewell("small", "marathon", "640x480"),
            ninewell("classic", "classic", "960x720"),
            ltris(),
            quadrapassel()};
}

} // namespace peers
