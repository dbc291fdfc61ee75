#include "console/commands/analyse_command.hpp"

#include "bot/levels.hpp"
#include "bot/solver/solutions.hpp"
#include "coach/analysis/candidates.hpp"
#include "console/commands/json.hpp"
#include "engine/sys/text.hpp"
#include "notation/field_text.hpp"
#include "notation/notation.hpp"
#include "notation/queue_pattern.hpp"
#include "profile/option_text.hpp"
#include "rules/spec/custom_game.hpp"

#include <fmt/format.h>

namespace console {

namespace {

bot::Queue onlyQueueIn(const std::string& text, std::string_view option) {
    const notation::QueuePattern pattern(text);
    if (pattern.count() != 1) {
        throw std::runtime_error(fmt::format("{} takes piece letters, and no pattern", option));
    }
    return pattern.queueAt(0);
}

rules::Game gameAskedFor(const AnalyseRequest& request) {
    const rules::RuleSet& rules = profile::ruleSetIn(request.rules);
    const notation::FieldText field = notation::fieldIn(request.board, rules.width);
    if (!field.warning.empty()) {
        complain(field.warning);
    }
    rules::Position position{field.well};
    if (!request.hold.empty()) {
        const bot::Queue held = onlyQueueIn(request.hold, "--hold");
        if (held.size() != 1 || !rules.hasHold()) {
            throw std::runtime_error("--hold takes one piece, under rules that have a hold");
        }
        position.hold = held.front();
    }
    rules::GameSpec spec = rules::customGameOf(rules);
    spec.start.position = position;
    spec.start.queue = onlyQueueIn(request.queue, "--queue");
    return rules::Game(spec);
}

Json jsonOfCandidate(const coach::Candidate& candidate) {
    Json json = jsonOfPiece(candidate.line.front().piece);
    json["held"] = candidate.holds;
    json["loss"] = candidate.loss;
    json["reason"] = candidate.reason;
    for (const rules::Piece& piece : piecesOf(candidate.line)) {
        json["line"].push_back(jsonOfPiece(piece));
    }
    return json;
}

} // namespace

void analyse(const AnalyseRequest& request, Format format) {
    const rules::Game game = gameAskedFor(request);
    if (!game.piece()) {
        throw std::runtime_error("the stack covers the place where the first piece enters");
    }
    const std::vector<coach::Candidate> candidates =
        coach::candidatesOf(bot::situationOf(game), bot::weightsFor(game),
                            coach::deepeningEfforts.back(), request.lines, [] { return true; });
    if (format == Format::Json) {
        Json list = Json::array();
        std::ranges::transform(candidates, std::back_inserter(list), jsonOfCandidate);
        fmt::print("{}", lineOf({{"candidates", list}}));
        return;
    }
    for (const coach::Candidate& candidate : candidates) {
        fmt::print("{:>4}  {:<28} {}\n", candidate.loss,
                   notation::textOf(candidate.line.front().piece), candidate.reason);
    }
    if (candidates.empty()) {
        fmt::print("Every placement tops out.\n");
    }
}

} // namespace console
