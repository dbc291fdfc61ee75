#include "console/commands/board_text.hpp"
#include "console/commands/reports.hpp"
#include "engine/sys/calendar.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "notation/fumen.hpp"
#include "notation/notation.hpp"
#include "profile/option_text.hpp"
#include "replay/match_replay.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace console {

namespace {

/// A spreadsheet would take a cell that begins with a sign for a formula, and "007" for a number.
std::string csvText(std::string_view text) {
    const std::string safe = engine::printable(text);
    const std::string_view start = engine::trimmed(safe).substr(0, 1);
    std::string cell = start.find_first_of("=+-@0123456789") == 0 ? "\"'" : "\"";
    for (const char letter : safe) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell + '"';
}

/// For two seats this is like "won by Ana; versus, Ana 2 to 1 Bo". More seats are listed.
std::string matchAsText(const replay::MatchReplay& replay) {
    const rules::Match& match = replay.match;
    const auto nameAt = [&replay](rules::Seat seat) {
        return engine::printable(replay.header.participants.at(seat).name);
    };
    std::string text = match.winner() ? "won by " + nameAt(*match.winner()) : "not finished";
    if (match.forfeited()) {
        text += " on a forfeit";
    }
    text +=
        fmt::format("; {}, {} {}", replay.header.spec.mode->name, nameAt(0), match.totals(0).wins);
    for (const rules::Seat seat : match.seats().subspan(1)) {
        const int wins = match.totals(seat).wins;
        text += match.seats().size() == 2 ? fmt::format(" to {} {}", wins, nameAt(seat))
                                          : fmt::format(", {} {}", nameAt(seat), wins);
    }
    return text;
}

} // namespace

std::string gameAsText(const rules::Game& game) {
    const rules::PieceCells cells = game.lastPiece().cells();
    const int height =
        std::max({rules::visibleRows, game.well().stackHeight(), cells.back().y + 1});
    const std::vector<std::string> rows = game.piece()
                                              ? rowsWith(*game.piece(), game.well(), height)
                                              : notation::rowsOf(game.well(), height);
    std::vector<std::string> notes{
        fmt::format("{}, {}", game.spec().mode->name, notation::nameOf(game.state())),
        fmt::format("time   {} ms", game.time()),
        fmt::format("score  {}", game.score()),
        fmt::format("level  {}", game.level()),
        fmt::format("lines  {}", game.lines()),
        fmt::format("pieces {}", game.piecesLocked()),
        fmt::format("piece  {}", game.piece() ? notation::textOf(*game.piece()) : "none"),
        fmt::format("next   {}", notation::lettersOf(game.previews())),
        game.hold() ? fmt::format("hold   {}", notation::letterOf(*game.hold())) : ""};

    if (game.countsFrames()) {
        notes.push_back(fmt::format("frame  {}", game.frame()));
    }
    if (const rules::Grade* const grade = game.grade()) {
        notes.push_back(fmt::format("grade  {}", grade->name));
    }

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
            info.kind == rules::Option::Kind::Keys ? "" : profile::allowedValuesOf(info.setting));
    }
    return text;
}

std::string scoresAsText(const profile::ScoreTables& tables, const profile::Proofs& proofs) {
    std::string text;
    for (const auto& [ranking, best] : tables) {
        text += fmt::format("{}{}\n", titleOf(ranking), best.empty() ? ": no scores yet" : "");
        int place = 0;
        for (const profile::Score& score : best) {
            const std::string line = fmt::format(
                "{}. {:{}} {:>9} {:>10} {:>8}  {}", ++place, engine::printable(score.name),
                profile::maxNameLength, resultOf(score),
                score.lines ? fmt::format("{} lines", *score.lines) : "",
                score.time ? engine::clockText(*score.time) : "", score.date.value_or(""));
            text += fmt::format("  {}{}\n", engine::trimmed(line),
                                proofs.proofOf(score) ? "  verified" : "");
        }
    }
    return text;
}

