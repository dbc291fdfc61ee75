// These tests read the lessons as a beginner does, who knows only what their texts have said.

#include "bot/search/situation.hpp"
#include "engine/sys/text.hpp"
#include "learn/exercise/practice.hpp"
#include "learn/lessons/courses.hpp"
#include "learn/series/series.hpp"
#include "notation/notation.hpp"
#include "rules/random.hpp"
#include "support/catch.hpp"

#include <map>

using namespace learn;

namespace {

/// A play of a lesson, as far as it has come.
struct Attempt {
    rules::Well well;
    std::vector<rules::PieceKind> queue;
    std::vector<rules::Locked> locks{};
};

const Exercise& lessonCalled(std::string_view id) {
    return *std::ranges::find(builtInLessons(), id, &Exercise::id);
}

bool mentions(const std::string& text, std::string_view word) {
    return (" " + engine::lowerCased(text)).find(" " + std::string(word)) != std::string::npos;
}

bool hasHole(const rules::Well& well) {
    for (int y = 1; y < well.stackHeight(); ++y) {
        for (int x = 0; x < well.width(); ++x) {
            if (!well.isFree({x, y}) && well.isFree({x, y - 1})) {
                return true;
            }
        }
    }
    return false;
}

/// Returns every way to place one more piece, which with a hold is either of the first two.
std::vector<Attempt> stepsFrom(const Attempt& attempt, const rules::RuleSet& rules) {
    const bot::Situation situation{.rules = rules};
    const auto choices =
        std::min<std::ptrdiff_t>(std::ssize(attempt.queue), rules.hasHold() ? 2 : 1);
    std::vector<Attempt> steps;
    for (std::ptrdiff_t choice = 0; choice < choices; ++choice) {
        for (const bot::Placement& placement :
             situation.placementsOn(bot::Field(attempt.well), attempt.queue[choice])) {
            Attempt& step = steps.emplace_back(attempt);
            step.queue.erase(step.queue.begin() + choice);
            step.locks.push_back({.piece = placement.piece,
                                  .spin = placement.spin,
                                  .cleared = step.well.lock(placement.piece)});
        }
    }
    return steps;
}

/// Returns the whole plays in which every step keeps to the advice. Where a piece has more than
/// `widest` ways to go on, a random few stand for the rest.
std::vector<Attempt> playsOf(const Exercise& lesson,
                             const std::function<bool(const Attempt&)>& advice, int widest = 60) {
    rules::Random random(1);
    std::vector<Attempt> plays{{lesson.well, lesson.pieces()}};
    for (std::size_t piece = 0; piece < lesson.solution.size(); ++piece) {
        while (std::ssize(plays) > widest) {
            plays.erase(plays.begin() + random.below(static_cast<int>(plays.size())));
        }
        std::vector<Attempt> longer;
        for (const Attempt& play : plays) {
            std::ranges::copy_if(stepsFrom(play, *lesson.rules), std::back_inserter(longer),
                                 advice);
        }
        plays = std::move(longer);
    }
    return plays;
}

/// The verdict is the first that the play comes to.
Verdict verdictOnPlay(const Exercise& lesson, const Attempt& play) {
    Verdict verdict;
    for (std::size_t count = 1; count <= play.locks.size() && verdict.kind == Verdict::Kind::Open;
         ++count) {
        verdict = verdictOn(lesson, std::span(play.locks).first(count));
    }
    return verdict;
}

void checkAllPass(const Exercise& lesson, const std::vector<Attempt>& plays) {
    CAPTURE(lesson.id);
    REQUIRE_FALSE(plays.empty());
    for (const Attempt& play : plays) {
        const Verdict verdict = verdictOnPlay(lesson, play);
        if (verdict.kind != Verdict::Kind::Solved) {
            FAIL(notation::textOf(play.locks.front().piece) << ": " << verdict.cause);
        }
    }
}

} // namespace

TEST_CASE("each word is explained by the first lesson that uses it") {
    const std::map<std::string, std::string> explainedIn{{"well", "move"},
                                                         {"ghost", "rotate"},
                                                         {"quad", "four-rows"},
                                                         {"hold", "hold"},
                                                         {"stack", "no-holes"},
                                                         {"hole", "no-holes"},
                                                         {"shaft", "keep-the-well"},
                                                         {"garbage", "fill-the-hole"},
                                                         {"burn", "burn-down"},
                                                         {"cheese", "cheese"},
                                                         {"finesse", "to-the-wall"},
                                                         {"soft drop", "tuck"},
                                                         {"tuck", "tuck"},
                                                         {"kick", "s-spin"},
                                                         {"t-spin", "first-t-spin"},
                                                         {"slot", "build-the-slot"},
                                                         {"mini", "mini"},
                                                         {"attack", "cancel-garbage"},
                                                         {"back-to-back", "back-to-back"},
                                                         {"combo", "combo"},
                                                         {"bag", "tki"},
                                                         {"opener", "tki"},
                                                         {"perfect clear", "two-rows"}};
    for (const auto& entry : explainedIn) {
        const auto first = std::ranges::find_if(builtInLessons(), [&entry](const Exercise& lesson) {
            return mentions(lesson.title + " " + lesson.text + " " + wordsFor(lesson.goal),
                            entry.first);
        });
        CAPTURE(entry.first);
        REQUIRE(first != builtInLessons().end());
        CHECK(first->id == entry.second);
        CHECK(mentions(first->text, entry.first));
    }
}

