#include "bench/coach.hpp"

#include "bot/duel.hpp"
#include "bot/selfplay.hpp"
#include "coach/analysis/engine.hpp"
#include "coach/planting/facts.hpp"
#include "coach/planting/planting.hpp"
#include "coach/wording.hpp"

#include <cmath>
#include <limits>

namespace bench {
namespace {

/// The coach's thresholds were set on seeds below this one.
constexpr std::uint64_t firstUnseenSeed = 2001;

replay::SharedReplay gameOfLevel(int level, const rules::Mode* mode, std::uint64_t seed,
                                 int pieces) {
    if (mode->flags.contested) {
        bot::Duel duel{{bot::Contender{level}, bot::Contender{level}}};
        return replay::decode(duel.playGame(seed, [] { return true; }).value());
    }
    replay::Recorder recorder = bot::botGame(rules::gameOf(mode, seed));
    bot::Pilot pilot(level, seed);
    playAlone(recorder, pilot, pieces);
    return recorder.replay();
}

coach::Review finishedReviewOf(const replay::SharedReplay& replay) {
    coach::Review review(replay);
    review.work();
    return review;
}

void measureLevels(Report& report, const rules::Mode* mode) {
    constexpr int games = 5;
    double accuracyBelow = 0;
    for (const int level : {1, 3, 5, 8}) {
        double accuracy = 0;
        double points = 0;
        double pieces = 0;
        for (int game = 0; game < games; ++game) {
            const coach::Review review =
                finishedReviewOf(gameOfLevel(level, mode, firstUnseenSeed + game, 360));
            accuracy += review.accuracy().value() / games;
            points += static_cast<double>(review.turningPoints().size());
            pieces += review.game().piecesLocked();
        }
        report.atLeast(std::ceil(10 * accuracyBelow) / 10,
                       fmt::format("{}: accuracy of level {}", mode->title, level), accuracy);
        accuracyBelow = accuracy;
        if (level == bot::levelCount) {
            report.atMost(1, fmt::format("{}: its turning points in 300 pieces", mode->title),
                          300 * points / pieces);
        }
    }
}

void measurePlantedFaults(Report& report) {
    int untrue = 0;
    for (const coach::Reason::Kind kind : testing::plantableKinds) {
        int found = 0;
        int games = 0;
        for (std::uint64_t seed = firstUnseenSeed; games < 50 && seed < firstUnseenSeed + 50'000;
             ++seed) {
            const std::optional<testing::PlantedGame> game = testing::gameWithFault(kind, seed, 25);
            if (!game) {
                continue;
            }
            ++games;
            const coach::Review review = finishedReviewOf(game->replay);
            for (const coach::TurningPoint& point : review.turningPoints()) {
                found += point.piece() == game->piece && point.reason.kind == kind ? 1 : 0;
                untrue += testing::isTrue(point, review.turns()[point.piece()]) ? 0 : 1;
            }
        }
        report.atLeast(45, fmt::format("Planted {}, found of 50", coach::nameOf(kind)), found);
    }
    report.atMost(0, "Untrue facts in those games", untrue);
}

void measureSpeed(Report& report, int level) {
    const replay::SharedReplay game = gameOfLevel(level, rules::modes::zen, firstUnseenSeed, 500);
    const Clock::time_point start = Clock::now();
    coach::Review review(game);
    std::vector<double> slices;
    // A review that finds nothing must miss the target.
    double firstResult = std::numeric_limits<double>::infinity();
    while (!review.isFinished()) {
        const Clock::time_point sliceStart = Clock::now();
        review.work(bot::sliceFromNow());
        slices.push_back(millisecondsSince(sliceStart));
        if (std::isinf(firstResult) && !review.turningPoints().empty()) {
            firstResult = millisecondsSince(start);
        }
    }
    report.atMost(1000, fmt::format("Reviewing 500 pieces of level {}, ms", level),
                  millisecondsSince(start));
    report.atMost(100, "Its first turning point, ms", firstResult);
    report.atMost(2, "Its longest slice, ms", percentile(slices, 1));
}

/// Every tenth position of a match is put to the analysis board's engine.
void measureEngine(Report& report) {
    const coach::Transcript game =
        coach::transcriptOf(gameOfLevel(5, rules::modes::versus, firstUnseenSeed, 0));
    std::vector<double> firstAnswers;
    std::vector<double> lastAnswers;
    for (int piece = 0; piece < std::ssize(game.turns); piece += 10) {
        const coach::Analysis analysis(game, piece);
        const Clock::time_point start = Clock::now();
        coach::Engine engine(analysis);
        while (!engine.findings().candidates) {
            engine.update(bot::sliceFromNow());
        }
        firstAnswers.push_back(millisecondsSince(start));
        engine.update(bot::noDeadline);
        lastAnswers.push_back(millisecondsSince(start));
    }
    report.atMost(50, "The engine's slowest first answer, ms", percentile(firstAnswers, 1));
    report.atMost(1000, "Its median time until it stops, ms", percentile(lastAnswers, 0.5));
    report.atMost(5000, "Its longest, ms", percentile(lastAnswers, 1));
}

} // namespace

void measureCoach(Report& report) {
    for (const int level : {1, 3}) {
        measureSpeed(report, level);
    }
    measureEngine(report);
    measurePlantedFaults(report);
    for (const rules::Mode* const mode :
         {rules::modes::ultra, rules::modes::sprint, rules::modes::dig, rules::modes::retro,
          rules::modes::versus}) {
        measureLevels(report, mode);
    }
}

} // namespace bench
