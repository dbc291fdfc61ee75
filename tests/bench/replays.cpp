#include "bench/replays.hpp"

#include "profile/history/history.hpp"
#include "replay/seekable_rerun.hpp"
#include "support/recordings.hpp"

namespace bench {

void measureLongReplay(Report& report) {
    const replay::Recorder hour = testing::tidyGame({.mode = rules::modes::zen}, 10'800, 38);
    report.atLeast(60, "A long replay of 10,800 pieces, minutes",
                   hour.timeline().elapsed() / 60'000.0);

    const Clock::time_point start = Clock::now();
    replay::verified(replay::decode(hour.bytes()));
    report.atMost(200, "Verifying it, ms", millisecondsSince(start));

    replay::SeekableRerun seekable(replay::decode(hour.bytes()));
    rules::Random random(1);
    double slowest = 0;
    for (int seeks = 0; seeks < 2000; ++seeks) {
        const Clock::time_point before = Clock::now();
        seekable.seek(random.below(static_cast<int>(seekable.length())));
        slowest = std::max(slowest, millisecondsSince(before));
    }
    report.atMost(16, "The slowest of 2,000 seeks in it, ms", slowest);
}

void measureLongHistory(testing::ScratchFolder& home, Report& report) {
    replay::Recorder sprint = testing::tidyGame({.mode = rules::modes::sprint}, 200, 70);
    sprint.seal("Player");
    report.atMost(8, "The replay of a Sprint, KiB",
                  static_cast<double>(sprint.bytes().size()) / 1024);
    for (int index = 0; index < 10'000; ++index) {
        home.write(fmt::format("replays/20261225-{:06}-sprint.nwr", index), sprint.bytes());
    }

    const Clock::time_point start = Clock::now();
    profile::History history({home.path(), home.path()});
    history.readMore();
    report.atMost(100, "A history of 10,000 games: the newest, ms", millisecondsSince(start));
    history.readAll();
    report.note("All of them, ms", millisecondsSince(start));
    if (history.games().size() != 10'000) {
        throw std::runtime_error("the history left games out");
    }
}

} // namespace bench
