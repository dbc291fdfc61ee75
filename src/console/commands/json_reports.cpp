#include "console/commands/json.hpp"
#include "console/commands/reports.hpp"
#include "engine/sys/calendar.hpp"
#include "notation/fumen.hpp"
#include "notation/notation.hpp"
#include "profile/option_text.hpp"
#include "replay/fingerprint.hpp"
#include "replay/match_replay.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace console {

std::string lineOf(const Json& json) {
    return json.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace) + '\n';
}

Json jsonOfKind(std::optional<rules::PieceKind> kind) {
    return kind ? Json(std::string{notation::letterOf(*kind)}) : Json();
}

Json jsonOfPiece(const rules::Piece& piece) {
    Json cells = Json::array();
    for (const rules::Cell cell : piece.cells()) {
        cells.push_back({cell.x, cell.y});
    }
    return {{"kind", jsonOfKind(piece.kind)},
            {"facing", notation::nameOf(piece.facing)},
            {"cells", cells}};
}

namespace {

Json jsonOf(const rules::Locked& lock) {
    return {{"lines", lock.cleared.count},     {"spin", notation::nameOf(lock.spin)},
            {"back_to_back", lock.backToBack}, {"combo", lock.combo},
            {"perfect", lock.perfect},         {"attack", lock.attack}};
}

Json jsonOf(const profile::SettingInfo& info, const profile::Value& value) {
    switch (info.kind) {
    case rules::Option::Kind::Number:
    case rules::Option::Kind::Duration: return std::get<int>(value);
    case rules::Option::Kind::Switch: return std::get<int>(value) != 0;
    default: return profile::textOf(info.setting, value);
    }
}

Json jsonOf(const rules::Game& game) {
    Json json{{"mode", game.spec().mode->name},
              {"state", notation::nameOf(game.state())},
              {"time_ms", game.time()},
              {"score", game.score()},
              {"level", game.level()},
              {"lines", game.lines()},
              {"pieces", game.piecesLocked()},
              {"board", notation::rowsOf(game.well())},
              {"piece", game.piece() ? jsonOfPiece(*game.piece()) : Json()},
              {"hold", jsonOfKind(game.hold())},
              {"next", notation::lettersOf(game.previews())},
              {"last_lock", game.lastLock() ? jsonOf(*game.lastLock()) : Json()}};
    if (game.countsFrames()) {
        json["frame"] = game.frame();
    }
    if (const rules::Grade* const grade = game.grade()) {
        json["grade"] = grade->name;
    }
    return json;
}

Json jsonOfMatch(const replay::MatchReplay& replay) {
    const rules::Match& match = replay.match;
    Json names = Json::array();
    Json wins = Json::array();
    Json teams = Json::array();
    for (const rules::Seat seat : match.seats()) {
        names.push_back(replay.header.participants.at(seat).name);
        wins.push_back(match.totals(seat).wins);
        teams.push_back(replay.header.participants.at(seat).team);
    }
    const replay::Result own = replay::resultOf(match, replay.header.own);
    Json json{{"finished", match.winner().has_value()},
              {"score", own.score},
              {"lines", own.lines},
              {"pieces", own.pieces},
              {"time_ms", own.time},
              {"state", notation::nameOf(own.state)},
              {"match",
               {{"names", names},
                {"wins", wins},
                {"winner", orNull(match.winner())},
                {"forfeit", match.forfeited().has_value()}}}};
    if (teams.front() != 0) {
        json["match"]["teams"] = teams;
    }
    return json;
}

} // namespace

std::string gameAsJson(const rules::Game& game) {
    return lineOf(jsonOf(game));
}

std::string botGameAsJson(const rules::Timeline& timeline) {
    Json json = jsonOf(timeline.game());
    json["attack"] = timeline.tally().attack;
    return lineOf(json);
}