TEST_CASE("no lesson forbids what its text does not speak of") {
    const std::map<Demand::Kind, std::string_view> words{{Demand::Kind::Holes, "hole"},
                                                         {Demand::Kind::Height, "low"},
                                                         {Demand::Kind::Burns, "burn"}};
    for (const Exercise& lesson : builtInLessons()) {
        CAPTURE(lesson.id);
        for (const Demand& demand : lesson.goal) {
            CHECK((!words.contains(demand.kind) || mentions(lesson.text, words.at(demand.kind))));
        }
    }
}

TEST_CASE("in every lesson, the outlines may be filled in any order that the pieces allow",
          "[slow]") {
    for (const Exercise& lesson : builtInLessons()) {
        const auto isInSolution = [&lesson](const Attempt& play) {
            const auto isLast = [&last = play.locks.back()](const bot::Placement& placement) {
                return placement.piece.cells() == last.piece.cells() && placement.spin == last.spin;
            };
            return std::ranges::any_of(lesson.solution, isLast) &&
                   outlinesAfter(lesson, play.locks);
        };
        checkAllPass(lesson, playsOf(lesson, isInSolution, 6));
    }
}

TEST_CASE("every play passes that follows the advice of a lesson on stacking", "[slow]") {
    const auto leavesNoHole = [](const Attempt& play) { return !hasHole(play.well); };
    for (const char* const id : {"no-holes", "leave-a-step", "read-ahead", "tuck"}) {
        checkAllPass(lessonCalled(id), playsOf(lessonCalled(id), leavesNoHole));
    }

    const Exercise& flat = lessonCalled("lay-it-flat");
    std::vector<Attempt> plays = playsOf(flat, leavesNoHole);
    const auto heightOf = [](const Attempt& play) { return play.well.stackHeight(); };
    // A player need not find the very lowest play, only one that is as low as the outlines.
    std::erase_if(plays, [&](const Attempt& play) { return heightOf(play) > 3; });
    CHECK(std::ranges::any_of(
        plays, [](const Attempt& play) { return play.locks.front().cleared.count == 1; }));
    checkAllPass(flat, plays);

    const auto endsInQuad = [](const Attempt& play) {
        return !hasHole(play.well) && (!play.queue.empty() || play.locks.back().cleared.count == 4);
    };
    for (const char* const id : {"keep-the-well", "one-gap-only"}) {
        checkAllPass(lessonCalled(id), playsOf(lessonCalled(id), endsInQuad));
    }
}

TEST_CASE("a guide ticks its keys off, and finds new ones for a piece that has gone astray") {
    const profile::Settings settings;
    Practice practice(lessonCalled("rotate"), settings, 0);
    const auto after = [&practice](profile::Command command) {
        practice.tap(command, 0);
        practice.update(0);
        std::string ticks;
        for (const KeyPrompt& prompt : practice.guide().prompts()) {
            ticks += prompt.isDone ? 'x' : '-';
        }
        return ticks;
    };
    const std::vector<KeyPrompt> keys = practice.guide().prompts();
    REQUIRE(keys.size() == 4);
    CHECK(after(keys[0].command) == "x---");
    CHECK(after(keys[1].command) == "xx--");
    CHECK(after(keys[2].command) == "xxx-");
    CHECK(after(profile::Command::Right) == "--");
    CHECK(after(profile::Command::Left) == "x-");
    // Two rotations lead back, since this lesson has not shown the half turn.
    after(profile::Command::Clockwise);
    after(profile::Command::Clockwise);
    CHECK(std::ranges::count(practice.guide().prompts(), profile::Command::HalfTurn,
                             &KeyPrompt::command) == 0);
}

TEST_CASE("mixed puzzles gain a kind with its lesson") {
    CHECK(kindsLearned({}) == std::vector{PuzzleKind::Lines});
    CHECK(kindsLearned({.lessonsDone = {"move", "first-t-spin"}}) ==
          std::vector{PuzzleKind::SpinDouble, PuzzleKind::Lines});
}
