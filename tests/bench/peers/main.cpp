// Measures Ninewell and other falling-block games in the same way, from outside. The arguments name
// the games, and there are all of them by default.

#include "bench/peers/launch.hpp"
#include "bench/peers/usage.hpp"

#include <map>
#include <random>
#include <thread>

namespace peers {
namespace {

using bench::percentile;
using bench::Report;

constexpr int launches = 5;
constexpr int pressesEachWay = 10;

/// What all launches of one game have measured.
struct Samples {
    std::vector<double> firstPictures;
    /// A press that was not seen is infinity here, so it ranks as the slowest.
    std::vector<double> latencies;
    /// These are of a key that does nothing, so each should be infinity.
    std::vector<double> controls;
    std::vector<Load> inPlay;
    std::vector<Load> paused;
    std::vector<double> mebibytes;
};

void timePresses(Launch& launch, const Region& well, Samples& samples) {
    // The rests differ by up to two frames, so that presses do not keep time with the game's.
    std::mt19937 random(samples.latencies.size());
    std::uniform_int_distribution restInMicroseconds(100'000, 134'000);
    const auto press = [&](const std::string& key) {
        std::this_thread::sleep_for(std::chrono::microseconds(restInMicroseconds(random)));
        return launch.timePress(key, well);
    };
    for (int round = 0; round < pressesEachWay; ++round) {
        samples.latencies.push_back(press("Left"));
        samples.latencies.push_back(press("Right"));
        samples.controls.push_back(press("F9"));
    }
}

Samples measure(const Stage& stage, const Game& game) {
    { const Launch warmsTheCaches(stage, game); }
    Samples samples;
    for (int count = 0; count < launches; ++count) {
        Launch launch(stage, game);
        samples.firstPictures.push_back(launch.firstPictureMilliseconds());
        game.begin(launch.probe());
        samples.inPlay.push_back(launch.measureLoad());
        game.takeNewPiece(launch.probe());
        timePresses(launch, game.well, samples);
        game.pause(launch.probe());
        samples.paused.push_back(launch.measureLoad());
        samples.mebibytes.push_back(peakResidentMebibytesOf(launch.process()));
    }
    return samples;
}

double medianOf(const std::vector<Load>& loads, double Load::*figure) {
    std::vector<double> values(loads.size());
    std::ranges::transform(loads, values.begin(), figure);
    return percentile(values, 0.5);
}

template <typename Sample, typename Test>
double percentOf(const std::vector<Sample>& samples, Test test) {
    return 100.0 * static_cast<double>(std::ranges::count_if(samples, test)) /
           static_cast<double>(samples.size());
}

void print(Report& report, const std::string& name, const Samples& samples) {
    report.note(name + ": first picture, ms", percentile(samples.firstPictures, 0.5));
    report.note("  key to pixel, median ms", percentile(samples.latencies, 0.5));
    report.note("  key to pixel, 95th percentile, ms", percentile(samples.latencies, 0.95));
    report.note("  share of a core in play, %", medianOf(samples.inPlay, &Load::percentOfCore));
    report.note("  share of a core when paused, %", medianOf(samples.paused, &Load::percentOfCore));
    report.note("  wake-ups a second when paused", medianOf(samples.paused, &Load::wakeUpsASecond));
    report.note("  peak resident memory, MiB", percentile(samples.mebibytes, 0.5));

    // The rest shows whether the figures above are of what they claim to be.
    const auto wasSeen = [](double latency) { return std::isfinite(latency); };
    report.atLeast(90, "  moves that were seen, %", percentOf(samples.latencies, wasSeen));
    report.atMost(10, "  idle keys that were taken for moves, %",
                  percentOf(samples.controls, wasSeen));
    report.atLeast(100, "  launches in which play moved, %",
                   percentOf(samples.inPlay, &Load::pictureChanged));
    report.note("  launches in which the pause moved, %",
                percentOf(samples.paused, &Load::pictureChanged));
}

std::vector<Game> gamesNamed(const std::vector<std::string>& names) {
    const std::vector<Game> all = allGames();
    std::vector<Game> games;
    for (const std::string& name : names) {
        const auto found = std::ranges::find(all, name, &Game::name);
        if (found == all.end()) {
            throw std::runtime_error("there is no game called " + name);
        }
        games.push_back(*found);
    }
    return names.empty() ? all : games;
}

bool meetsTargets(const std::vector<Game>& games) {
    const Stage stage;
    Report report;
    std::map<std::string, double> firstPictures;
    for (const Game& game : games) {
        const Samples samples = measure(stage, game);
        print(report, game.name, samples);
        firstPictures[game.name] = percentile(samples.firstPictures, 0.5);
    }
    if (firstPictures.contains("marathon") && firstPictures.contains("quadrapassel")) {
        report.atMost(65, "The first picture, in % of Quadrapassel's time",
                      100 * firstPictures.at("marathon") / firstPictures.at("quadrapassel"));
    }
    return !report.missedAny();
}

} // namespace
} // namespace peers

int main(int count, char** arguments) try {
    return peers::meetsTargets(peers::gamesNamed({arguments + 1, arguments + count})) ? 0 : 1;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputs("\n", stderr);
    return 1;
}
