#include "profile/history/history.hpp"
#include "session/current_game.hpp"
#include "support/catch.hpp"
#include "support/full_disk.hpp"
#include "support/recordings.hpp"
#include "support/scratch_folder.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace session;

namespace {

struct Desk {
    static void dropOnePiece(CurrentGame& current, const rules::Mode* mode = rules::modes::classic,
                             replay::Kind kind = replay::Kind::Game) {
        current.start(replay::Recorder({.spec = {.mode = mode}, .kind = kind}), 0, noCountdowns);
        current.session().tap(rules::Action::HardDrop, 250);
    }

    [[nodiscard]] std::vector<profile::Score> scores() const {
        return profile::synchronise(home).contents.scores;
    }
    [[nodiscard]] std::multiset<std::string_view> outcomes() const {
        profile::History history(home);
        history.readAll();
        std::multiset<std::string_view> all;
        for (const profile::PastGame& game : history.games()) {
            all.insert(game.outcome());
        }
        return all;
    }

    testing::ScratchFolder folder;
    profile::Home home{folder.path(), folder.path()};
    profile::Profile profile{home};
};

/// In a child process: goes on with the saved game, and writes its count of locks to `pipe` after
/// each.
[[noreturn]] void playUntilKilled(const profile::Home& home, int pipe, std::uint64_t seed) {
    profile::Profile profile(home);
    CurrentGame current(profile);
    const std::vector<profile::SavedGame> saved = profile::savedGames(home);
    if (saved.empty() || !current.resume(saved.front(), 0, noCountdowns)) {
        current.start(replay::Recorder({.spec = {.mode = rules::modes::zen}}), 0, noCountdowns);
    }
    replay::Recorder& recorder = current.session().recorder();
    for (rules::Random random(seed);;) {
        const int before = recorder.result().pieces;
        rules::Events events;
        recorder.letPass(40, events);
        recorder.make(rules::KeyEvent{rules::Action::HardDrop,
                                      static_cast<rules::KeyChange>(random.below(2))},
                      events);
        if (const int pieces = recorder.result().pieces;
            pieces > before && ::write(pipe, &pieces, sizeof pieces) < 0) {
            std::_Exit(1);
        }
    }
}

} // namespace

TEST_CASE_METHOD(Desk, "a game that has ended is stored once, with a replay that verifies it") {
    CurrentGame current(profile);
    dropOnePiece(current);
    current.session().resign();
    current.setName(" Bo ");
    current.leave();
    current.close();
    CHECK(current.place() == 0);
    REQUIRE(scores().size() == 1);
    const profile::Score score = scores()[0];
    CHECK(score == profile::Score{{}, "Bo", 15, 0, 250, profile::today(), score.replay});
    while (profile.update() != engine::forever) {
    }
    CHECK(profile.proofOf(score));
    CHECK(profile::savedGames(home).empty());
}

TEST_CASE_METHOD(Desk, "leaving saves a game exactly, and it is ranked once, when it ends") {
    CurrentGame current(profile);
    dropOnePiece(current);
    current.session().tap(rules::Action::Left, 900);
    const rules::Game left = current.session().game();
    current.close();
    CHECK(scores().empty());

    REQUIRE(current.resume(profile::savedGames(home).at(0), 0, noCountdowns));
    CHECK(current.session().phase() == Phase::Paused);
    CHECK(current.session().game() == left);
    current.session().resign();
    current.close();
    CHECK(scores().size() == 1);
    CHECK(outcomes() == std::multiset<std::string_view>{"lost"});
}

TEST_CASE_METHOD(Desk, "a crash after the score was stored does not rank the game again") {
    CurrentGame current(profile);
    dropOnePiece(current);
    current.session().resign();
    current.close();
    const std::string name = scores().at(0).replay;
    std::filesystem::rename(home.replayFolder() / name, home.unfinishedFolder() / name);
    dropOnePiece(current);
    current.close();
    CHECK(scores().size() == 1);
    CHECK(profile::verifyReplay(home.replayFolder() / name).game().isOver());
}

