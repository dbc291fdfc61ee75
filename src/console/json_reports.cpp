#include "console/reports.hpp"

#include "profile/setting_text.hpp"
#include "rules/notation.hpp"

#include <nlohmann/json.hpp>

namespace console {
namespace {

using Json = nlohmann::ordered_json;

/// All ASCII, so that no name can steer a terminal. A path need not be UTF-8.
std::string lineOf(const Json& json) {
    return json.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace) + '\n';
}

template <typename Value>
Json orNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json jsonOf(const rules::Piece& piece) {
    Json cells = Json::array();
    for (const rules::Cell cell : piece.cells()) {
        cells.push_back({cell.x, cell.y});
    }
    return {{"kind", std::string{rules::letterOf(piece.kind)}},
            {"facing", rules::nameOf(piece.facing)},
            {"cells", cells}};
}

Json jsonOf(const rules::Locked& lock) {
    return {{"lines", lock.cleared.count},     {"spin", rules::nameOf(lock.spin)},
            {"back_to_back", lock.backToBack}, {"combo", lock.combo},
            {"perfect", lock.perfect},         {"attack", lock.attack}};
}

Json jsonOf(const profile::SettingInfo& info, const profile::Value& value) {
    switch (info.kind) {
    case profile::SettingKind::Number: return std::get<int>(value);
    case profile::SettingKind::Switch: return std::get<int>(value) != 0;
    default: return profile::textOf(info.setting, value);
    }
}

} // namespace

std::string gameAsJson(const rules::Game& game) {
    return lineOf(
        {{"mode", rules::infoOf(game.setup().mode).name},
         {"state", rules::nameOf(game.state())},
         {"time_ms", game.time()},
         {"score", game.score()},
         {"level", game.level()},
         {"lines", game.lines()},
         {"pieces", game.piecesLocked()},
         {"board", rules::rowsOf(game.well())},
         {"piece", game.isOver() ? Json() : jsonOf(game.piece())},
         {"hold", game.hold() ? Json(std::string{rules::letterOf(*game.hold())}) : Json()},
         {"next", rules::lettersOf(game.previews())},
         {"last_lock", game.lastLock() ? jsonOf(*game.lastLock()) : Json()}});
}

std::string settingsAsJson(const profile::Settings& settings, const engine::Path& file) {
    Json values;
    for (const profile::SettingInfo& info : profile::settingTable()) {
        values[std::string(info.key)] = jsonOf(info, settings.at(info.setting));
    }
    return lineOf({{"path", file.string()}, {"settings", values}});
}

std::string scoresAsJson(const std::vector<profile::Score>& scores) {
    Json list = Json::array();
    for (const profile::Ranking& ranking : profile::rankingsOf(scores)) {
        for (const profile::Score& score : profile::bestOf(scores, ranking)) {
            list.push_back({{"mode", rules::infoOf(ranking.mode).name},
                            {"name", score.name},
                            {"points", score.points},
                            {"lines", orNull(score.lines)},
                            {"time_ms", orNull(score.time)},
                            {"date", orNull(score.date)},
                            {"verified", false}});
            if (ranking.endless) {
                list.back()["endless"] = true;
            }
            if (ranking.startLevel > 1) {
                list.back()["start_level"] = ranking.startLevel;
            }
        }
    }
    return lineOf({{"scores", list}});
}

} // namespace console
