#include "coach/summary.hpp"
#include "coach/wording.hpp"
#include "console/commands/board_text.hpp"
#include "console/commands/json.hpp"
#include "console/commands/reports.hpp"
#include "engine/sys/language.hpp"
#include "notation/notation.hpp"

#include <fmt/format.h>

namespace console {
namespace {

Json jsonOfFact(const coach::Reason& reason) {
    Json fact{{"kind", nameOf(reason.kind)}, {"played", reason.played}, {"better", reason.better}};
    if (reason.isAboutTime()) {
        fact["keys"] = Json::array();
    }
    for (const rules::FinesseKey key : reason.keys) {
        fact["keys"].push_back(
            fmt::format("{}{}", key.toWall ? "das " : "", notation::nameOf(key.action)));
    }
    return fact;
}

Json jsonOfChances(std::optional<double> chances) {
    return chances ? Json(std::round(*chances * 1000) / 1000) : Json();
}

Json jsonOfMove(const coach::Review& review, int piece) {
    const coach::Turn& turn = review.turns()[piece];
    const coach::Judgement& judgement = review.judgements().at(piece);
    const Json placed = jsonOfPiece(turn.lock.piece);
    return {{"time_ms", turn.time},
            {"kind", placed["kind"]},
            {"cells", placed["cells"]},
            {"lines", turn.lock.cleared.count},
            {"spin", notation::nameOf(turn.lock.spin)},
            {"attack", turn.lock.attack},
            {"height", turn.before.well().stackHeight()},
            {"waiting", turn.waiting},
            {"loss", judgement.loss.value_or(0)},
            {"chances", jsonOfChances(review.chancesAt(piece))},
            {"fault", judgement.point ? Json(nameOf(judgement.point->reason.kind)) : Json()}};
}

Json jsonOfRace(const coach::RaceAccount& race, std::span<const rules::Time> bestSplits) {
    return {{"splits_ms", race.splits},
            {"best_splits_ms", bestSplits.empty() ? Json() : Json(bestSplits)},
            {"lost_ms",
             {{"keys", race.lostToKeys},
              {"hesitation", race.lostToHesitation},
              {"holds", race.lostToHolds},
              {"pieces", race.lostToPieces}}},
            {"needless_pieces", race.needlessPieces}};
}

std::string textOfRace(const coach::Review& review, std::span<const rules::Time> bestSplits) {
    if (!review.race()) {
        return "";
    }
    std::string text;
    for (const auto& [lines, time] : coach::splitLinesOf(review, bestSplits)) {
        text += fmt::format("{}: {}\n", lines, time);
    }
    for (const auto& [cause, time] : lossesOf(review.race().value())) {
        text += fmt::format("{}: {:.1f} s\n", cause, time / 1000.0);
    }
    return text;
}

Json jsonOfPoint(const coach::Review& review, const coach::TurningPoint& point) {
    const rules::Game& game = point.start;
    Json line = Json::array();
    for (const bot::Placement& placement : point.line) {
        line.push_back(jsonOfPiece(placement.piece));
        line.back()["spin"] = notation::nameOf(placement.spin);
    }
    const auto inMatch = [&review](double chances) {
        return jsonOfChances(review.opponent() ? std::optional(chances) : std::nullopt);
    };
    return {{"piece", point.piece() + 1},
            {"time_ms", game.time()},
            {"cost", point.cost},
            {"board", notation::rowsOf(game.well())},
            {"in_play", jsonOfKind(game.lastPiece().kind)},
            {"hold", jsonOfKind(game.hold())},
            {"next", notation::lettersOf(game.previews())},
            {"played", jsonOfPiece(point.played)},
            {"better", jsonOfPiece(point.better())},
            {"line", line},
            {"reason", textOf(point)},
            {"fact", jsonOfFact(point.reason)},
            {"back_to_back", game.streaks().lastClearWasDifficult},
            {"waiting", review.turns()[point.piece()].waiting},
            {"chances_if_better", inMatch(point.chancesIfBetter)},
            {"chances_as_played", inMatch(point.chancesAsPlayed)},
            {"opponent_board", review.opponent()
                                   ? Json(notation::rowsOf(review.opponentAt(point.piece()).well()))
                                   : Json()}};
}

Json jsonOfHabits(const coach::Habits& habits) {
    Json list = Json::array();
    for (const coach::Habit& habit : habits.costliest()) {
        list.push_back(
            {{"kind", nameOf(habit.kind)}, {"count", habit.count}, {"cost", habit.cost}});
    }
    return list;
}

Json jsonOfAccuracy(std::optional<double> accuracy) {
    return accuracy ? Json(std::round(*accuracy * 10) / 10) : Json();
}

std::string textOfHabits(const coach::Habits& habits) {
    std::string text;
    for (const coach::Habit& habit : habits.costliest()) {
        text += fmt::format("Habit: {}, {}.\n", titleOf(habit.kind),
                            engine::counted(habit.count, "{} time", "{} times"));
    }
    return text;
}

std::string textOfPoint(const coach::Review& review, const coach::TurningPoint& point) {
    const rules::Game& game = point.start;
    std::string text = fmt::format("Piece {} at {}: your {} {}.\n", point.piece() + 1,
                                   engine::clockText(game.time()),
                                   notation::letterOf(point.played.kind), textOf(point));
    if (const std::string stakes = stakesOf(review, point); !stakes.empty()) {
        text += stakes + '\n';
    }
    text += fmt::format("In play {}, hold {}, next {}\n", notation::letterOf(game.lastPiece().kind),
                        notation::letterOf(game.hold()), notation::lettersOf(game.previews()));

    std::vector<notation::FumenPage> pages{{.well = game.well(), .piece = point.played}};
    std::vector<std::string> titles{"played"};
    if (!point.reason.isAboutTime()) {
        for (const notation::FumenPage& page :
             notation::pagesOf(game.well(), piecesOf(point.line))) {
            titles.emplace_back(pages.size() == 1 ? "better" : "then");
            pages.push_back(page);
        }
    }
    if (review.opponent()) {
        titles.emplace_back("opponent");
        pages.push_back({.well = review.opponentAt(point.piece()).well()});
    }
    return text + pagesAsText(pages, titles);
}

} // namespace

std::string reviewAsJson(const coach::Review& review, std::span<const rules::Time> bestSplits) {
    Json points = Json::array();
    for (const coach::TurningPoint& point : review.turningPoints()) {
        points.push_back(jsonOfPoint(review, point));
    }
    Json moves = Json::array();
    for (int piece = 0; piece < std::ssize(review.turns()); ++piece) {
        moves.push_back(jsonOfMove(review, piece));
    }
    Json moments = Json::array();
    for (const int piece : review.highlights()) {
        const coach::Turn& turn = review.turns()[piece];
        moments.push_back(
            {{"piece", piece + 1}, {"time_ms", turn.time}, {"name", coach::nameOfFeat(turn.lock)}});
    }
    Json json{{"mode", review.game().mode().name},
              {"pieces", review.game().piecesLocked()},
              {"accuracy", jsonOfAccuracy(review.accuracy())},
              {"opener", review.opening() ? Json(review.opening()->opener->name) : Json()},
              {"habits", jsonOfHabits(review.habits())},
              {"best_moments", moments},
              {"turning_points", points},
              {"summary", summaryOf(review)},
              {"moves", moves}};
    if (review.race()) {
        json["race"] = jsonOfRace(*review.race(), bestSplits);
    }
    if (const std::string reason = review.whyNoAdvice(); !reason.empty()) {
        json["not_judged"] = reason;
    }
    return lineOf(json);
}

std::string reviewAsText(const coach::Review& review, std::span<const rules::Time> bestSplits) {
    if (const std::string reason = review.whyNoAdvice(); !reason.empty()) {
        return fmt::format("There is no review of this game. {}\n{}", reason,
                           textOfRace(review, bestSplits));
    }
    const std::string verdict =
        review.turningPoints().empty()
            ? "a sound game; no placement was clearly worse than another within reach"
            : engine::counted(std::ssize(review.turningPoints()), "{} turning point",
                              "{} turning points");
    std::string text = fmt::format(
        "{}, {}: {}\n", review.game().mode().name,
        engine::counted(review.game().piecesLocked(), "{} piece", "{} pieces"), verdict);
    text += summaryOf(review) + '\n';
    text += textOfRace(review, bestSplits);
    if (const std::optional<double> accuracy = review.accuracy()) {
        text += fmt::format("Accuracy: {:.0f} of 100.\n", *accuracy);
    }
    if (const std::optional<coach::Opening>& opening = review.opening()) {
        text += fmt::format("Opener: {}{}.\n", opening->opener->name,
                            opening->isCarriedThrough ? "" : ", not carried through");
    }
    for (const int piece : review.highlights()) {
        text += fmt::format("Best moment: {}, at piece {}.\n",
                            coach::nameOfFeat(review.turns()[piece].lock), piece + 1);
    }
    text += textOfHabits(review.habits()) + '\n';
    for (const coach::TurningPoint& point : review.turningPoints()) {
        text += textOfPoint(review, point);
    }
    return text;
}

} // namespace console
