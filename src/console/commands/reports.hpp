#pragma once

#include "bot/duel.hpp"
#include "bot/solver/solutions.hpp"
#include "coach/review.hpp"
#include "engine/sys/files.hpp"
#include "notation/fumen.hpp"
#include "profile/contents.hpp"
#include "profile/history/history.hpp"
#include "profile/scores/proofs.hpp"

#include <string>

/// What the commands print. Each report ends its last line, and JSON takes exactly one.
namespace console {

struct Verdict {
    std::string file;
    /// This stands at the replay's end. If the replay is not valid, there is an error instead.
    std::optional<replay::Rerun> rerun{};
    std::string error{};
};

struct SolveResult {
    rules::Well well;
    std::int64_t queues = 0;
    std::int64_t solved = 0;
    double seconds = 0;
    /// Only a single queue has its solution shown.
    bot::Line solution{};
    /// These two are there only if they were asked for.
    std::optional<std::vector<std::string>> failures{};
    std::optional<std::vector<bot::Solution>> solutions{};

    [[nodiscard]] std::vector<notation::FumenPage> pagesOf(const bot::Line& line) const {
        return notation::pagesOf(well, bot::piecesOf(line));
    }
};

std::string solveResultAsText(const SolveResult& result);
std::string solveResultAsJson(const SolveResult& result);
std::string gameAsText(const rules::Game& game);
std::string settingsAsText(const profile::Settings& settings, const engine::Path& file);
/// Lists the best five of each mode.
std::string scoresAsText(const profile::ScoreTables& tables, const profile::Proofs& proofs);

std::string verdictAsText(const Verdict& verdict);
std::string historyAsText(const profile::History& history);
std::string historyAsCsv(const profile::History& history);

std::string duelAsText(const bot::Duel& duel);
std::string reviewAsText(const coach::Review& review, std::span<const rules::Time> bestSplits);

std::string duelAsJson(const bot::Duel& duel);
std::string reviewAsJson(const coach::Review& review, std::span<const rules::Time> bestSplits);
/// This is the report of a game, with the attack that it was worth.
std::string botGameAsJson(const rules::Timeline& timeline);
std::string verdictAsJson(const Verdict& verdict);
std::string historyAsJson(const profile::History& history);
std::string gameAsJson(const rules::Game& game);
std::string settingsAsJson(const profile::Settings& settings, const engine::Path& file);
std::string scoresAsJson(const profile::ScoreTables& tables, const profile::Proofs& proofs);

} // namespace console
