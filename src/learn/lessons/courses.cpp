#include "learn/lessons/courses.hpp"

#include "engine/sys/text.hpp"
#include "learn/lessons/lesson_file.hpp"

#include <algorithm>

namespace learn {
namespace {

struct BuiltInFile {
    const char* name;
    const char* text;
};

/// The build makes this list from config/lessons, so that the console needs no other file.
constexpr auto builtInFiles = std::to_array<BuiltInFile>({
#include "lessons.inc"

#include <set>
});

std::vector<engine::Path> lessonFilesIn(const engine::Path& folder) {
    std::vector<engine::Path> files = engine::filesIn(folder, ".xml");
    std::ranges::sort(files, engine::isNaturallyBefore,
                      [](const engine::Path& file) { return file.stem().string(); });
    return files;
}

} // namespace

const std::vector<Exercise>& builtInLessons() {
    static const std::vector<Exercise> lessons = [] {
        std::vector<Exercise> all;
        all.reserve(builtInFiles.size());
        for (const BuiltInFile& file : builtInFiles) {
            all.push_back(lessonIn(file.text, file.name));
        }
        return all;
    }();
    return lessons;
}

Library libraryIn(const profile::Home& home) {
    Library library{builtInLessons(), {}};
    std::set<std::string> ids;
    for (const Exercise& lesson : library.lessons) {
        ids.insert(lesson.id);
    }
    for (const engine::Path& file : lessonFilesIn(home.lessonFolder())) {
        try {
            Exercise lesson = readLesson(file);
            lesson.course = courses.back().id;
            if (!ids.insert(lesson.id).second) {
                throw engine::FileError(file, "has the name of another lesson; rename the file");
            }
            library.lessons.push_back(std::move(lesson));
        } catch (const engine::FileError& error) {
            library.problems.emplace_back(error.what());
        }
    }
    return library;
}

const Exercise& lessonAgainst(coach::Reason::Kind habit) {
    constexpr std::array<std::string_view, coach::Reason::kindCount> ids{
        "keep-the-well", "no-holes",      "burn-down",      "keep-off-the-hole", "one-gap-only",
        "lay-it-flat",   "keep-the-well", "spot-the-clear", "cancel-garbage",    "first-t-spin",
        "save-the-t",    "back-to-back",  "tap-back",       "read-ahead"};
    return *std::ranges::find(builtInLessons(), ids.at(static_cast<int>(habit)), &Exercise::id);
}

} // namespace learn
