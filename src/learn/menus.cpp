#include "learn/menus.hpp"

#include "coach/wording.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "learn/lessons/lesson_file.hpp"
#include "learn/openers/opener_drill.hpp"
#include "learn/puzzles/stacker.hpp"
#include "notation/notation.hpp"
#include "profile/typed_values.hpp"
#include "rules/rule_set/rotation.hpp"
#include "session/new_game.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace learn {
namespace {

using engine::counted;
using engine::tr;

constexpr std::array<const char*, puzzleKindNames.size()> puzzlePictures{
    "...JJ. LtttJO LLtIIO", "ZZ.... Lt.... LZ.SSO LtSSOO Lttiii",
    "LLLoo LJJoo IIIII",    ".ll... ##l### ##l### #.####",
    "OOii.. OO..SS LLL..Z", "JJoo.. JJooLL IIIILL"};

constexpr std::string_view openerPicture = "...JJJ.... L..ZZJS... LtttZZSSOO LLtIIIISOO";
constexpr std::string_view deletionPicture = "Z...Z .Z.Z. ..Z.. .Z.Z. Z...Z";

/// Shows the lowest rows of the board, with the first piece of a guided solution as an outline.
std::string pictureOf(const Exercise& lesson) {
    const int height = std::clamp(lesson.well.stackHeight(), 4, 6);
    std::vector<std::string> rows = notation::rowsOf(lesson.well, height);
    const rules::Piece& first = lesson.solution.front().piece;
    for (const rules::Cell cell : first.cells()) {
        if (cell.y < height && lesson.guidance > 0) {
            rows[height - 1 - cell.y][cell.x] =
                static_cast<char>(std::tolower(notation::letterOf(first.kind)));
        }
    }
    return engine::joined(rows, " ");
}

std::string tallyOf(Learner& learner, std::optional<std::string_view> course) {
    int all = 0;
    int done = 0;
    for (const Exercise& lesson : learner.library().lessons) {
        if (lesson.course == course.value_or(lesson.course)) {
            ++all;
            done += learner.progress().lessonsDone.contains(lesson.id) ? 1 : 0;
        }
    }
    return tr("{} of {} done", done, all);
}

MenuEntry entryOfGame(const rules::Mode* mode) {
    return {std::string(mode->picture), tr(mode->title), tr(mode->summary), "",
            rules::gameOf(mode, session::randomSeed())};
}

Menu courseMenu(Learner& learner, const Course& course) {
    Menu menu{tr(course.title), tr(course.summary)};
    std::optional<std::size_t> firstOpen;
    for (const Exercise& lesson : learner.library().lessons) {
        if (lesson.course != course.id) {
            continue;
        }
        const bool isDone = learner.progress().lessonsDone.contains(lesson.id);
        if (!isDone && !firstOpen) {
            firstOpen = menu.entries.size();
        }
        menu.entries.push_back({pictureOf(lesson), tr(lesson.title), wordsFor(lesson.goal),
                                isDone ? tr("Done") : "", courseFrom(lesson)});
    }
    if (course.id == courses.front().id) {
        firstOpen = firstOpen.value_or(menu.entries.size());
        menu.entries.emplace_back(entryOfGame(rules::modes::firstGame)).destination =
            MenuMaker(firstGameMenu);
    }
    menu.suggested = firstOpen.value_or(0);
    return menu;
}

Menu lessonsMenu(Learner& learner) {
    Menu menu{tr("Lessons")};
    const std::vector<Exercise>& lessons = learner.library().lessons;
    const auto next = std::ranges::find_if(lessons, [&learner](const Exercise& lesson) {
        return !learner.progress().lessonsDone.contains(lesson.id);
    });
    for (const Course& course : courses) {
        if (next != lessons.end() && next->course == course.id) {
            menu.suggested = menu.entries.size();
        }
        const auto first = std::ranges::find(lessons, course.id, &Exercise::course);
        menu.entries.push_back(
            {first == lessons.end() ? "ttt.oo .t..oo" : pictureOf(*first), tr(course.title),
             tr(course.summary), first == lessons.end() ? "" : tallyOf(learner, course.id),
             MenuMaker([&course](Learner& later) { return courseMenu(later, course); })});
    }
    return menu;
}

Menu puzzlesMenu(Learner& learner) {
    Menu menu{tr("Puzzles"), tr("Your rating is {}. Only your first try at a puzzle changes it.",
                                learner.progress().rating)};
    menu.entries.push_back({"t..oo. tt.oo. tIIII.", tr("Mixed"),
                            tr("The kinds whose lesson you have done."), "",
                            puzzlesOf(std::nullopt)});
    const std::array<std::string, puzzleKindNames.size()> summaries{
        tr("Build the slot, and spin into it."),
        tr("Build the slot, and spin into it."),
        tr("Leave the well empty."),
        tr("Clear every grey row."),
        tr("Clear a row with every piece."),
        tr("Find the places that clear the most.")};
    const std::vector<PuzzleKind> learned = kindsLearned(learner.progress());
    for (std::size_t index = 0; index < puzzleKindNames.size(); ++index) {
        const auto kind = static_cast<PuzzleKind>(index);
        const bool isLearned = std::ranges::count(learned, kind) > 0;
        // What the player knows comes first.
        menu.entries.insert(isLearned ? menu.entries.begin() + 1 : menu.entries.end(),
                            {puzzlePictures.at(index), titleOf(kind), summaries.at(index),
                             isLearned ? "" : tr("Not learned yet"), puzzlesOf(kind)});
    }
    return menu;
}

MenuEntry entryOfOpener(const coach::Opener& opener, std::span<const rules::PieceKind> bag) {
    const std::optional<Hand> hand = handFor(opener, bag);
    const std::string standing = hand == Hand::Mirrored ? tr("Yes, mirrored") : tr("Yes");
    return {engine::joined(opener.firstBag, " "), tr(opener.name), textOf(shareOf(opener)),
            hand ? standing : tr("Not this bag"), drillsOf(opener)};
}

/// The drill comes first, so that one Enter too many deletes nothing.
Menu deletionMenu(Learner& learner, const coach::Opener& opener) {
    if (std::ranges::count(learner.ownOpeners(), opener.file, &coach::Opener::file) == 0) {
        return {opener.name};
    }
    const auto remove = [file = opener.file](Learner& later) { later.deleteOpener(file); };
    return {opener.name,
            "",
            {{engine::joined(opener.firstBag, " "), tr("Keep it"), tr("Drill it once more."), "",
              drillsOf(opener)},
             {std::string(deletionPicture), tr("Delete it for good"),
              engine::printable(opener.file.filename().string()), "", Act{remove}}}};
}

Menu ownOpenersMenu(Learner& learner) {
    Menu menu{tr("Delete one of yours")};
    for (const coach::Opener& opener : learner.ownOpeners()) {
        menu.entries.push_back(
            {engine::joined(opener.firstBag, " "), opener.name, "", "",
             MenuMaker([opener](Learner& later) { return deletionMenu(later, opener); })});
    }
    return menu;
}

Menu openersMenu(Learner& learner) {
    const std::vector<rules::PieceKind> bag = bagsOf(learner.bagSeed, rules::pieceKindCount);
    Menu menu{tr("Openers"), tr("The bag is {}. Which openers can it build?",
                                fmt::join(notation::lettersOf(bag), " "))};
    menu.pasting = {.isOpener = true};
    for (const std::span<const coach::Opener> openers :
         {coach::openers(), std::span(learner.ownOpeners())}) {
        for (const coach::Opener& opener : openers) {
            menu.entries.push_back(entryOfOpener(opener, bag));
        }
    }
    menu.entries.push_back({"zz..... .zz.LLL IIIIL..", tr("Add your own"),
                            tr("Paste its fumen, with a coloured page for each bag."), "",
                            menu.pasting});
    menu.entries.push_back({"IIII.oo .T...oo TTT.SS. ...SS..", tr("Another bag"),
                            tr("Deal seven new pieces."), "",
                            Act{[](Learner& later) { later.bagSeed = session::randomSeed(); }}});
    if (!learner.ownOpeners().empty()) {
        menu.entries.push_back({std::string(deletionPicture), tr("Delete one of yours"),
                                tr("You are asked first."), "", MenuMaker(ownOpenersMenu)});
    }
    return menu;
}

Menu clearsMenu(Learner& /*learner*/) {
    return {tr("Perfect clears"),
            tr("After a miss, you see the last moment at which one was still possible."),
            {{"LLL.....SS LOO....SST JOO...ZZTT JJJ....ZZT", titleOfClear(1),
              tr("Begin with a new bag."), "", perfectClears(1)},
             {"J......... JJJ....... OO..l..... OOlll.....", titleOfClear(2),
              tr("Begin with the four pieces that the first leaves."), "", perfectClears(2)},
             {"I......... I......... Izz....... I.zz......", titleOfClear(3),
              tr("Begin with the one piece that the second leaves."), "", perfectClears(3)},
             {puzzlePictures.at(2), titleOfClear(std::nullopt),
              tr("Each begins with what you have left of the last."), "",
              perfectClears(std::nullopt)}}};
}

Menu analysisMenu(Learner& learner) {
    Menu menu{
        tr("Analysis"),
        tr("B opens the board from any game, review or lesson. What you add there is kept here."),
        {{"ttt.... .t..... .......", tr("New board"), tr("Place pieces, or set up a position."), "",
          emptyBoard()},
         {"zz..... .zz.LLL IIIIL..", tr("Paste a fumen"),
          tr("Step through a shared position, or practise it."), "", PasteFumen{}}}};
    for (const auto& [file, cover] : learner.studies()) {
        const std::vector<std::string> rows =
            notation::rowsOf(cover.well, std::clamp(cover.well.stackHeight(), 4, 6));
        menu.entries.push_back(
            {engine::joined(rows, " "), cover.title, counted(cover.moves, "{} move", "{} moves"),
             "", BoardMaker([path = file](Learner& later) { return boardOfStudy(path)(later); })});
    }
    return menu;
}

Menu revisitMenu(Learner& learner) {
    const auto due = std::ssize(learner.cardsDue());
    Menu menu{tr("Revisit"),
              due > 0 ? ""
                      : tr("Nothing is due. The turning points of your games come back here.")};
    if (due > 0) {
        menu.entries.push_back({".ss.. ss.OO JJJOO", tr("Your mistakes"),
                                tr("Each comes back until you solve it cleanly."),
                                tr("{} due", due), cardsDue()});
    }
    for (const coach::Habit& habit : learner.habits()) {
        const Exercise& lesson = lessonAgainst(habit.kind);
        menu.entries.push_back({pictureOf(lesson), coach::titleOf(habit.kind),
                                tr("Take the lesson: {}", tr(lesson.title)),
                                counted(habit.count, "{} time", "{} times"), courseFrom(lesson)});
    }
    return menu;
}

MenuEntry practiceOf(coach::Skill skill) {
    const Exercise& cancelling = lessonAgainst(coach::Reason::Kind::IgnoresGarbage);
    switch (skill) {
    case coach::Skill::Speed: return entryOfGame(rules::modes::sprint);
    case coach::Skill::Efficiency:
        return {puzzlePictures.front(), "", "", "", puzzlesOf(PuzzleKind::SpinDouble)};
    case coach::Skill::Defence: return {pictureOf(cancelling), "", "", "", courseFrom(cancelling)};
    case coach::Skill::Digging: return entryOfGame(rules::modes::dig);
    default: return {std::string(openerPicture), "", "", "", MenuMaker(openersMenu)};
    }
}

Menu reportMenu(Learner& learner) {
    const MatchReport* const report = learner.report();
    if (report == nullptr) {
        return {tr("Report"), tr("Reading your games…")};
    }
    const std::optional<coach::Skill> weakest = report->weakestSkill();
    if (!weakest) {
        return {tr("Report"), adviceOf(*report)};
    }
    Menu menu{tr("Report"),
              counted(report->matches(), "From your last {} match", "From your last {} matches")};
    for (const MatchReport::Line& line : report->lines()) {
        MenuEntry& entry = menu.entries.emplace_back(practiceOf(line.skill));
        entry.title = titleOf(line.skill);
        entry.summary = textOf(line);
        entry.standing = textOf(line.trend);
    }
    MenuEntry& next = menu.entries.emplace_back(practiceOf(*weakest));
    next.title = tr("Practise next");
    next.summary = adviceOf(*report);
    next.standing = titleOf(*weakest);
    menu.suggested = menu.entries.size() - 1;
    return menu;
}

Menu dailyMenu(Learner& learner) {
    const Day day = today();
    const DailyRecord& record = learner.progress().daily;
    const bool isSolved = record.lastSolved == day;
    const std::optional<rules::Time> time = learner.bestTimeIn(raceOfDay(day));
    const std::string tries = record.tries == 0
                                  ? tr("Solved with help")
                                  : counted(record.tries, "Solved in {} try", "Solved in {} tries");
    const std::string puzzle = isSolved ? tries : tr("Not solved yet");
    const std::string race = time ? engine::clockText(*time, 3) : "–";
    const std::string line = tr("Ninewell {} · Puzzle: {} · Dig: {} · Streak: {}", profile::today(),
                                puzzle, race, record.streakOn(day));
    return {tr("Daily"),
            tr("Everyone gets the same today. Your streak is {}.",
               counted(record.streakOn(day), "{} day", "{} days")),
            {{puzzlePictures.at(static_cast<int>(puzzleKindOfDay(day))), tr("Today's puzzle"),
              tr("Solve it to keep your streak."), puzzle, dailyPuzzle(day)},
             {"##.### ####.# #.####", tr("Today's race"), tr(rules::modes::dig->summary),
              time ? race : "", raceOfDay(day)},
             {"OO.oo OO.oo", tr("Copy your result"), tr("One line of text, for your friends."), "",
              CopyText{line}}},
            isSolved ? 1U : 0U};
}

Menu whatNextMenu(Learner& learner, bool hasWon) {
    const Course& stacking = courses.at(1);
    Menu menu{tr("What next?"),
              hasWon ? tr("You can play now. The next course shows how to keep the pile of blocks "
                          "low, and that is what makes a game last.")
                     : tr("That takes everyone a few tries. The next course shows how to keep the "
                          "pile of blocks low, or you can just play again.")};
    const Exercise& first = *std::ranges::find(builtInLessons(), stacking.id, &Exercise::course);
    menu.entries = {{pictureOf(first), tr(stacking.title), tr(stacking.summary),
                     tallyOf(learner, stacking.id), courseFrom(first)},
                    entryOfGame(rules::modes::firstGame),
                    {puzzlePictures.back(), tr("Puzzles"),
                     tr("They never run out, and keep to your level."), "",
                     puzzlesOf(std::nullopt)},
                    entryOfGame(rules::modes::classic),
                    entryOfGame(rules::modes::marathon)};
    menu.entries.at(1).title = tr("Play again");
    return menu;
}

} // namespace

