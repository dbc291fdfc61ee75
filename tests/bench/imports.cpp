#include "bench/imports.hpp"

#include "import/import.hpp"
#include "replay/replay.hpp"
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
    double pieces = 0;
    Clock::time_point start = Clock::now();
    for (const engine::Path& path : paths) {
        const std::string bytes = importing::replayOf(session::readRecording(path), {1});
        pieces += replay::sealAtEnd(bytes).value().result.pieces;
    }
    report.atLeast(100'000, "Reading and converting matches, pieces a second",
                   pieces * 1000 / millisecondsSince(start));

    start = Clock::now();
    double heapAfterTenth = 0;
    for (const engine::Path& path : paths) {
        session::storeImport({home.path(), home.path()}, session::readRecording(path), {1}, path);
        if (path == paths[files / 10]) {
            heapAfterTenth = heapInUse();
        }
    }
    report.note("With verifying and storing them, pieces a second",
                pieces * 1000 / millisecondsSince(start));
    report.atMost(0.1, "Growth of the heap from the 20th file to the 200th, MiB",
                  heapInUse() - heapAfterTenth);
}

} // namespace bench
