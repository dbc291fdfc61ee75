#include "bots.hpp"

#include "bot/duel.hpp"
#include "bot/moves/perft.hpp"

#include <sys/resource.h>

namespace bench {
namespace {

struct Run {
    replay::Recorder recorder;
    double millisecondsAPiece;
};

Run run(const rules::Mode* mode, int level, std::uint64_t seed, int pieces) {
    replay::Recorder recorder = bot::botGame(rules::gameOf(mode, seed));
    bot::Pilot pilot(level, seed);
    const Clock::time_point start = Clock::now();
    playAlone(recorder, pilot, pieces);
    return {recorder, millisecondsSince(start) / recorder.game().piecesLocked()};
}

/// In milliseconds.
std::vector<double> slicesOfThought() {
    replay::Recorder recorder = bot::botGame(rules::gameOf(rules::modes::zen, 1));
    bot::Pilot pilot(8, 1);
    std::vector<double> slices;
    for (rules::Events events; recorder.game().piecesLocked() < 200; events.clear()) {
        const Clock::time_point start = Clock::now();
        pilot.step(recorder, replay::longestPlay, events, bot::sliceFromNow());
        slices.push_back(millisecondsSince(start));
    }
    return slices;
}

} // namespace

void measureBots(Report& report) {
    using enum rules::PieceKind;
    Clock::time_point start = Clock::now();
    const std::uint64_t nodes =
        bot::perft(std::array{I, O, L, J, S, Z}, false, [](double) { return true; }).value();
    report.note("Perft of IOLJSZ, million nodes a second",
                static_cast<double>(nodes) / millisecondsSince(start) / 1000);

    int shortestLife = 20'000;
    int longestSprint = 0;
    for (int seed = 101; seed <= 105; ++seed) {
        shortestLife =
            std::min(shortestLife,
                     run(rules::modes::classic, 5, seed, 20'000).recorder.game().piecesLocked());
        const replay::Result sprint = run(rules::modes::sprint, 5, seed, 200).recorder.result();
        longestSprint =
            std::max(longestSprint, sprint.state == rules::State::Won ? sprint.pieces : 200);
    }
    report.atLeast(20'000, "Level 5: the shortest of five Classic games, pieces", shortestLife);
    report.atMost(105, "Level 5: the longest of five Sprints, pieces", longestSprint);
    report.atMost(10, "Level 5: thought a modern piece, ms",
                  run(rules::modes::zen, 5, 101, 500).millisecondsAPiece);

    const Run strongest = run(rules::modes::zen, 8, 101, 1000);
    report.atMost(60, "Level 8: thought a piece, ms", strongest.millisecondsAPiece);
    report.atLeast(600, "Level 8: rows sent in 1,000 pieces",
                   strongest.recorder.timeline().tally().attack);
    const std::vector<double> slices = slicesOfThought();
    report.atMost(2, "Level 8: a slice of thought, 99.9th percentile, ms",
                  percentile(slices, 0.999));
    report.note("Level 8: the longest slice, ms", percentile(slices, 1));
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    report.atMost(64, "Peak memory of this benchmark so far, MiB",
                  static_cast<double>(usage.ru_maxrss) / 1024);
}

void measureFrameRules(Report& report) {
    int graded = 0;
    int grandMasters = 0;
    int survived = 0;
    for (int seed = 101; seed <= 110; ++seed) {
        const std::string_view grade =
            run(rules::modeNamed("master"), 8, seed, 2000).recorder.game().grade()->name;
        graded += grade == "S9" || grade == "GM" ? 1 : 0;
        grandMasters += grade == "GM" ? 1 : 0;

        replay::Recorder retro =
            bot::botGame({rules::modes::retro, {static_cast<std::uint64_t>(seed), 18}});
        bot::Pilot pilot(8, seed);
        playAlone(retro, pilot, 650);
        survived += retro.game().lines() >= 230 ? 1 : 0;
    }
    report.atLeast(6, "Level 8: grade S9 or better in Master, games of 10", graded);
    report.note("Level 8: grade GM in Master, games of 10", grandMasters);
    report.atLeast(6, "Level 8: 230 lines from level 18 in Retro, games of 10", survived);

    const Run league = run(rules::modeNamed("league-zen"), 8, 101, 1000);
    report.atLeast(1, "Level 8: spins of other pieces than T in 1,000 of League",
                   league.recorder.timeline().tally().otherSpins);
}

void measureDuels(Report& report) {
    for (int level = 2; level <= bot::levelCount; ++level) {
        bot::Duel duel{{bot::Contender{level}, bot::Contender{level - 1}}};
        while (duel.games() < 20) {
            duel.playGame(200 + duel.games(), [] { return true; });
        }
        // A coin would win 15 of 20 only about one time in 50.
        report.atLeast(15, fmt::format("Level {} against {}, wins of 20", level, level - 1),
                       duel.wins[0]);
    }
}

} // namespace bench
