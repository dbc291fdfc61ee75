#include "session/current_game.hpp"
#include "session/launcher.hpp"
#include "support/catch.hpp"
#include "support/full_disk.hpp"
#include "support/process.hpp"
#include "support/recordings.hpp"

using testing::FullDisk;

namespace {

namespace fs = std::filesystem;

/// One run of a game program.
struct Launch {
    explicit Launch(const profile::Home& home) : profile(home) {}

    void dropPieces(int count) {
        if (now == 0) {
            current.start(replay::Recorder({}), now, session::noCountdowns);
        }
        for (; count > 0; --count) {
            now += 250;
            current.session().tap(rules::Action::HardDrop, now);
        }
    }

    void lose() {
        current.session().resign();
        current.setName("Bo");
        current.leave();
        profile.flush();
    }

    profile::Profile profile;
    session::CurrentGame current{profile};
    engine::Millis now = 0;
};

struct Household {
    Household() {
        ::setenv("XDG_RUNTIME_DIR", (folder / "runtime").c_str(), 1);
        profile::synchronise(home);
    }

    /// A plain file in a folder's place makes it unwritable, even for root.
    void block(const engine::Path& name) {
        fs::remove_all(folder / name);
        folder.write(name, "");
    }

    /// Whether the history has one game of three pieces, and config.xml its score and no other.
    [[nodiscard]] bool hasStoredTheGame() const {
        const std::vector<engine::Path> files = profile::replaysIn(home.replayFolder());
        const std::vector<profile::Score> scores = profile::synchronise(home).contents.scores;
        return files.size() == 1 && profile::verifyReplay(files[0]).result().pieces == 3 &&
               scores.size() == 1 && scores[0].name == "Bo" && scores[0].points == 45 &&
               scores[0].replay == files[0].filename() &&
               profile::replaysIn(home.unfinishedFolder()).empty();
    }

    testing::ScratchFolder folder;
    profile::Home home{folder / "config", folder / "data"};
};

} // namespace

TEST_CASE_METHOD(Household, "a score that found the disk full is stored at the next launch") {
    {
        const FullDisk roomForTheReplayOnly(1000);
        Launch launch(home);
        launch.dropPieces(3);
        fs::create_directories(home.waitingScoresFile()); // Nor can the score wait there.
        launch.lose();
    }
    fs::remove(home.waitingScoresFile());
    REQUIRE(profile::synchronise(home).contents.scores.empty());
    CHECK(Launch(home).profile.takeMessages().empty());
    CHECK(hasStoredTheGame());
}

TEST_CASE_METHOD(Household, "a game played on a full disk is stored once there is room", "[slow]") {
    Launch launch(home);
    {
        const FullDisk fullDisk;
        launch.dropPieces(3);
        launch.lose();
    }
    REQUIRE_FALSE(hasStoredTheGame());
    SECTION("while the program runs") {
        CHECK(testing::eventually([&] { return launch.profile.update() == engine::forever; }));
    }
    SECTION("as it ends") {
        launch.current.close();
    }
    CHECK(hasStoredTheGame());
}

TEST_CASE_METHOD(Household, "a game that was left on a full disk can be continued later",
                 "[slow]") {
    Launch launch(home);
    {
        const FullDisk fullDisk;
        launch.dropPieces(3);
        launch.current.leave();
    }
    REQUIRE(testing::eventually([&] { return launch.profile.update() == engine::forever; }));
    CHECK(profile::verifyReplay(launch.current.saved().at(0).file).result().pieces == 3);
}

TEST_CASE_METHOD(Household, "a match played on a full disk is stored once there is room") {
    profile::Profile profile(home);
    session::Launcher launcher(profile, {.seed = 1});
    {
        const FullDisk fullDisk;
        launcher.beginMatch(std::nullopt, 0);
        for (engine::Millis now = 0; now < 5000; now += 100) {
            launcher.update(now);
        }
        launcher.room()->sessionOf(0)->press(rules::Action::HardDrop, 4900);
        launcher.update(5000);
        launcher.leave();
    }
    profile.flush();
    CHECK(profile::verifyReplay(profile::replaysIn(home.replayFolder()).at(0)).replay()->match);
}

TEST_CASE_METHOD(Household, "a game survives the removal of its folder, at any moment") {
    const int piecesBefore = GENERATE(1, 3);
    Launch launch(home);
    launch.dropPieces(piecesBefore);
    fs::remove_all(home.replayFolder());
    launch.dropPieces(3 - piecesBefore);
    launch.lose();
    CHECK(hasStoredTheGame());
    CHECK(launch.profile.takeMessages().empty());
}

TEST_CASE_METHOD(Household, "a game that its folder never takes is rescued for the next launch") {
    const bool configFolderHasRoom = GENERATE(true, false);
    block("data");
    if (!configFolderHasRoom) {
        block("config/rescued");
    }
    {
        Launch launch(home);
        launch.dropPieces(3);
        CHECK_THAT(launch.profile.takeMessages().back(),
                   ContainsSubstring("unfinished: cannot be created (Not a directory)"));
        launch.lose();
        launch.current.close();
        CHECK_THAT(launch.profile.takeMessages().back(),
                   ContainsSubstring(configFolderHasRoom ? "config/rescued/" : "runtime/") &&
                       ContainsSubstring("until the next launch"));
    }
    static_cast<void>(Launch(home)); // A launch that can store nothing must lose nothing either.
    fs::remove(folder / "data");
    static_cast<void>(Launch(home));
    CHECK(hasStoredTheGame());
    for (const engine::Path& rescueFolder : home.rescueFolders()) {
        CHECK(profile::replaysIn(rescueFolder).empty());
    }
}

