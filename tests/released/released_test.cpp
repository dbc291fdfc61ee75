// Each folder here is named for a release, and holds files that it made and what it said of them.
// They are never made again: a difference is a broken promise.

#include "console/shell.hpp"
#include "engine/sys/text.hpp"
#include "session/current_game.hpp"
#include "support/catch.hpp"

#include <nlohmann/json.hpp>

using engine::Path;
using nlohmann::json;
using testing::Outcome;

namespace {

namespace fs = std::filesystem;

const Path firstRelease = SOURCE_FOLDER "/tests/released/1.0.0";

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
    UpgradedHome() {
        ::setenv("TZ", "UTC", 1);
        fs::copy(firstRelease / "home", home.path(), fs::copy_options::recursive);
    }
};

} // namespace

TEST_CASE_METHOD(testing::Shell, "the replays of 1.0.0 give the same results and hashes") {
    std::vector<json> released = linesOf(firstRelease / "replays.jsonl");
    REQUIRE(released.size() == 120);
    std::vector<std::string> command{"verify", "--json"};
    for (json& verdict : released) {
        command.push_back(firstRelease / "replays" / verdict["file"].get<std::string>());
        verdict["file"] = command.back();
    }
    checkKeeps(console(command), released);
}

TEST_CASE_METHOD(testing::Shell, "scripts show what they showed in 1.0.0") {
    int scripts = 0;
    for (Path file : fs::directory_iterator(firstRelease / "scripts")) {
        if (file.extension() == ".txt") {
            CAPTURE(file);
            const Outcome outcome = console({"run", file, "--json"});
            checkKeeps(outcome, linesOf(file.replace_extension(".jsonl")));
            ++scripts;
        }
    }
    CHECK(scripts == 24);
}

TEST_CASE_METHOD(UpgradedHome, "a home of 1.0.0 keeps its settings, scores, marks and history") {
    CHECK(profile::Profile({home.path(), home.path()}).takeMessages().empty());
    checkKeeps(console({"config", "--json"}), linesOf(firstRelease / "home-config.json"));
    checkKeeps(console({"scores", "--json"}), linesOf(firstRelease / "home-scores.json"));

    // The games are compared by file name, as that is the same wherever the home is.
    json history = json::parse(console({"history", "--json"}).output);
    json& games = history["games"];
    for (json& game : games) {
        game["file"] = Path(game["file"].get<std::string>()).filename().string();
    }
    std::sort(games.begin(), games.end(),
              [](const json& one, const json& other) { return one["file"] < other["file"]; });
    checkKeeps(history, linesOf(firstRelease / "home-history.json").at(0));
}

TEST_CASE_METHOD(UpgradedHome, "the saved games of 1.0.0 go on, and still verify afterwards") {
    profile::Profile profile({home.path(), home.path()});
    session::CurrentGame current(profile);
    const std::vector<profile::SavedGame> games = current.saved();
    REQUIRE(games.size() == 3);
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