TEST_CASE_METHOD(Desk, "each mode keeps one game, and a new one abandons only that") {
    CurrentGame current(profile);
    for (const rules::Mode* const mode : {rules::modes::classic, rules::modes::classic,
                                          rules::modes::sprint, rules::modes::classic}) {
        dropOnePiece(current, mode);
    }
    dropOnePiece(current, rules::modes::sprint, replay::Kind::Practice);
    current.start(replay::Recorder({.spec = {.mode = rules::modes::dig}}), 0, noCountdowns);
    current.close();
    CHECK(outcomes() ==
          std::multiset<std::string_view>{"abandoned", "abandoned", "saved", "saved", "saved"});
    CHECK(scores().empty());
}

TEST_CASE_METHOD(Desk, "two copies never share a file") {
    CurrentGame one(profile);
    CurrentGame other(profile);
    dropOnePiece(one);
    CHECK(profile::savedGames(home).empty());
    CHECK_FALSE(
        other.resume({profile::replaysIn(home.unfinishedFolder()).at(0), {}}, 0, noCountdowns));
    dropOnePiece(other);
    one.leave();
    other.leave();
    CHECK(profile::savedGames(home).size() == 2);
}

TEST_CASE_METHOD(Desk, "a torn end is dropped, and a damaged game is named and left alone") {
    const std::string bytes = testing::tidyGame({}, 4).bytes();
    folder.write("replays/unfinished/torn.nwr", bytes.substr(0, bytes.size() - 20));
    CurrentGame current(profile);
    REQUIRE(current.resume(current.saved().at(0), 0, noCountdowns));
    current.session().resign();
    current.close();
    CHECK(profile::verifyReplay(folder / "replays/torn.nwr").result().pieces == 3);

    folder.write("replays/unfinished/bad.nwr", bytes + "nonsense");
    CHECK_FALSE(current.resume(current.saved().at(0), 0, noCountdowns));
    CHECK_THAT(profile.takeMessages().at(0), ContainsSubstring("bad.nwr: is damaged"));
    CHECK(current.saved().empty());
    CHECK((folder.read("replays/unfinished/bad.nwr") == bytes + "nonsense"));
}

TEST_CASE_METHOD(Desk, "a full disk gives one notice, and the file catches up when there is room") {
    CurrentGame current(profile);
    dropOnePiece(current);
    {
        const testing::FullDisk fullDisk(current.session().recorder().bytes().size() + 5);
        for (const Millis at : {400, 500, 600}) {
            current.session().tap(rules::Action::HardDrop, at);
        }
    }
    CHECK(profile.takeMessages().size() == 1);
    current.leave();
    CHECK(profile::verifyReplay(current.saved().at(0).file).result().pieces == 4);
}

TEST_CASE("200 kills at random moments lose no locked piece", "[slow]") {
    rules::Random random(GENERATE(range(0, 40)));
    const testing::ScratchFolder folder;
    const profile::Home home{folder.path(), folder.path()};
    for (int kill = 0; kill < 5; ++kill) {
        std::array<int, 2> pipe{};
        REQUIRE(::pipe(pipe.data()) == 0);
        const pid_t child = ::fork();
        if (child == 0) {
            playUntilKilled(home, pipe[1], random.next());
        }
        ::close(pipe[1]);
        int locked = 0;
        REQUIRE(::read(pipe[0], &locked, sizeof locked) > 0);
        ::usleep(random.below(3000));
        ::kill(child, SIGKILL);
        ::waitpid(child, nullptr, 0);
        while (::read(pipe[0], &locked, sizeof locked) > 0) {
        }
        ::close(pipe[0]);
        const std::vector<profile::SavedGame> saved = profile::savedGames(home);
        REQUIRE(saved.size() == 1);
        REQUIRE(profile::verifyReplay(saved[0].file).result().pieces >= locked);
    }
}

TEST_CASE_METHOD(Desk,
                 "Zen, practice, debugging help and a race that was given up are not ranked") {
    CurrentGame current(profile);
    SECTION("by mode") {
        dropOnePiece(current, GENERATE(rules::modes::zen, rules::modes::sprint, rules::modes::dig));
    }
    SECTION("by kind") {
        dropOnePiece(current, rules::modes::classic,
                     GENERATE(replay::Kind::Practice, replay::Kind::Bot));
    }
    SECTION("by help") {
        dropOnePiece(current);
        current.session().setFrozen(true, 300);
    }
    current.session().resign();
    current.close();
    CHECK(scores().empty());
    CHECK(outcomes().size() == 1);
}
