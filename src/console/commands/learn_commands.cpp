#include "coach/transcript.hpp"
#include "console/commands/commands.hpp"
#include "console/commands/json.hpp"
#include "console/commands/progress_bar.hpp"
#include "engine/sys/language.hpp"
#include "learn/exercise/keys.hpp"
#include "learn/exercise/verdict.hpp"
#include "learn/lessons/courses.hpp"
#include "learn/lessons/lesson_file.hpp"
#include "learn/progress/match_report.hpp"
#include "learn/progress/progress.hpp"
#include "notation/notation.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace console {
namespace {

learn::Library libraryOfFiles(const std::vector<std::string>& files) {
    learn::Library library;
    for (const std::string& file : files) {
        try {
            library.lessons.push_back(learn::readLesson(engine::pathOf(file)));
        } catch (const engine::FileError& error) {
            library.problems.emplace_back(error.what());
        }
    }
    return library;
}

std::string puzzleAsJson(const learn::Puzzle& puzzle) {
    const learn::Exercise& exercise = puzzle.exercise;
    return lineOf({{"kind", exercise.id},
                   {"board", notation::rowsOf(exercise.well)},
                   {"hold", jsonOfKind(exercise.hold)},
                   {"queue", notation::lettersOf(exercise.queue)},
                   {"rating", puzzle.rating},
                   {"script", learn::scriptOf(exercise)},
                   {"goal", textOf(exercise.goal)},
                   {"fumen", learn::fumenOfSolution(exercise)}});
}

std::string puzzleAsText(const learn::Puzzle& puzzle) {
    const learn::Exercise& exercise = puzzle.exercise;
    return fmt::format("{}, rated {}: {} Board {}, hold {}, queue {}. Solution: {}\n", exercise.id,
                       puzzle.rating, learn::wordsFor(exercise.goal),
                       fmt::join(notation::rowsOf(exercise.well, exercise.well.stackHeight()), "/"),
                       notation::letterOf(exercise.hold), notation::lettersOf(exercise.queue),
                       learn::fumenOfSolution(exercise));
}

} // namespace

bool printLessons(const profile::Home& home, const std::vector<std::string>& files, Format format) {
    const learn::Library library = files.empty() ? learn::libraryIn(home) : libraryOfFiles(files);
    learn::Progress progress;
    try {
        const profile::KeptFile file = learn::progressFileOf(home);
        progress = learn::progressIn(file.read(), file.path);
    } catch (const engine::FileError& error) {
        complain(error.what());
    }
    for (const learn::Exercise& lesson : library.lessons) {
        const bool isDone = progress.lessonsDone.contains(lesson.id);
        if (format == Format::Json) {
            fmt::print("{}", lineOf({{"id", lesson.id},
                                     {"course", lesson.course},
                                     {"title", lesson.title},
                                     {"done", isDone},
                                     {"script", learn::scriptOf(lesson)}}));
        } else {
            fmt::print("{:<4} {:<22} {:<15} {}\n", isDone ? "done" : "", lesson.id, lesson.course,
                       lesson.title);
        }
    }
    std::ranges::for_each(library.problems, complain);
    return library.problems.empty();
}

void printPuzzles(learn::PuzzleKind kind, std::uint64_t seed, int count, Format format) {
    std::string lines;
    {
        ProgressBar bar;
        for (int made = 0; made < count && bar.proceeds(static_cast<double>(made) / count);
             ++made) {
            const learn::Puzzle puzzle = learn::puzzleOf(kind, seed + made);
            lines += format == Format::Json ? puzzleAsJson(puzzle) : puzzleAsText(puzzle);
        }
    }
    fmt::print("{}", lines);
    throwIfStopped();
}

void printFumen(const SideChoice& choice, const profile::Home& home, Format format) try {
    const std::string code = coach::fumenOf(coach::transcriptOf(openSide(choice, home)));
    fmt::print("{}", format == Format::Json ? lineOf({{"fumen", code}}) : code + '\n');
} catch (const std::invalid_argument& refusal) {
    throw engine::FileError(choice.file, refusal.what());
}

void printReport(const profile::Home& home, int matches, Format format) {
    profile::History history(home);
    history.readAll();
    learn::MatchReport report(history, matches);
    while (report.readMore()) {
    }
    std::ranges::for_each(report.problems(), complain);
    const std::optional<coach::Skill> weakest = report.weakestSkill();
    Json skills;
    std::string text =
        engine::counted(report.matches(), "From your last {} match", "From your last {} matches") +
        '\n';
    for (const learn::MatchReport::Line& line : report.lines()) {
        skills[learn::nameOf(line.skill)] = {{"you", orNull(line.own)},
                                             {"opponents", orNull(line.opponents)},
                                             {"trend", nameOf(line.trend)}};
        text += fmt::format("{:11} {:8} {}\n", learn::titleOf(line.skill), textOf(line.trend),
                            textOf(line));
    }
    if (format == Format::Json) {
        fmt::print("{}", lineOf({{"matches", report.matches()},
                                 {"skills", skills},
                                 {"practise", weakest ? Json(learn::nameOf(*weakest)) : Json()},
                                 {"advice", adviceOf(report)}}));
    } else {
        fmt::print("{}{}\n", weakest ? text : "", adviceOf(report));
    }
}

} // namespace console