Menu firstGameMenu(Learner& /*learner*/) {
    Menu menu{
        tr(rules::modes::firstGame->title),
        tr("Now the pieces fall by themselves, and stay where they land. If they pile up to the "
           "top of the well, the game is over. Each row that you clear counts as a line."),
        {entryOfGame(rules::modes::firstGame)}};
    menu.entries.front().title = tr("Play");
    return menu;
}

MenuMaker afterFirstGame(Learner& learner, const rules::Game& game) {
    learner.change([name = std::string(game.mode().name)](Progress& progress) {
        progress.lessonsDone.insert(name);
    });
    return [hasWon = game.state() == rules::State::Won](Learner& later) {
        return whatNextMenu(later, hasWon);
    };
}

Menu learnMenu(Learner& learner) {
    const Progress& progress = learner.progress();
    const auto due = std::ssize(learner.cardsDue());
    const bool hasDoneDaily = progress.daily.lastSolved == today();
    return {tr("Learn"),
            "",
            {{"...JJ. LtttJO LLtIIO", tr("Lessons"), tr("From your first piece to perfect clears."),
              tallyOf(learner, std::nullopt), MenuMaker(lessonsMenu)},
             {"LLLoo LJJoo IIIII", tr("Puzzles"), tr("They never run out, and keep to your level."),
              tr("Rating {}", progress.rating), MenuMaker(puzzlesMenu)},
             {std::string(openerPicture), tr("Openers"),
              tr("Five ways to begin, and your own, on real bags."), "", MenuMaker(openersMenu)},
             {".ss.. ss.OO JJJOO", tr("Revisit"), tr("Your own mistakes and habits."),
              due > 0 ? tr("{} due", due) : "", MenuMaker(revisitMenu)},
             {"##.### ####.# #.####", tr("Daily"), tr("One puzzle and one race for everyone."),
              hasDoneDaily ? tr("Streak {}", progress.daily.streak) : tr("Not solved yet"),
              MenuMaker(dailyMenu)},
             {"......I ....S.I ..L.S.I J.L.S.I", tr("Report"),
              tr("Your last matches, and what to practise next."), "", MenuMaker(reportMenu)},
             {"LLL.....SS LOO....SST JOO...ZZTT JJJ....ZZT", tr("Perfect clears"),
              tr("The first, the second, the third, or a run."), "", MenuMaker(clearsMenu)},
             {"zz..... .zz.LLL IIIIL..", tr("Analysis"),
              tr("A board to try things on, and your studies."), "", MenuMaker(analysisMenu)}}};
}