std::string solveResultAsJson(const SolveResult& result) {
    Json json{{"queues", result.queues}, {"solved", result.solved}, {"seconds", result.seconds}};
    for (const rules::Piece& piece : piecesOf(result.solution)) {
        json["solution"].push_back(jsonOfPiece(piece));
    }
    if (!result.solution.empty()) {
        json["fumen"] = notation::fumenOfPages(result.pagesOf(result.solution));
    }
    if (result.failures) {
        json["failures"] = *result.failures;
    }
    if (result.solutions) {
        Json& solutions = json["solutions"] = Json::array();
        for (const bot::Solution& solution : *result.solutions) {
            solutions.push_back({{"fumen", notation::fumenOfPages(result.pagesOf(solution.line))},
                                 {"covers", solution.covers},
                                 {"adds", solution.adds}});
        }
    }
    return lineOf(json);
}

std::string settingsAsJson(const profile::Settings& settings, const engine::Path& file) {
    Json values;
    for (const profile::SettingInfo& info : profile::settingTable()) {
        values[std::string(info.key)] = jsonOf(info, settings.at(info.setting));
    }
    return lineOf({{"path", file.string()}, {"settings", values}});
}

std::string scoresAsJson(const profile::ScoreTables& tables, const profile::Proofs& proofs) {
    Json list = Json::array();
    for (const auto& [ranking, best] : tables) {
        for (const profile::Score& score : best) {
            list.push_back({{"mode", ranking.mode->name},
                            {"name", score.name},
                            {"points", score.points},
                            {"lines", orNull(score.lines)},
                            {"time_ms", orNull(score.time)},
                            {"date", orNull(score.date)},
                            {"verified", proofs.proofOf(score) != nullptr}});
            if (ranking.endless) {
                list.back()["endless"] = true;
            }
            if (ranking.mode->isCustom) {
                list.back()["game"] = ranking.game;
                list.back()["rules"] = ranking.rulesId;
            }
            if (ranking.startsHigher()) {
                list.back()["start_level"] = ranking.startLevel;
            }
        }
    }
    return lineOf({{"scores", list}});
}

std::string verdictAsJson(const Verdict& verdict) {
    Json json{{"file", verdict.file}, {"valid", verdict.rerun.has_value()},
              {"finished", false},    {"mode", nullptr},
              {"score", nullptr},     {"lines", nullptr},
              {"pieces", nullptr},    {"time_ms", nullptr}};
    if (!verdict.rerun) {
        json["error"] = verdict.error;
        return lineOf(json);
    }
    const rules::Game& game = verdict.rerun->game();
    json.update({{"finished", game.isOver()},
                 {"mode", game.mode().name},
                 {"score", game.score()},
                 {"lines", game.lines()},
                 {"pieces", game.piecesLocked()},
                 {"time_ms", game.time()},
                 {"state", notation::nameOf(game.state())},
                 {"kind", profile::nameOf(verdict.rerun->result().kind)},
                 {"hash", fmt::format("{:08x}", replay::fingerprintOf(game))}});
    if (const auto& match = verdict.rerun->replay()->match) {
        json.erase("hash");
        json.update(jsonOfMatch(*match));
    }
    return lineOf(json);
}

std::string historyAsJson(const profile::History& history) {
    Json list = Json::array();
    for (const profile::PastGame& game : history.games()) {
        list.push_back({{"date", engine::localTime(game.header.startedAt, "%Y-%m-%d %H:%M:%S")},
                        {"mode", game.header.spec.mode->name},
                        {"kind", profile::nameOf(game.result.kind)},
                        {"outcome", game.outcome()},
                        {"name", game.name},
                        {"score", game.result.score},
                        {"lines", game.result.lines},
                        {"pieces", game.result.pieces},
                        {"time_ms", game.result.time},
                        {"file", game.file.string()}});
    }
    return lineOf({{"games", list}});
}

std::string duelAsJson(const bot::Duel& duel) {
    return lineOf({{"wins", duel.wins},
                   {"draws", duel.draws},
                   {"games", duel.games()},
                   {"forfeits", duel.forfeits.size()},
                   {"interval", duel.interval()},
                   {"attack", {duel.totals[0].attack, duel.totals[1].attack}},
                   {"pieces", {duel.totals[0].pieces, duel.totals[1].pieces}}});
}

} // namespace console
