// Each folder here is named for a release, and holds files that it made and what it said of them.
// They are never made again: a difference is a broken promise.

#include "console/shell.hpp"
#include "engine/sys/text.hpp"
#include "learn/board/study_files.hpp"
#include "learn/learner.hpp"
#include "learn/openers/own_openers.hpp"
#include "profile/custom/game_files.hpp"
#include "session/current_game.hpp"
#include "support/catch.hpp"

#include <nlohmann/json.hpp>

using engine::Path;
using nlohmann::json;
using testing::Outcome;

namespace {

namespace fs = std::filesystem;

struct Release {
    Path folder;
    std::size_t replays;
    int scripts;
    std::size_t savedGames;
};

const std::array releases{Release{SOURCE_FOLDER "/tests/released/1.0.0", 120, 24, 3},
                          Release{SOURCE_FOLDER "/tests/released/1.1.0", 36, 14, 2},
                          Release{SOURCE_FOLDER "/tests/released/1.2.0", 18, 3, 2}};

std::vector<json> linesIn(std::string_view text) {
    std::vector<json> lines;
    for (const std::string_view line : engine::split(engine::trimmed(text), '\n')) {
        lines.push_back(json::parse(line));
    }
    return lines;
}

std::vector<json> linesOf(const Path& file) {
    return linesIn(engine::readFile(file, 1));
}

/// A later version may add fields to an object, and change nothing else.
void checkKeeps(const json& actual, const json& released) {
    for (const json& difference : json::diff(released, actual)) {
        const json::json_pointer place(difference["path"]);
        CAPTURE(difference, released);
        CHECK((difference["op"] == "add" && released.at(place.parent_pointer()).is_object()));
    }
}

void checkKeeps(const Outcome& outcome, const std::vector<json>& released) {
    CHECK(outcome.errors.empty());
    const std::vector<json> actual = linesIn(outcome.output);
    REQUIRE(actual.size() == released.size());
    for (std::size_t line = 0; line < actual.size(); ++line) {
        checkKeeps(actual[line], released[line]);
    }
}

struct UpgradedHome : testing::Shell {
    explicit UpgradedHome(const Release& release) {
        ::setenv("TZ", "UTC", 1);
        fs::copy(release.folder / "home", home.path(), fs::copy_options::recursive);
    }
};

} // namespace

TEST_CASE_METHOD(testing::Shell, "the replays of each release give the same results and hashes") {
    const Release release = GENERATE(from_range(releases));
    std::vector<json> released = linesOf(release.folder / "replays.jsonl");
    REQUIRE(released.size() == release.replays);
    std::vector<std::string> command{"verify", "--json"};
    for (json& verdict : released) {
        command.push_back(release.folder / "replays" / verdict["file"].get<std::string>());
        verdict["file"] = command.back();
    }
    checkKeeps(console(command), released);
}

TEST_CASE_METHOD(testing::Shell, "scripts show what they showed in each release") {
    const Release release = GENERATE(from_range(releases));
    int scripts = 0;
    for (Path file : fs::directory_iterator(release.folder / "scripts")) {
        if (file.extension() == ".txt") {
            CAPTURE(file);
            const Outcome outcome = console({"run", file, "--json"});
            checkKeeps(outcome, linesOf(file.replace_extension(".jsonl")));
            ++scripts;
        }
    }
    CHECK(scripts == release.scripts);
}

TEST_CASE("a home of each release keeps its settings, scores, marks and history") {
    const Release release = GENERATE(from_range(releases));
    const UpgradedHome upgraded(release);
    const testing::ScratchFolder& home = upgraded.home;
    CHECK(profile::Profile({home.path(), home.path()}).takeMessages().empty());
    checkKeeps(upgraded.console({"config", "--json"}),
               linesOf(release.folder / "home-config.json"));
    checkKeeps(upgraded.console({"scores", "--json"}),
               linesOf(release.folder / "home-scores.json"));

    // The games are compared by file name, as that is the same wherever the home is.
    json history = json::parse(upgraded.console({"history", "--json"}).output);
    json& games = history["games"];
    for (json& game : games) {
        game["file"] = Path(game["file"].get<std::string>()).filename().string();
    }
    std::sort(games.begin(), games.end(),
              [](const json& one, const json& other) { return one["file"] < other["file"]; });
    checkKeeps(history, linesOf(release.folder / "home-history.json").at(0));
}

TEST_CASE("the saved games of each release go on, and still verify afterwards") {
    const Release release = GENERATE(from_range(releases));
    const UpgradedHome upgraded(release);
    const testing::ScratchFolder& home = upgraded.home;
    profile::Profile profile({home.path(), home.path()});
    session::CurrentGame current(profile);
    const std::vector<profile::SavedGame> games = current.saved();
    REQUIRE(games.size() == release.savedGames);
    for (const profile::SavedGame& saved : games) {
        CAPTURE(saved.file);
        const int piecesBefore = profile::verifyReplay(saved.file).result().pieces;
        REQUIRE(current.resume(saved, 0, session::noCountdowns));
        current.session().resume(0);
        current.session().tap(rules::Action::HardDrop, 200);
        current.leave();
        CHECK(profile::verifyReplay(saved.file).result().pieces == piecesBefore + 1);
    }
}

TEST_CASE("a home of 1.1.0 keeps its player's name, custom games, lessons and progress") {
    const Release& release = releases.at(1);
    const UpgradedHome upgraded(release);
    const profile::Home home{upgraded.home.path(), upgraded.home.path()};
    CHECK(profile::Profile(home).playerName() == "Zoe");
    const profile::StoredGames stored = profile::storedGames(home);
    CHECK(stored.problems.empty());
    CHECK(stored.games.at(0).spec.goal == rules::Goal{.lines = 10, .time = 3000});
    checkKeeps(linesIn(upgraded.console({"lessons", "--json"}).output).back(),
               linesOf(release.folder / "home-lessons.jsonl").at(0));
}

TEST_CASE("a home of 1.2.0 keeps its studies, openers and mistakes to revisit") {
    const UpgradedHome upgraded(releases.at(2));
    profile::Profile profile({upgraded.home.path(), upgraded.home.path()});
    const Path file = learn::storedStudies(profile).at(0).file;
    const coach::Analysis study = learn::studyIn(engine::readFile(file, 1), file).analysis;
    CHECK(study.size() == 4);
    CHECK(study.here().comment == "A try");
    const auto fail = [](const std::string& problem) { FAIL(problem); };
    CHECK(learn::ownOpenersIn(profile.home(), fail).at(0).name == "Mine");
    CHECK(learn::Learner(profile).progress().cards.size() == 2);
    CHECK(profile.takeMessages().empty());
}
