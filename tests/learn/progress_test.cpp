#include "bot/selfplay.hpp"
#include "coach/wording.hpp"
#include "learn/exercise/keys.hpp"
#include "learn/exercise/verdict.hpp"
#include "learn/learner.hpp"
#include "learn/lessons/lesson_file.hpp"
#include "learn/progress/progress.hpp"
#include "learn/progress/revisit.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace learn;

namespace {

std::function<void(Progress&)> finishing(const std::string& lesson) {
    return [lesson](Progress& progress) { progress.lessonsDone.insert(lesson); };
}

} // namespace

TEST_CASE("damaged or newer progress is never overwritten, and changes wait for it") {
    testing::ScratchFolder folder;
    const std::string wrong =
        GENERATE(as<std::string>(), "", "{\"version\": 1", "[]", R"({"version": 2})");
    folder.write("progress.json", wrong);
    profile::Profile profile({folder.path(), folder.path()});
    Learner learner(profile);
    learner.change(finishing("a"));
    profile.flush();
    CHECK_THAT(profile.takeMessages().at(0), ContainsSubstring("progress.json: "));
    CHECK(folder.read("progress.json") == wrong);
    CHECK(learner.progress().lessonsDone.size() == 1);
    folder.write("progress.json", textOf(Progress{.lessonsDone = {"old"}}));
    profile.flush();
    learner.refresh();
    CHECK(learner.progress().lessonsDone == std::set<std::string>{"a", "old"});
}

TEST_CASE("a bad card is named and kept, and the others can be revisited") {
    testing::ScratchFolder folder;
    const Card good{.id = 2, .lesson = fileTextOf(builtInLessons().front())};
    const std::string shapeless = R"({"id":3,"lesson":7})";
    folder.write("progress.json",
                 textOf(Progress{.cards = {{.id = 1, .lesson = "<ninewell-lesson/>"}, good},
                                 .damagedCards = {shapeless}}));
    profile::Profile profile({folder.path(), folder.path()});
    Learner learner(profile);
    CHECK(learner.cardsDue() == std::vector{good});
    const std::vector<std::string> messages = profile.takeMessages();
    REQUIRE(messages.size() == 2);
    CHECK_THAT(messages[1], ContainsSubstring("progress.json: card 1"));

    learner.change(finishing("a"));
    profile.flush();
    const Progress stored = progressIn(folder.read("progress.json"));
    CHECK(stored.cards.size() == 2);
    CHECK(stored.damagedCards == std::vector{shapeless});
}

TEST_CASE("a card comes back after ever more days, until it is solved cleanly on a return") {
    Progress progress;
    progress.addCard({.id = 7, .due = 100});
    progress.noteVisit(7, true, 100);
    CHECK(progress.cardsDueOn(100).empty());
    progress.noteVisit(7, false, 101);
    progress.noteVisit(7, false, 104);
    CHECK(progress.cards.at(0).due == 111);
    progress.noteVisit(7, true, 111);
    progress.addCard({.id = 7});
    CHECK(progress.cards.empty());
}

TEST_CASE("a streak grows once a day, and ends with a day that is missed") {
    DailyRecord record;
    const Day day = dayOf("2024-02-28");
    record.noteSolved(day, 1);
    record.noteSolved(dayOf("2024-02-29"), 3);
    record.noteSolved(day + 1, 1);
    CHECK(record == DailyRecord{19'782, 2, 3});
    CHECK(record.streakOn(day + 2) == 2);
    record.noteSolved(day + 3, 1);
    CHECK(record.streak == 1);
}

TEST_CASE("the turning points of weak games become cards that can be solved") {
    const rules::Mode* const mode =
        GENERATE(rules::modes::classic, rules::modes::ultra, rules::modes::retro);
    replay::Recorder recorder = bot::botGame(rules::gameOf(mode, 2));
    bot::Pilot pilot(1, 2);
    playAlone(recorder, pilot, 35);
    coach::Review review(recorder.replay());
    review.work();
    const std::vector<Card> cards = cardsOf(review, 5);
    REQUIRE_FALSE(cards.empty());
    for (const Card& card : cards) {
        CHECK(coach::reasonKindNamed(lessonIn(card.lesson, "card").title));
    }
    CHECK(cardsOf(review, 5) == cards);
}

TEST_CASE("the sample of progress format 1 opens whole") {
    const Progress progress =
        progressIn(engine::readFile(SOURCE_FOLDER "/tests/learn/samples/progress-1.json", 1));
    CHECK(progress.lessonsDone.contains("move"));
    CHECK(progress.rating == 824);
    CHECK(progress.openersDone.at("tki") == 2);
    CHECK(progress.daily == DailyRecord{20'816, 3, 2});
    CHECK(lessonIn(progress.cards.at(0).lesson, "card").queue.size() == 1);
    CHECK(progressIn(textOf(progress)) == progress);
}
