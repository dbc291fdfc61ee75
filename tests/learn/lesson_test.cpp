#include "learn/exercise/keys.hpp"
#include "learn/exercise/practice.hpp"
#include "learn/lessons/courses.hpp"
#include "learn/lessons/lesson_file.hpp"
#include "notation/notation.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

#include <algorithm>
#include <set>

using namespace learn;

namespace {

const Exercise& lessonNamed(std::string_view id) {
    return *std::ranges::find(builtInLessons(), id, &Exercise::id);
}

std::string fileWith(const std::string& parts) {
    return "<ninewell-lesson>\n<title>A</title>\n" + parts + "</ninewell-lesson>";
}

} // namespace

TEST_CASE(
    "there are forty lessons or more, in every course, and each survives being written again") {
    CHECK(builtInLessons().size() >= 40);
    std::set<std::string> ids;
    std::set<std::string> taught;
    for (const Exercise& lesson : builtInLessons()) {
        CAPTURE(lesson.id);
        CHECK(ids.insert(lesson.id).second);
        taught.insert(lesson.course);
        const Exercise again = lessonIn(fileTextOf(lesson), "again.xml");
        CHECK(again.solution == lesson.solution);
        CHECK(again.goal == lesson.goal);
        CHECK(again.text == lesson.text);
    }
    CHECK(taught.size() == courses.size() - 1);
    for (int habit = 0; habit < coach::Reason::kindCount; ++habit) {
        CHECK(ids.contains(lessonAgainst(static_cast<coach::Reason::Kind>(habit)).id));
    }
}

TEST_CASE("no lesson is solved by dropping its pieces where they enter") {
    for (const Exercise& lesson : builtInLessons()) {
        const profile::Settings settings;
        Practice practice(lesson, settings, 0);
        for (int piece = 1; piece <= lesson.pieceLimit(); ++piece) {
            practice.tap(profile::Command::HardDrop, 100 * piece);
        }
        CAPTURE(lesson.id);
        CHECK(practice.verdict().kind == Verdict::Kind::Missed);
    }
}

TEST_CASE("Show me plays the whole solution of every lesson, and then hands over") {
    for (const Exercise& lesson : builtInLessons()) {
        const profile::Settings settings;
        Practice practice(lesson, settings, 0);
        practice.tap(profile::Command::Hint, 0);
        bot::Line shown;
        for (engine::Millis now = 0; practice.isShowing(); now += 250) {
            for (const rules::Event& event : practice.update(now)) {
                if (const auto* const lock = std::get_if<rules::Locked>(&event)) {
                    shown.push_back({lock->piece, lock->spin});
                }
            }
        }
        CAPTURE(lesson.id);
        CHECK(shown == lesson.solution);
        CHECK(practice.game().piecesLocked() == 0);
        CHECK_FALSE(practice.isClean());
    }
}

TEST_CASE("a miss names what went wrong") {
    const auto [id, keys, cause] = GENERATE(table<std::string, std::string, std::string>(
        {{"move", "das-right hard", "That cleared 0 of 1 row"},
         {"first-t-spin", "das-left cw soft hard", "no T-spin"},
         {"to-the-wall", "left left left left hard", "3 presses more"},
         {"to-the-wall", "hard", "not on an outline"},
         {"no-holes", "right hard", "That left 1 hole"}}));
    const Exercise& lesson = lessonNamed(id);
    CHECK_THAT(verdictOn(lesson, playKeys(lesson, keys)).cause, ContainsSubstring(cause));
}