std::string verdictAsText(const Verdict& verdict) {
    const std::string file = engine::printable(verdict.file);
    if (!verdict.rerun) {
        return file + ": not valid\n";
    }
    if (const auto& match = verdict.rerun->replay()->match) {
        return fmt::format("{}: valid, {}\n", file, matchAsText(*match));
    }
    const rules::Game& game = verdict.rerun->game();
    return fmt::format("{}: valid, {}; {} {}, {}, {}, {}, {}\n", file,
                       game.isOver() ? "finished" : "not finished", game.mode().name,
                       profile::nameOf(verdict.rerun->result().kind),
                       engine::counted(game.score(), "{} point", "{} points"),
                       engine::counted(game.lines(), "{} line", "{} lines"),
                       engine::counted(game.piecesLocked(), "{} piece", "{} pieces"),
                       engine::clockText(game.time(), 3));
}

std::string historyAsText(const profile::History& history) {
    std::string text;
    profile::Totals totals;
    for (const profile::PastGame& game : history.games()) {
        totals.add(game);
        text += fmt::format("{}  {:8} {:8} {:9} {:>11}  {:{}} {}\n",
                            engine::localTime(game.header.startedAt, "%Y-%m-%d %H:%M"),
                            game.header.spec.mode->name, profile::nameOf(game.result.kind),
                            game.outcome(), game.headline(), game.name, profile::maxNameLength,
                            engine::printable(game.file.filename().string()));
    }
    return text +
           fmt::format("{}, {}, {}, {}\n", engine::counted(totals.games, "{} game", "{} games"),
                       engine::counted(totals.lines, "{} line", "{} lines"),
                       engine::counted(totals.pieces, "{} piece", "{} pieces"),
                       engine::counted(totals.milliseconds / 60'000, "{} minute", "{} minutes"));
}

std::string historyAsCsv(const profile::History& history) {
    std::string text = "date,mode,kind,outcome,name,score,lines,pieces,time_ms,file\n";
    for (const profile::PastGame& game : history.games()) {
        const replay::Result& result = game.result;
        text += fmt::format("{},{},{},{},{},{},{},{},{},{}\n",
                            engine::localTime(game.header.startedAt, "%Y-%m-%d %H:%M:%S"),
                            game.header.spec.mode->name, profile::nameOf(result.kind),
                            game.outcome(), csvText(game.name), result.score, result.lines,
                            result.pieces, result.time, csvText(game.file.string()));
    }
    return text;
}

std::string solveResultAsText(const SolveResult& result) {
    const double percent =
        100 * static_cast<double>(result.solved) / static_cast<double>(result.queues);
    std::string text = fmt::format(
        "{} of {} solved ({:.2f}%) in {:.3f} s\n", engine::groupedDigits(result.solved),
        engine::counted(result.queues, "{} queue", "{} queues"), percent, result.seconds);
    if (!result.solution.empty()) {
        const std::vector<notation::FumenPage> pages = result.pagesOf(result.solution);
        std::vector<std::string> titles;
        titles.reserve(result.solution.size());
        for (const rules::Piece& piece : piecesOf(result.solution)) {
            titles.push_back(
                fmt::format("{}. {}", titles.size() + 1, notation::letterOf(piece.kind)));
        }
        text += '\n' + pagesAsText(pages, titles) + notation::fumenOfPages(pages) + '\n';
    }
    if (result.solutions) {
        text += fmt::format("\n{:>8} {:>8}  Solution\n", "Covers", "Adds");
        for (const bot::Solution& solution : *result.solutions) {
            text += fmt::format("{:8} {:8}  {}\n", solution.covers, solution.adds,
                                notation::fumenOfPages(result.pagesOf(solution.line)));
        }
    }
    if (result.failures && !result.failures->empty()) {
        text += fmt::format("\nThese queues fail:\n{}\n", fmt::join(*result.failures, "\n"));
    }
    return text;
}

std::string duelAsText(const bot::Duel& duel) {
    std::string text;
    for (std::size_t seat = 0; seat < duel.bots.size(); ++seat) {
        const rules::MatchTotals& totals = duel.totals.at(seat);
        text += fmt::format("{}: {}, {:.2f} rows a piece\n", duel.bots.at(seat).name(),
                            engine::counted(duel.wins.at(seat), "{} win", "{} wins"),
                            static_cast<double>(totals.attack) / std::max(totals.pieces, 1));
    }
    return text + fmt::format("{}; the first wins {:.0f}% to {:.0f}% of games (95% interval)\n",
                              engine::counted(duel.draws, "{} draw", "{} draws"),
                              100 * duel.interval().first, 100 * duel.interval().second);
}

} // namespace console
