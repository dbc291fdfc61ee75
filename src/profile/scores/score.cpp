#include "profile/scores/score.hpp"

#include "engine/sys/calendar.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "profile/custom/game_document.hpp"
#include "replay/hash.hpp"
#include "rules/spec/custom_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <set>

namespace profile {
namespace {

std::string rulesIdOf(const rules::GameSpec& spec) {
    replay::Hash hash;
    for (const char letter : rules::signatureOf(spec)) {
        hash.add(letter);
    }
    return fmt::format("{:08x}", hash.value());
}

} // namespace

Ranking rankingOf(const rules::GameSpec& spec) {
    if (spec.mode->isCustom) {
        return {.mode = spec.mode, .game = titleFrom(spec.title), .rulesId = rulesIdOf(spec)};
    }
    const bool hasVariants = spec.flags.levelRises && spec.rules.scoring.timesLevel;
    return hasVariants ? Ranking{spec.mode, spec.isEndless(), spec.start.level}
                       : Ranking{spec.mode};
}

std::string titleOf(const Ranking& ranking) {
    std::string title = ranking.game.empty() ? engine::tr(ranking.mode->title) : ranking.game;
    if (ranking.endless) {
        title = engine::tr("{}, endless", title);
    }
    if (ranking.startsHigher()) {
        title = engine::tr("{}, from level {}", title, ranking.startLevel);
    }
    return title;
}

bool isBetter(const Score& score, const Score& than) {
    if (!score.ranking.mode->isRankedByTime()) {
        return score.points > than.points;
    }
    if (!score.ranking.mode->isRace()) {
        return score.time > than.time;
    }
    return score.time && (!than.time || *score.time < *than.time);
}

std::string resultOf(const Score& score) {
    if (!score.ranking.mode->isRankedByTime()) {
        return engine::groupedDigits(score.points);
    }
    return score.time ? engine::clockText(*score.time, 3) : engine::tr("no time");
}

std::vector<Score> bestOf(std::vector<Score> scores, const Ranking& ranking) {
    std::erase_if(scores, [&ranking](const Score& score) { return score.ranking != ranking; });
    std::ranges::stable_sort(scores, isBetter);
    scores.resize(std::min<std::size_t>(scores.size(), tableSize));
    return scores;
}

std::vector<Ranking> rankingsOf(const std::vector<Score>& scores) {
    std::set<Ranking> rankings;
    for (const rules::Mode& mode : rules::allModes) {
        if (mode.rankedBy != rules::RankedBy::Nothing && mode.variantOf.empty() && !mode.isCustom) {
            rankings.insert({&mode});
        }
    }
    for (const Score& score : scores) {
        rankings.insert(score.ranking);
    }
    return {rankings.begin(), rankings.end()};
}

Score scoreOf(const rules::GameSpec& spec, const replay::Result& result) {
    return {rankingOf(spec), "", result.score, result.lines, result.time};
}

bool isRanked(const rules::GameSpec& spec, const replay::Result& result) {
    const rules::RankedBy measure = spec.mode->rankedBy;
    if (result.kind != replay::Kind::Game || !isStandard(spec) ||
        measure == rules::RankedBy::Nothing) {
        return false;
    }
    // A game in which no piece locked leaves no replay that could prove its score.
    if (result.pieces == 0) {
        return false;
    }
    const bool mustBeWon = spec.mode->isRace() || spec.hasDeadline();
    return result.state == rules::State::Won || (result.state == rules::State::Lost && !mustBeWon);
}

std::optional<Score> scoreProvedBy(const replay::Rerun& rerun, const engine::Path& file) {
    const replay::Replay& replay = *rerun.replay();
    if (!replay.seal || !isRanked(replay.header.spec, rerun.result())) {
        return std::nullopt;
    }
    Score score = scoreOf(replay.header.spec, rerun.result());
    const std::string_view name = engine::trimmed(replay.seal->name);
    score.name = engine::printable(name.empty() ? defaultName : name, maxNameLength);
    score.date = engine::localTime(replay.header.startedAt, "%Y-%m-%d");
    score.replay = file.filename().string();
    return score;
}

std::string today() {
    return engine::localTime(std::time(nullptr), "%Y-%m-%d");
}

} // namespace profile