TEST_CASE("a piece waits for its drop, and an undo takes a miss back") {
    const profile::Settings settings;
    Practice practice(lessonNamed("move"), settings, 0);
    practice.press(engine::Key::Down, 0);
    for (engine::Millis now = 0; now < 20'000; now += 500) {
        practice.update(now);
    }
    CHECK(practice.game().piecesLocked() == 0);
    practice.tap(profile::Command::HardDrop, 20'000);
    REQUIRE(practice.verdict().kind == Verdict::Kind::Missed);
    practice.tap(profile::Command::Undo, 20'100);
    for (const profile::Command command :
         {profile::Command::Left, profile::Command::Left, profile::Command::HardDrop}) {
        practice.tap(command, 20'500);
    }
    CHECK(practice.verdict().kind == Verdict::Kind::Solved);
    CHECK(practice.tries() == 2);
}

TEST_CASE("a wrong lesson gets its line and its cause") {
    const std::string good = "<queue>O</queue>\n<goal>holes</goal>\n<solution>hard</solution>\n";
    const auto [parts, message] = GENERATE_COPY(table<std::string, std::string>(
        {{"<bord/>\n" + good, "a.xml:3: expected course"},
         {"<board>###</board>\n" + good, "a.xml:3: in <board>, expected 10 cells in row 1"},
         {"<board>##########</board>\n" + good, "a gap in every row"},
         {"<rules>retro</rules>\n" + good, "no clock"},
         {"<rules>classic</rules><hold>T</hold>\n" + good, "no hold"},
         {"<queue>T</queue>\n" + good, "a.xml:4: queue is given again"},
         {"<queue>OX</queue>\n", "a.xml:3: in <queue>, expected piece letters"},
         {"<queue>O</queue>\n<goal>lines 0</goal>", "a.xml:4: in <goal>, expected a number from 1"},
         {"<queue>O</queue>\n<goal>win</goal>", "expected a goal"},
         {"<queue>O</queue>\n<goal>quad</goal>", "needs a <solution>"},
         {"<queue>O</queue>\n<goal>quad</goal>\n<solution>hard</solution>",
          "a.xml:5: in <solution>, the solution misses the goal"},
         {"<queue>O</queue>\n<goal>holes</goal>\n<solution>left</solution>",
          "expected \"hard\" at the end"},
         {"<queue>O</queue>\n<goal>holes</goal>\n<solution>hard hard</solution>",
          "more keys than"}}));
    CHECK_THROWS_WITH(lessonIn(fileWith(parts), "a.xml"), ContainsSubstring(message));
}

TEST_CASE("a saved position becomes one of the player's lessons, with the finest goal") {
    const testing::ScratchFolder folder;
    const profile::Home home{folder.path(), folder.path()};
    rules::Position position{lessonNamed("first-t-spin").well};
    position.addToQueue(rules::PieceKind::T);
    profile::Profile profile(home);
    CHECK(saveAsLesson(position, profile) != saveAsLesson(position, profile));
    const Library library = libraryIn(home);
    CHECK(library.lessons.size() == builtInLessons().size() + 2);
    CHECK(textOf(library.lessons.back().goal) == "t-spin-double 1");
}

TEST_CASE("the pages of a fumen become a guided setup, from any page") {
    const Exercise& tki = lessonNamed("tki");
    const notation::Fumen fumen = notation::fumenIn(fumenOfSolution(tki));
    const Exercise setup = exerciseOfPages(fumen, 2);
    REQUIRE(setup.solution.size() == tki.solution.size() - 2);
    CHECK(verdictOn(setup, playKeys(setup, keysOfSolution(setup))).kind == Verdict::Kind::Solved);
    CHECK_THROWS_WITH(exerciseOfPages(notation::fumenIn("v115@bhI8KeAgH"), 0),
                      ContainsSubstring("no piece"));
}

TEST_CASE("the sample of lesson format 1 opens whole") {
    const Exercise lesson = readLesson(SOURCE_FOLDER "/tests/learn/samples/lesson-1.xml");
    CHECK(lesson.title == "Test: finish it");
    CHECK(lesson.hold == rules::PieceKind::I);
    CHECK(lesson.solution.size() == 4);
    CHECK(lesson.guidance == 0);
}

TEST_CASE("the first key after a long thought counts, though nothing was updated meanwhile") {
    const profile::Settings settings;
    Practice practice(lessonNamed("move"), settings, 0);
    practice.update(0);
    REQUIRE(practice.idleTime() == engine::forever);

    practice.press(engine::Key::Space, 5000);
    practice.release(engine::Key::Space, 5050);
    CHECK(practice.game().piecesLocked() == 1);
    practice.press(engine::Key::U, 10'000);
    CHECK(practice.game().piecesLocked() == 0);
    practice.tap(profile::Command::HardDrop, 15'000);
    CHECK(practice.game().piecesLocked() == 1);
}

TEST_CASE("a player's lessons come in the order of their numbers") {
    const testing::ScratchFolder folder;
    const profile::Home home{folder.path(), folder.path()};
    engine::createFolders(home.lessonFolder());
    const std::vector<std::string> ids{"1", "2", "10", "11", "b 9", "B 10"};
    for (const std::string& id : ids) {
        engine::writeFileAtomically(home.lessonFolder() / (id + ".xml"),
                                    fileTextOf(builtInLessons().front()));
    }
    const Library library = libraryIn(home);
    CHECK(std::ranges::equal(std::span(library.lessons).last(ids.size()), ids, {}, &Exercise::id));
}

TEST_CASE("a lesson whose stack covers the spawn is refused for that") {
    std::string board;
    for (int row = 0; row < 22; ++row) {
        board += "#########. ";
    }
    CHECK_THROWS_WITH(lessonIn("<ninewell-lesson><title>T</title><board>" + board +
                                   "</board><queue>I</queue><goal>quad</goal>"
                                   "<solution>cw das-right hard</solution></ninewell-lesson>",
                               "tall.xml"),
                      ContainsSubstring("the board covers the place where pieces enter"));
}
