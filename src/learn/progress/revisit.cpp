#include "learn/progress/revisit.hpp"

#include "coach/wording.hpp"
#include "learn/exercise/keys.hpp"
#include "learn/exercise/verdict.hpp"
#include "learn/lessons/lesson_file.hpp"
#include "replay/hash.hpp"

#include <algorithm>
#include <stdexcept>

namespace learn {
namespace {

Goal goalAgainst(const coach::TurningPoint& point) {
    using Fault = coach::Reason::Kind;
    using enum Demand::Kind;
    const coach::Reason& reason = point.reason;
    switch (reason.kind) {
    case Fault::MissesPerfectClear: return {{PerfectClear, 1}};
    case Fault::MissesSpin:
    case Fault::WastesT: return {{Demand::spinClearing(reason.better), 1}};
    case Fault::IgnoresGarbage: return {{Attack, 1}};
    case Fault::BreaksBackToBack: return {{Burns, 0}, {Sound, 0}};
    case Fault::Finesse:
    case Fault::Slow: return {{Outline, 0}, {Finesse, 0}};
    default: return {{Sound, 0}};
    }
}

/// Cuts the line off where it reaches the goal, and returns whether it does.
bool cutToGoal(Exercise& exercise) {
    if (exercise.lastsToEnd()) {
        exercise.solution.resize(1);
    }
    const std::vector<rules::Locked> locks = playKeys(exercise, keysOfSolution(exercise));
    for (std::size_t count = 1; count <= locks.size(); ++count) {
        if (verdictOn(exercise, std::span(locks).first(count)).kind == Verdict::Kind::Solved) {
            exercise.solution.resize(count);
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Exercise> exerciseAt(const coach::TurningPoint& point) try {
    const rules::Game& game = point.start;
    const rules::RuleSet* const rules =
        game.countsFrames() ? &rules::modernRules : rules::ruleSetNamed(game.rules().name);
    if (rules->width != game.well().width()) {
        return std::nullopt;
    }
    Exercise exercise{.title = std::string(nameOf(point.reason.kind)),
                      .rules = rules,
                      .well = game.well(),
                      .hold = rules->hasHold() ? game.hold() : std::nullopt,
                      .queue = {game.lastPiece().kind},
                      .goal = goalAgainst(point),
                      .solution = point.line,
                      .guidance = point.reason.isAboutTime() ? 1.0F : 0.0F};
    std::ranges::copy(game.previews(), std::back_inserter(exercise.queue));
    if (!cutToGoal(exercise)) {
        return std::nullopt;
    }
    const std::array asPlayed{rules::Locked{.piece = point.played}};
    const bool acceptsMistake =
        !point.reason.isAboutTime() && verdictOn(exercise, asPlayed).kind == Verdict::Kind::Solved;
    return acceptsMistake ? std::nullopt : std::optional(exercise);
} catch (const std::invalid_argument&) {
    return std::nullopt; // The line needs rules that an exercise does not have.
}

std::vector<Card> cardsOf(const coach::Review& review, Day today) {
    constexpr std::size_t mostOfGame = 2;
    std::vector<coach::TurningPoint> points = review.turningPoints();
    std::ranges::stable_sort(points, std::greater(), [](const coach::TurningPoint& point) {
        return std::pair(point.chancesLost(), point.cost);
    });
    std::vector<Card> cards;
    for (auto point = points.begin(); point != points.end() && cards.size() < mostOfGame; ++point) {
        if (const std::optional<Exercise> exercise = exerciseAt(*point)) {
            Card card{.lesson = fileTextOf(*exercise), .due = today};
            replay::Hash hash;
            std::ranges::for_each(card.lesson, [&hash](unsigned char byte) { hash.add(byte); });
            card.id = hash.value();
            cards.push_back(card);
        }
    }
    return cards;
}

} // namespace learn
