#include "screens/records/progress_chart.hpp"

#include "bot/search/search.hpp"
#include "profile/history/replay_files.hpp"
#include "screens/results/axes.hpp"
#include "session/figures.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <functional>
#include <numeric>

namespace screens {
namespace {

/// How one measure is taken from a game, and shown.
struct Scale {
    view::Axis axis;
    std::function<std::optional<float>(const profile::PastGame&)> valueOf;
    std::function<std::string(float)> exactly;
    bool isLowerBetter = false;
};

Scale scaleOfResults(const rules::Mode& mode) {
    using profile::PastGame;
    if (mode.isRankedByTime()) {
        return {clockAxis(),
                [](const PastGame& game) { return static_cast<float>(game.result.time) / 1000; },
                [](float seconds) {
                    return engine::clockText(
                        static_cast<std::uint32_t>(std::lround(seconds * 1000.0)), 3);
                },
                mode.isRace()};
    }
    if (mode.rankedBy == rules::RankedBy::Score) {
        return {fromZero(countAxis()),
                [](const PastGame& game) { return static_cast<float>(game.result.score); },
                countAxis().format};
    }
    return {fromZero(countAxis()),
            [](const PastGame& game) { return static_cast<float>(game.result.lines); },
            countAxis().format};
}

Scale scaleOf(Measure measure, const rules::Mode& mode, const FinesseLedger& finesse,
              const learn::ReviewLedger& reviews) {
    if (measure == Measure::Accuracy) {
        view::Axis axis = countAxis();
        axis.to = 100;
        return {axis,
                [&reviews](const profile::PastGame& game) { return reviews.accuracyOf(game); },
                axis.format};
    }
    if (measure == Measure::Speed) {
        const auto speedOf = [](const profile::PastGame& game) {
            return 1000 * static_cast<float>(game.result.pieces) /
                   static_cast<float>(std::max(game.result.time, 1U));
        };
        return {decimalAxis(""), speedOf,
                [](float speed) { return engine::decimalText(speed, 2); }};
    }
    if (measure == Measure::Finesse) {
        const auto percent = [](float value) { return engine::decimalText(value, 0) + "%"; };
        return {{.format = percent, .from = 90, .to = 100},
                [&finesse](const profile::PastGame& game) { return finesse.finesseOf(game); },
                percent};
    }
    return scaleOfResults(mode);
}

} // namespace

std::size_t FinesseLedger::readMore(std::span<const profile::PastGame* const> games) {
    const bot::Deadline deadline = bot::Clock::now() + 6 * bot::sliceLength;
    std::size_t known = 0;
    while (known < games.size() && bot::Clock::now() < deadline) {
        if (m_known.contains(games[known]->file)) {
            ++known;
        } else {
            readSliceOf(games[known]->file);
        }
    }
    return known;
}

void FinesseLedger::readSliceOf(const engine::Path& file) try {
    constexpr std::size_t stepsAtOnce = 500;
    if (!m_rerun || m_file != file) {
        m_rerun.emplace(profile::readReplay(file));
        m_file = file;
    }
    m_rerun->skip(stepsAtOnce);
    if (m_rerun->isAtEnd()) {
        m_known[file] = static_cast<float>(session::finesseOf(m_rerun->timeline().tally()));
    }
} catch (const std::runtime_error&) {
    m_known[file] = std::nullopt; // Opening the game will say what is wrong.
}

std::optional<float> FinesseLedger::finesseOf(const profile::PastGame& game) const {
    const auto known = m_known.find(game.file);
    return known == m_known.end() ? std::nullopt : known->second;
}

std::vector<float> movingAverageOf(std::span<const float> values, std::size_t length) {
    std::vector<float> means;
    means.reserve(values.size());
    for (std::size_t end = 1; end <= values.size(); ++end) {
        const std::span window = values.first(end).last(std::min(end, length));
        means.push_back(std::reduce(window.begin(), window.end()) /
                        static_cast<float>(window.size()));
    }
    return means;
}

view::Chart progressChartOf(std::span<const profile::PastGame* const> games, Measure measure,
                            const FinesseLedger& finesse, const learn::ReviewLedger& reviews,
                            const view::Theme& theme) {
    using Style = view::Series::Style;
    constexpr std::size_t averagedGames = 10;
    assert(!games.empty());
    const Scale scale = scaleOf(measure, *games.front()->header.spec.mode, finesse, reviews);
    std::vector<float> values;
    for (const profile::PastGame* const game : games) {
        if (const std::optional<float> value = scale.valueOf(*game)) {
            values.push_back(*value);
        }
    }
    const std::vector<float> means = movingAverageOf(values, averagedGames);

    view::Series results{Style::Dots, theme.quietText.faded(0.75F), {}, tr("Each game")};
    view::Series average{Style::Line, theme.good, {}, tr("Average of {}", averagedGames)};
    view::Series bests{Style::Steps, theme.gold, {}, tr("Best so far")};
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Vec2 point(index + 1, values[index]);
        results.points.push_back(point);
        average.points.emplace_back(point.x, means[index]);
        if (bests.points.empty() || (scale.isLowerBetter ? point.y < bests.points.back().y
                                                         : point.y > bests.points.back().y)) {
            bests.points.push_back(point);
        }
    }

    view::Chart chart{countAxis(), scale.axis,
                      engine::counted(std::ssize(values), "{} game", "{} games")};
    // A single game stands in the middle.
    if (values.size() == 1) {
        chart.across.from = 0;
        chart.across.to = 2;
    }
    if (!values.empty()) {
        const Vec2 best = bests.points.back();
        chart.markers.push_back({best, theme.gold, tr("Best {}", scale.exactly(best.y))});
        bests.points.emplace_back(values.size(), best.y);
    }
    chart.series = {results, average, bests};
    return chart;
}

std::string titleOf(Measure measure, const rules::Mode& mode) {
    if (measure == Measure::Accuracy) {
        return tr("Accuracy, by the coach");
    }
    if (measure == Measure::Speed) {
        return tr("Pieces a second");
    }
    if (measure == Measure::Finesse) {
        return tr("Presses that were needed");
    }
    if (mode.rankedBy == rules::RankedBy::Nothing) {
        return tr("Lines");
    }
    return mode.isRankedByTime() ? tr("Time") : tr("Score");
}

} // namespace screens