std::string whatIsDue(Learner& learner) {
    const Progress& progress = learner.progress();
    if (const auto due = std::ssize(learner.cardsDue()); due > 0) {
        return counted(due, "{} mistake to revisit", "{} mistakes to revisit");
    }
    if (progress.daily.streak == 0 && progress.puzzlesSolved == 0) {
        return progress.lessonsDone.empty() ? tr("First steps") : tr("The next lesson");
    }
    return progress.daily.lastSolved == today() ? tr("Streak {}", progress.daily.streak)
                                                : tr("Today's puzzle");
}

Subject subjectIn(const std::string& argument, const profile::Home& home) {
    if (argument.empty()) {
        return {};
    }
    if (std::error_code missing;
        engine::lowerCased(argument).ends_with(".xml") ||
        std::filesystem::is_regular_file(engine::pathOf(argument), missing)) {
        return readLesson(engine::pathOf(argument));
    }
    if (notation::resemblesFumen(argument)) {
        return boardOfFumen(notation::fumenIn(argument));
    }
    const std::vector<Exercise> lessons = libraryIn(home).lessons;
    const auto lesson = std::ranges::find(lessons, argument, &Exercise::id);
    if (lesson == lessons.end()) {
        throw std::invalid_argument(
            fmt::format(R"(there is no lesson {}; "ninewell-console lessons" lists them)",
                        profile::inQuotes(argument)));
    }
    return *lesson;
}

std::string remarkOnFirstPage(const notation::Fumen& fumen) {
    const notation::FumenPage& page = fumen.pages.front();
    const auto hasRoom = [&page](rules::PieceKind kind) {
        return page.well.fits(rules::spawnOf(kind, rules::modernRules));
    };
    std::vector<std::string> remarks;
    if (fumen.pages.size() > 1) {
        remarks.push_back(
            tr("This is the first of {} pages. Paste the code in Learn to see them all.",
               fumen.pages.size()));
    } else if (!fumen.damage.empty()) {
        remarks.push_back(tr("The pages end early: {}", fumen.damage));
    }
    if (!std::ranges::all_of(rules::allPieceKinds, hasRoom)) {
        remarks.push_back(
            tr("The stack covers the place where pieces enter, so they begin above it."));
    }
    if (const int taken = page.position().queueLength; taken < std::ssize(page.queue)) {
        remarks.push_back(tr("Play takes the first {} pieces of the queue.", taken));
    }
    return engine::joined(remarks, " ");
}

} // namespace learn
