#include "bench/imports.hpp"

#include "profile/history/replay_files.hpp"
#include "replay/match_replay.hpp"
#include "session/imports.hpp"
#include "support/foreign_games.hpp"
#include "support/scratch_folder.hpp"

namespace bench {

void measureImports(Report& report) {
    constexpr int files = 200;
    testing::ScratchFolder home;
    std::vector<engine::Path> paths;
    paths.reserve(files);
    for (int seed = 0; seed < files; ++seed) {
        paths.push_back(home.write(fmt::format("in/{}.ttrm", seed),
                                   testing::tetrioMatch(1 + 10 * seed, 5, 200)));
    }
    double heapAfterTenth = 0;

    const Clock::time_point start = Clock::now();
    for (const engine::Path& path : paths) {
        session::storeImport({home.path(), home.path()}, session::readRecording(path), {1}, path);
        if (path == paths[files / 10]) {
            heapAfterTenth = heapInUse();
        }
    }
    const double milliseconds = millisecondsSince(start);
    const double growth = heapInUse() - heapAfterTenth;
    double pieces = 0;
    for (const engine::Path& file : profile::replaysIn(home / "replays")) {
        const replay::SharedReplay replay = profile::readReplay(file);
        const rules::Match& match = replay->match->match;
        pieces += match.totals(0).pieces + match.totals(1).pieces;
    }
    report.atLeast(100'000, "Importing matches, from file to disk, pieces a second",
                   pieces * 1000 / milliseconds);
    report.atMost(0.1, "Growth of the heap from the 20th file to the 200th, MiB", growth);
}

} // namespace bench
