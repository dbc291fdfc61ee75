#include "console/script/script_runner.hpp"
#include "engine/sys/text.hpp"
#include "learn/exercise/keys.hpp"
#include "learn/lessons/courses.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

#include <nlohmann/json.hpp>

namespace {

rules::Game endOfScript(const std::string& script) {
    std::optional<rules::Game> shown;
    console::runScript(script, [&shown](const rules::Game& game) { shown = game; });
    return shown.value();
}

} // namespace

TEST_CASE("the script of every lesson leaves the well that its solution does") {
    for (const learn::Exercise& lesson : learn::builtInLessons()) {
        rules::Well well = lesson.well;
        for (const bot::Placement& placement : lesson.solution) {
            well.lock(placement.piece);
        }
        const rules::Game game = endOfScript(learn::scriptOf(lesson));
        CAPTURE(lesson.id);
        CHECK(game.well() == well);
        CHECK(game.lastLock().value().spin == lesson.solution.back().spin);
    }
}

TEST_CASE("puzzles come with scripts that make their clears, and a wrong lesson fails") {
    const std::string program = PROGRAM_FOLDER "/ninewell-console";
    const std::string output =
        testing::run({{program, "puzzles", "perfect-clear", "--count", "5", "--json"}}).output;
    const std::vector<std::string_view> lines = engine::split(engine::trimmed(output), '\n');
    CHECK(lines.size() == 5);
    for (const std::string_view line : lines) {
        CHECK(endOfScript(nlohmann::json::parse(line).at("script")).lastLock().value().perfect);
    }
    testing::ScratchFolder home;
    const testing::Outcome wrong = testing::run(
        {{program, "--home", home.path(), "lessons", home.write("a.xml", "<ninewell-lesson/>")}});
    CHECK(wrong.status == 1);
    CHECK_THAT(wrong.errors, ContainsSubstring("a.xml:1: the lesson needs a <title>"));
}