TEST_CASE_METHOD(Household, "the player is told if a game could be written nowhere") {
    Launch launch(home);
    {
        const FullDisk fullDisk;
        launch.dropPieces(3);
        launch.current.close();
    }
    CHECK_THAT(launch.profile.takeMessages().back(), ContainsSubstring("is lost"));
    CHECK(profile::replaysIn(home.unfinishedFolder()).empty());
}

TEST_CASE_METHOD(Household, "a score that goes from config.xml is reported once, and stays away") {
    const std::string olderCopy = folder.read("config/config.xml");
    std::optional<Launch> launch(std::in_place, home);
    launch->dropPieces(3);
    launch->lose();
    folder.write("config/config.xml", olderCopy);
    SECTION("while the program runs") {
        launch->profile.reload();
        launch->profile.flush();
    }
    SECTION("between two launches") {
        launch.emplace(home);
    }
    const std::vector<profile::PastGame> lost = launch->profile.takeLostScores();
    REQUIRE(lost.size() == 1);
    CHECK(lost[0].result.score == 45);

    // It stays away even if its replay looks as if a crash had come before the move.
    fs::rename(lost[0].file, home.unfinishedFolder() / lost[0].file.filename());
    launch.emplace(home);
    CHECK(launch->profile.takeLostScores().empty());
    CHECK(launch->profile.bestScores({}).empty());
    CHECK(fs::exists(lost[0].file));
}

TEST_CASE_METHOD(Household, "no score counts as lost while config.xml cannot be read") {
    Launch launch(home);
    launch.dropPieces(3);
    launch.lose();
    folder.write("config/config.xml", "<ninewell><scores>");
    launch.profile.reload();
    launch.profile.flush();
    CHECK(launch.profile.takeLostScores().empty());
}

TEST_CASE_METHOD(Household, "a match that a crash left sealed moves to the history") {
    folder.write("data/replays/unfinished/match.nwr",
                 testing::tidyMatch(rules::modes::versus).bytes());
    CHECK(Launch(home).profile.takeMessages().empty());
    CHECK(fs::exists(home.replayFolder() / "match.nwr"));
}

TEST_CASE_METHOD(Household, "a saved game of 1.0.0 that goes on over a full disk comes back once") {
    engine::createFolders(home.unfinishedFolder());
    const engine::Path file = home.unfinishedFolder() / "old.nwr";
    fs::copy_file(SOURCE_FOLDER "/tests/replay/samples/version-1-unfinished.nwr", file);
    const int pieces = profile::verifyReplay(file).result().pieces;
    const std::string asIn100 = engine::readFile(file, 1);
    {
        Launch launch(home);
        REQUIRE(launch.current.resume(launch.current.saved().at(0), 0, session::noCountdowns));
        launch.current.session().resume(0);
        launch.current.session().tap(rules::Action::HardDrop, 200);
    }
    // A full disk leaves the old file as it was, and the longer game in a rescue folder.
    engine::createFolders(home.rescueFolders().front());
    fs::rename(file, home.rescueFolders().front() / file.filename());
    engine::writeFileAtomically(file, asIn100);

    const Launch next(home);
    REQUIRE(next.current.saved().size() == 1);
    CHECK(profile::verifyReplay(file).result().pieces == pieces + 1);
}

TEST_CASE_METHOD(Household, "a game that fills its replay goes on in a new one", "[slow]") {
    profile::Profile profile(home);
    session::Launcher launcher(profile, {.countsDown = false});
    // Of the limits, that on locks and positions is by far the quickest to reach.
    rules::GameSpec spec = rules::gameOf(rules::modes::zen, 1);
    spec.flags.allowsUndo = false;
    launcher.beginSetGame(spec, 0);
    while (!launcher.current().session().recorder().isNearlyFull()) {
        rules::Events events;
        launcher.current().session().recorder().make(rules::Position{}, events);
    }
    launcher.current().session().tap(rules::Action::HardDrop, 100);
    const rules::Position position = launcher.current().session().game().position();

    launcher.update(200);
    CHECK(launcher.current().session().game().position() == position);
    launcher.current().session().tap(rules::Action::HardDrop, 300);
    launcher.leave();
    profile.flush();
    CHECK(profile::glanceAt(profile::replaysIn(home.replayFolder()).at(0)).result.pieces == 1);
    const replay::Rerun saved = profile::verifyReplay(launcher.current().saved().at(0).file);
    CHECK(saved.replay()->header.spec.start.position == position);
    CHECK(saved.result().pieces == 1);
}

TEST_CASE_METHOD(Household, "nobody else's score changes the player's name or best") {
    {
        Launch launch(home);
        launch.dropPieces(1);
        launch.lose();
    }
    profile::synchronise(home, {.scores = {{.name = "Granny", .points = 90'000}}});
    Launch next(home);
    next.dropPieces(1);
    CHECK(next.current.name() == "Bo");
    CHECK(next.current.best().value().name == "Bo");
}

TEST_CASE_METHOD(Household, "an older config.xml gives the name of its last score, once") {
    engine::writeFileAtomically(home.configFile(),
                                R"(<ninewell><scores><score name="Al" points="9"/>
        <score name="Sam" points="5"/></scores></ninewell>)");
    CHECK(Launch(home).profile.playerName() == "Sam");
    std::string text = engine::readFile(home.configFile(), 1);
    text.insert(text.find("</scores>"), R"(<score name="Granny" points="7"/>)");
    engine::writeFileAtomically(home.configFile(), text);
    CHECK(Launch(home).profile.playerName() == "Sam");
}
