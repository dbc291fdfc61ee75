#include "console/reports.hpp"

#include "engine/sys/text.hpp"
#include "profile/setting_text.hpp"
#include "rules/notation.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace console {

std::string gameAsText(const rules::Game& game) {
    const rules::PieceCells cells = game.piece().cells();
    const int height =
        std::max({rules::visibleRows, game.well().stackHeight(), cells.back().y + 1});
    std::vector<std::string> rows = rules::rowsOf(game.well(), height);
    if (!game.isOver()) {
        for (const rules::Cell cell : cells) {
            rows[height - 1 - cell.y][cell.x] = '@';
        }
    }
    const std::vector<std::string> notes{
        fmt::format("{}, {}", rules::infoOf(game.setup().mode).name, rules::nameOf(game.state())),
        fmt::format("time   {} ms", game.time()),
        fmt::format("score  {}", game.score()),
        fmt::format("level  {}", game.level()),
        fmt::format("lines  {}", game.lines()),
        fmt::format("pieces {}", game.piecesLocked()),
        fmt::format("piece  {}", game.isOver() ? "none" : rules::textOf(game.piece())),
        fmt::format("next   {}", rules::lettersOf(game.previews())),
        game.hold() ? fmt::format("hold   {}", rules::letterOf(*game.hold())) : ""};

    std::string text;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        text += fmt::format("|{}|{}\n", rows[row],
                            row < notes.size() && !notes[row].empty() ? "  " + notes[row] : "");
    }
    return text + fmt::format("+{}+\n", std::string(game.well().width(), '-'));
}

std::string settingsAsText(const profile::Settings& settings, const engine::Path& file) {
    std::string text = engine::printable(file.string()) + '\n';
    for (const profile::SettingInfo& info : profile::settingTable()) {
        text += fmt::format(
            "{:25} {:11} {}\n", info.key, profile::textOf(info.setting, settings.at(info.setting)),
            info.kind == profile::SettingKind::Binding ? "" : profile::allowedValues(info.setting));
    }
    return text;
}

std::string scoresAsText(const std::vector<profile::Score>& scores) {
    std::string text;
    for (const profile::Ranking& ranking : profile::rankingsOf(scores)) {
        const std::vector<profile::Score> best = profile::bestOf(scores, ranking);
        text += fmt::format("{}{}\n", titleOf(ranking), best.empty() ? ": no scores yet" : "");
        int place = 0;
        for (const profile::Score& score : best) {
            const std::string line = fmt::format(
                "{}. {:{}} {:>9} {:>10} {:>8}  {}", ++place, engine::printable(score.name),
                profile::maxNameLength, resultOf(score),
                score.lines ? fmt::format("{} lines", *score.lines) : "",
                score.time ? engine::clockText(*score.time) : "", score.date.value_or(""));
            text += fmt::format("  {}\n", engine::trimmed(line));
        }
    }
    return text;
}

} // namespace console
