#include "bench/bots.hpp"
#include "bench/coach.hpp"
#include "bench/frames.hpp"
#include "bench/imports.hpp"
#include "bench/learning.hpp"
#include "bench/limits.hpp"
#include "bench/matches.hpp"
#include "bench/replays.hpp"
#include "bench/rooms.hpp"
#include "desktop/harness/game_window.hpp"
#include "engine/sys/text.hpp"
#include "rules/game/timeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <map>
#include <thread>

namespace {

using namespace std::chrono_literals;
using namespace testing;
using namespace bench;

/// Game time over real time, with a key going down or up every 50 ms.
double rulesSpeed(const rules::Mode* mode) {
    rules::Random random(1);
    double played = 0;
    const Clock::time_point start = Clock::now();
    for (std::uint64_t seed = 1; seed <= 5000; ++seed) {
        rules::Game game(rules::gameOf(mode, seed));
        rules::Events events;
        while (!game.isOver()) {
            const auto action = static_cast<rules::Action>(random.below(rules::actionCount));
            game.apply(
                {game.time() + 50, action,
                 game.isPressed(action) ? rules::KeyChange::Release : rules::KeyChange::Press},
                events);
            events.clear();
        }
        played += game.time();
    }
    return played / millisecondsSince(start);
}

/// The worst case: each piece is held too, and both can be undone.
double undoMebibytes() {
    const double before = heapInUse();
    rules::Timeline timeline({.mode = rules::modes::zen}, {.dropGuard = 0});
    while (timeline.game().piecesLocked() < 10'000) {
        rules::Events events;
        for (const rules::Action action : {rules::Action::Hold, rules::Action::HardDrop}) {
            timeline.make(rules::KeyEvent{action, rules::KeyChange::Press}, events);
            timeline.make(rules::KeyEvent{action, rules::KeyChange::Release}, events);
        }
    }
    return heapInUse() - before;
}

/// From starting the program until the display shows its backdrop: the median of nine.
double firstPicture(const Desktop& desktop, const engine::Path& home,
                    const std::string& environment) {
    const auto showsBackdrop = [&desktop] {
        // The bare desktop is grey or black, and nothing in the game is.
        const std::uint32_t pixel = desktop.middlePixel();
        return (pixel & 0xFF) != (pixel >> 8 & 0xFF);
    };
    std::vector<double> times;
    while (times.size() < 9) {
        if (!eventually([&] { return !showsBackdrop(); })) {
            throw std::runtime_error("the last picture stayed on screen");
        }
        Command command = gameCommand(desktop, home, {});
        command.environment.push_back(environment);
        const Clock::time_point start = Clock::now();
        const Process game(command);
        if (!eventually(showsBackdrop)) {
            throw std::runtime_error("the game showed nothing: " + game.errors());
        }
        times.push_back(millisecondsSince(start));
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// In percent of one core, over all its threads.
double processorUse(const Process& process) {
    clockid_t clock = 0;
    ::clock_getcpuclockid(process.id(), &clock);
    const auto used = [clock] {
        timespec time{};
        ::clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    };
    const double before = used();
    const Clock::time_point start = Clock::now();
    std::this_thread::sleep_for(5s);
    return (used() - before) * 100 / millisecondsSince(start);
}

double peakMebibytes(const Process& process) {
    constexpr std::string_view field = "VmHWM:";
    const std::string status = engine::readFile(fmt::format("/proc/{}/status", process.id()), 1);
    return std::stod(status.substr(status.find(field) + field.size())) / 1024;
}

void measureRunningGame(const Desktop& desktop, Report& report) {
    const ScratchFolder home;
    const Plan plan = planFourRowClear();
    GameWindow game(desktop, home.path(),
                    {"play", "classic", "--no-countdown", "--seed", std::to_string(plan.seed)});
    for (const Taps& taps : plan.pieces) {
        game.tap(taps);
    }
    std::this_thread::sleep_for(2s);
    report.note("Processor in play, with glide and music, % of a core",
                processorUse(game.process()));
    desktop.xdotool("key Escape sleep 3");
    report.atMost(1, "Processor on a still, silent screen, % of a core",
                  processorUse(game.process()));
    report.atMost(130, "Peak resident memory, MiB", peakMebibytes(game.process()));
}

/// The home screen is measured once its scene has had time to come to rest.
void measureStillMenu(const Desktop& desktop, Report& report) {
    for (const char* const quality : {"low", "high"}) {
        ScratchFolder home;
        home.write(
            "config.xml",
            fmt::format("<ninewell><video><quality>{}</quality></video></ninewell>", quality));
        GameWindow game(desktop, home.path(), {});
        std::this_thread::sleep_for(7s);
        report.atMost(
            3,
            fmt::format("Processor in a still menu with music, {} quality, % of a core", quality),
            processorUse(game.process()));
    }
}

void measureRules(Report& report) {
    report.atLeast(10'000, "Classic rules, times faster than real time",
                   rulesSpeed(rules::modes::classic));
    report.atLeast(10'000, "Modern rules, times faster than real time",
                   rulesSpeed(rules::modes::marathon));
    report.atLeast(10'000, "League rules, times faster than real time",
                   rulesSpeed(rules::modeNamed("league-sprint-100")));
    report.atLeast(10'000, "Retro rules, times faster than real time",
                   rulesSpeed(rules::modes::retro));
    report.atLeast(10'000, "Master rules, times faster than real time",
                   rulesSpeed(rules::modeNamed("master")));
    report.atMost(20, "Undo history of 10,000 pieces, MiB", undoMebibytes());

    bench::measureLongReplay(report);
}

void measureWindow(Report& report) {
    const ScratchFolder empty;
    ScratchFolder full;
    bench::measureLongHistory(full, report);

    const Desktop desktop;
    report.atMost(400, "First picture, ms",
                  firstPicture(desktop, empty.path(), "MESA_SHADER_CACHE_DISABLE=false"));
    report.atMost(400, "First picture with 10,000 stored games, ms",
                  firstPicture(desktop, full.path(), "MESA_SHADER_CACHE_DISABLE=false"));
    report.note("First picture with no shader cache, ms",
                firstPicture(desktop, empty.path(), "MESA_SHADER_CACHE_DISABLE=true"));
    measureRunningGame(desktop, report);
    measureStillMenu(desktop, report);

    measureFrames(desktop, report);
    measureTraffic(desktop, report);
}

void measureHour(Report& report) {
    report.atMost(1, "Growth of the heap in an hour of bot play, MiB",
                  heapGrowthInAnHour(Desktop()));
}

} // namespace

int main(int count, char** arguments) try {
    const std::map<std::string, void (*)(Report&)> parts{
        {"bots", measureBots},     {"arcade", measureFrameRules}, {"rules", measureRules},
        {"window", measureWindow}, {"duels", measureDuels},       {"limits", measureLimits},
        {"hour", measureHour},     {"coach", measureCoach},       {"puzzles", measurePuzzles},
        {"rooms", measureRooms},   {"imports", measureImports}};
    const std::vector<std::string> named(arguments + 1, arguments + count);
    Report report;
    for (const std::string& name :
         named.empty() ? std::vector<std::string>{"bots", "rules", "window"} : named) {
        if (!parts.contains(name)) {
            throw std::runtime_error(
                "the parts are bots, coach, puzzles, rooms, rules, window, arcade, duels, "
                "imports, limits, hour and peers\n");
        }
        parts.at(name)(report);
    }
    return report.missedAny() ? 1 : 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
