#include "screens/play/gauges.hpp"

#include "engine/math/easing.hpp"
#include "rules/frames/frame_rules.hpp"
#include "session/figures.hpp"
#include "session/rival.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace screens {
namespace {

float shareOf(std::int64_t part, std::int64_t whole) {
    return engine::progress(static_cast<float>(part), 0, static_cast<float>(whole));
}

/// Adds the note on how the game stands against the best one.
view::Gauge withRivalry(view::Gauge gauge, const rules::Game& game, const Rivalry& rivalry) {
    if (!rivalry.best) {
        return gauge;
    }
    if (game.mode().rankedBy == rules::RankedBy::Endurance) {
        gauge.isGood = game.time() > rivalry.best->time;
        gauge.note = gauge.isGood ? tr("New record") : tr("Best {}", resultOf(*rivalry.best));
        return gauge;
    }
    const bool isRace = game.mode().isRace();
    const std::int64_t lead = rivalry.lead.value_or(0);
    const std::string margin =
        isRace ? engine::decimalText(static_cast<double>(std::abs(lead)) / 1000, 2) + " s"
               : engine::groupedDigits(std::abs(lead));
    gauge.isGood = lead > 0;
    if (!isRace && game.score() > rivalry.best->points) {
        gauge.note = tr("New record");
        gauge.isGood = true;
    } else if (lead == 0) {
        gauge.note = tr("Best {}", resultOf(*rivalry.best));
    } else {
        gauge.note =
            lead > 0 ? tr("{} ahead of your best", margin) : tr("{} behind your best", margin);
    }
    return gauge;
}

view::Gauge gradeGaugeOf(const rules::Game& game) {
    const rules::Grade& grade = *game.grade();
    const std::span<const rules::Grade> grades = game.rules().frames->grades;
    view::Gauge gauge{.label = tr("Grade"), .value = std::string(grade.name), .share = 1};
    // Points do not lead to the last grade.
    if (const auto index = &grade - grades.data(); index + 2 < std::ssize(grades)) {
        const rules::Points next = grades[index + 1].points;
        gauge.share = shareOf(game.score() - grade.points, next - grade.points);
        gauge.note = tr("Next at {}", engine::groupedDigits(next));
    }
    return gauge;
}

view::Gauge levelGaugeOf(const rules::Game& game) {
    const rules::Levels& levels = game.rules().levels;
    const int level = game.level();
    view::Gauge gauge{
        .label = tr("Level"), .value = std::to_string(level), .note = tr("Top speed"), .share = 1};
    if (game.countsFrames() && game.rules().frames->linesToLevel != nullptr) {
        const int start = game.spec().start.level;
        const int from = level == start ? 0 : game.rules().frames->linesToLevel(start, level);
        const int to = game.rules().frames->linesToLevel(start, level + 1);
        gauge.note =
            engine::counted(std::max(to - game.lines(), 0), "{} line to go", "{} lines to go");
        gauge.share = shareOf(game.lines() - from, to - from);
    } else if (const int length = game.sectionLength(); length > 0) {
        gauge.value = fmt::format("{} / {}", level, std::min(game.stage() * length, levels.count));
        gauge.note = game.isAtLevelStop() ? tr("Clear a row to go on") : "";
        gauge.share = shareOf(level % length, length);
    } else if (levels.linesEach > 0) {
        const int goal = game.goal().lines;
        gauge.note = goal > 0 ? tr("{} of {} lines", game.lines(), goal)
                              : engine::counted(game.lines(), "{} line", "{} lines");
        if (level < levels.count) {
            gauge.share = shareOf(game.lines() % levels.linesEach, levels.linesEach);
        }
    } else if (level < levels.count) {
        const rules::Points from =
            level == game.spec().start.level ? 0 : levels.pointsEach * (level - 1);
        const rules::Points to = levels.pointsEach * level;
        gauge.share = shareOf(game.score() - from, to - from);
        gauge.note = tr("{} to level {}", engine::groupedDigits(to - game.score()), level + 1);
    }
    return gauge;
}

view::Gauge linesGaugeOf(const rules::Game& game) {
    const int goal = game.goal().lines;
    if (goal == 0) {
        return {tr("Lines"), std::to_string(game.lines())};
    }
    return {.label = tr("Lines"),
            .value = fmt::format("{} / {}", game.lines(), goal),
            .share = shareOf(game.lines(), goal)};
}

} // namespace

view::Gauges goalGaugesOf(const rules::Game& game, const Rivalry& rivalry) {
    const rules::Goal goal = game.goal();
    const session::Figure first = session::goalFigures(game).front();
    if (game.mode().isRace()) {
        const float share =
            shareOf(session::progressOf(game), std::max({goal.lines, goal.garbageRows, 1}));
        return {withRivalry({.label = first.first, .value = first.second, .share = share}, game,
                            rivalry)};
    }
    if (game.mode().rankedBy == rules::RankedBy::Endurance) {
        return {withRivalry({first.first, first.second}, game, rivalry),
                {tr("Lines"), std::to_string(game.lines())}};
    }
    view::Gauges gauges;
    if (game.grade() != nullptr && goal.time == 0) {
        gauges.push_back(gradeGaugeOf(game));
    }
    if (goal.time > 0) {
        const session::Figure left = session::timeLeftOf(game);
        gauges.push_back(
            {.label = left.first,
             .value = left.second,
             .share = shareOf(goal.time / 1000 - game.time() / 1000, goal.time / 1000)});
    }
    gauges.push_back(
        withRivalry({tr("Score"), engine::groupedDigits(game.score())}, game, rivalry));
    gauges.push_back(game.flags().levelRises ? levelGaugeOf(game) : linesGaugeOf(game));
    if (const int full = game.countsFrames() ? game.rules().frames->fullDas : 0; full > 0) {
        gauges.push_back({.label = "DAS",
                          .value = "",
                          .share = shareOf(game.data().frames.das, full),
                          .steps = full});
    }
    return gauges;
}

view::Gauges skillGaugesOf(const rules::Timeline& timeline, const profile::Settings& settings) {
    view::Gauges gauges;
    const rules::Game& game = timeline.game();
    session::Figures figures = session::ownFiguresOf(timeline);
    if (game.grade() != nullptr) {
        figures.emplace(figures.begin(), tr("Time"), engine::clockText(game.time(), 1));
    } else if (!game.rules().showsSkills) {
        if (game.flags().levelRises) {
            figures.emplace(figures.begin(), tr("Lines"), std::to_string(game.lines()));
        }
    } else if (figures.empty()) {
        figures = session::skillFigures(timeline, settings);
    }
    for (const auto& [label, value] : figures) {
        gauges.push_back({label, value});
    }
    return gauges;
}

view::Gauges matchGaugesOf(const rules::Timeline& timeline) {
    const int attack = timeline.tally().attack;
    const double minutes = timeline.game().time() / 60'000.0;
    view::Gauges gauges{
        {tr("Attack"), std::to_string(attack)},
        {tr("Attack/min"), engine::decimalText(minutes > 0 ? attack / minutes : 0, 1)},
        {tr("Pieces/s"), session::paceText(timeline)}};
    if (timeline.game().rules().attackRule == rules::AttackRule::Multiplied) {
        const double score =
            session::vsScoreOf(attack, timeline.tally().garbageCleared, timeline.game().time());
        gauges.push_back({tr("VS score"), engine::decimalText(score, 1)});
    }
    return gauges;
}

} // namespace screens
