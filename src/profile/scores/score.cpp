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

std::string storedName(std::string_view typed) {
    const std::string_view name = engine::trimmed(typed);
    return engine::printable(name.empty() ? defaultName : name, maxNameLength);
}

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

ScoreTables tablesOf(const std::vector<Score>& scores) {
    ScoreTables tables;
    for (const rules::Mode& mode : rules::allModes) {
        if (mode.rankedBy != rules::RankedBy::Nothing && mode.variantOf.empty() && !mode.isCustom) {
            tables.try_emplace({&mode});
        }
    }
    for (const Score& score : scores) {
        std::vector<Score>& table = tables[score.ranking];
        table.insert(std::ranges::upper_bound(table, score, isBetter), score);
        if (table.size() > tableSize) {
            table.pop_back();
        }
    }
    return tables;
}

std::set<std::string> replaysOf(const std::vector<Score>& scores) {
    std::set<std::string> replays;
    for (const Score& score : scores) {
        if (!score.replay.empty()) {
            replays.insert(score.replay);
        }
    }
    return replays;
}

std::string nameOfReplay(const engine::Path& file) {
    const std::string name = engine::printable(file.filename().string());
    // Spaces around an attribute's value are dropped when it is read.
    return engine::trimmed(name) == name ? name : "\uFFFD" + name;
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
    score.name = storedName(replay.seal->name);
    score.date = engine::localTime(replay.header.startedAt, "%Y-%m-%d");
    score.replay = nameOfReplay(file);
    return score;
}

std::string today() {
    return engine::localTime(std::time(nullptr), "%Y-%m-%d");
}

} // namespace profile
