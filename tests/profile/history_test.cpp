#include "profile/history/history.hpp"
#include "profile/scores/proofs.hpp"
#include "support/catch.hpp"
#include "support/recordings.hpp"
#include "support/scratch_folder.hpp"

using namespace profile;

namespace {

struct Shelf {
    /// Stores a short game that was ended by its player, and returns its score.
    Score store(const std::string& file, const std::string& name = "Bo", bool assisted = false) {
        replay::Recorder recorder = testing::tidyGame({.mode = rules::modes::marathon}, 4);
        rules::Events events;
        if (assisted) {
            recorder.noteAssistance();
        }
        recorder.make(rules::Resign{}, events);
        recorder.seal(name);
        folder.write("replays/" + file, recorder.bytes());
        Score score = scoreOf(recorder.header().spec, recorder.result());
        score.replay = file;
        return score;
    }

    [[nodiscard]] bool isVerified(const Score& score) const {
        Proofs proofs;
        proofs.examine(home, tablesOf({score}));
        while (proofs.work()) {
        }
        return proofs.proofOf(score) != nullptr;
    }

    [[nodiscard]] History history() const {
        History all(home);
        while (all.readMore()) {
        }
        return all;
    }

    testing::ScratchFolder folder;
    Home home{folder.path(), folder.path()};
};

} // namespace

TEST_CASE_METHOD(Shelf, "a score is verified only if its replay gives that mode and that result") {
    Score score = store("a.nwr");
    REQUIRE(isVerified(score));
    SECTION("other points") {
        ++score.points;
    }
    SECTION("other lines") {
        score.lines = 99;
    }
    SECTION("another time") {
        score.time = 1;
    }
    SECTION("another mode") {
        score.ranking.mode = rules::modes::ultra;
    }
    SECTION("another level") {
        score.ranking.startLevel = 2;
    }
    SECTION("no file") {
        score.replay = "b.nwr";
    }
    SECTION("a damaged file") {
        folder.write("replays/a.nwr", folder.read("replays/a.nwr") + "x");
    }
    SECTION("practice") {
        store("a.nwr", "Bo", true);
    }
    SECTION("a path out of the folder") {
        score.replay =
            GENERATE_REF(std::string("../replays/a.nwr"), (folder / "replays/a.nwr").string());
    }
    CHECK_FALSE(isVerified(score));
}

TEST_CASE_METHOD(Shelf, "the history is newest first, and names what it cannot read") {
    const Score score = store("1.nwr", "A\x1B[2J");
    folder.write("replays/2.nwr", testing::tidyGame({}, 2).bytes());
    folder.write("replays/unfinished/0.nwr", testing::tidyGame({}, 3).bytes());
    folder.write("replays/3.nwr", "a shopping list");
    const History all = history();
    REQUIRE(all.games().size() == 3);
    CHECK(all.games()[0].outcome() == "saved");
    CHECK(all.games()[1].outcome() == "abandoned");
    CHECK(all.games()[1].result.pieces == 2);
    CHECK(all.games()[2].result.score == score.points);
    CHECK(all.games()[2].name == "A\uFFFD[2J");
    CHECK_THAT(all.problems().at(0), EndsWith("3.nwr: is not a Ninewell replay"));
    CHECK(folder.read("replays/3.nwr") == "a shopping list");
}

TEST_CASE_METHOD(
    Shelf, "an export has a readable name, and stays in its folder whatever the player is called") {
    store("1.nwr", "../../é ф/$(x)");
    const engine::Path copy = exportGame(home, engine::readFile(history().games().at(0).file, 1));
    CHECK(copy.parent_path() == folder / "exports");
    CHECK_THAT(copy.filename().string(),
               Matches(R"(ninewell-marathon-\d+-é-ф-x-2026-12-2\d-\d+\.nwr)"));
    CHECK(verifyReplay(copy).result().pieces == 4);
}

TEST_CASE_METHOD(Shelf,
                 "the history goes by when games began, not by the local time in their names") {
    rules::Random random(1);
    constexpr int count = 300;
    for (int index = 0; index < count; ++index) {
        replay::Recorder recorder({.startedAt = random.below(1'000'000)});
        recorder.seal("Bo");
        folder.write("replays/" + std::to_string(index) + ".nwr", recorder.bytes());
    }
    const History all = history();
    CHECK(all.games().size() == count);
    CHECK(std::ranges::is_sorted(all.games(), std::greater(),
                                 [](const PastGame& game) { return game.header.startedAt; }));
}
