#include "profile/history/replay_files.hpp"
#include "replay/match_replay.hpp"
#include "session/ladder.hpp"
#include "session/launcher.hpp"
#include "session/rooms/match_controls.hpp"
#include "support/catch.hpp"
#include "support/planner.hpp"
#include "support/scratch_folder.hpp"

using engine::Key;
using engine::Millis;
using profile::Setting;
using rules::Action;
using session::Phase;

namespace {

/// A machine on a virtual clock, whose matches need no socket.
struct LocalMatch {
    /// Returns at the very moment when the first countdown ends.
    void begin(const std::optional<bot::Contender>& opponent = std::nullopt) {
        launcher.beginMatch(opponent, now);
        controls.emplace(visit(), profile.settings());
        wait(room::countdownLength);
    }

    void wait(Millis span) {
        for (const Millis end = now + span; now < end;) {
            now = std::min(now + 10, end);
            launcher.update(now);
            controls.value().update(now);
        }
    }

    void waitFor(std::string_view what, const std::function<bool()>& condition) {
        INFO("waiting for " << what);
        for (const Millis end = now + 600'000; !condition(); wait(10)) {
            REQUIRE(now < end);
        }
    }

    [[nodiscard]] session::RoomVisit& visit() const { return *launcher.room(); }
    [[nodiscard]] session::Session& own(std::size_t person = 0) const {
        return *visit().sessionOf(person);
    }
    [[nodiscard]] const rules::Match& match() const { return visit().match()->match(); }

    [[nodiscard]] replay::SharedReplay stored() {
        profile.flush();
        const std::vector<engine::Path> files = profile::replaysIn(profile.home().replayFolder());
        REQUIRE(files.size() == 1);
        return profile::verifyReplay(files.front()).replay();
    }

    Millis now = 1000;
    testing::ScratchFolder home;
    profile::Profile profile{{home.path(), home.path()}};
    session::Launcher launcher{profile, {.seed = 1}};
    std::optional<session::MatchControls> controls;
};

} // namespace

TEST_CASE_METHOD(LocalMatch, "a key moves the piece at once, and only that of its own player") {
    begin();
    const int column = own().game().piece()->box.x;
    controls->press(Key::Left, now);
    CHECK(own(0).game().piece()->box.x == column);
    CHECK(own(1).game().piece()->box.x == column - 1);
    CHECK_FALSE(visit().hosting()->listening());
}

TEST_CASE_METHOD(LocalMatch, "a pause or a stall stops every game, and a countdown starts them") {
    begin(GENERATE(std::optional<bot::Contender>(), std::optional(bot::Contender{1})));
    wait(700);
    if (GENERATE(true, false)) {
        controls->pause(now);
    } else {
        now += 5000;
    }
    wait(20'000);
    REQUIRE(visit().isPaused());
    CHECK(launcher.update(now) == engine::forever);
    controls->resume(now);
    CHECK(visit().beat() == 3);
    wait(room::countdownLength + 300);
    CHECK(own().game().time() == 1000);
    CHECK(match().game(1).time() <= 1000);
}

TEST_CASE_METHOD(LocalMatch, "a direction that is held through a countdown is charged") {
    profile.set(Setting::Arr, 0);
    profile.set(Setting::VersusRounds, 2);
    begin(bot::Contender{1});
    SECTION("after a pause") {
        controls->pause(now);
        controls->resume(now);
        controls->press(Key::Left, now);
    }
    SECTION("from the round before") {
        controls->press(Key::Left, now);
        own().resign();
        waitFor("the second round", [this] { return visit().beat() == 3; });
    }
    wait(room::countdownLength + 10);
    CHECK(std::ranges::min(own().game().piece()->cells(), {}, &rules::Cell::x).x == 0);
}

TEST_CASE_METHOD(LocalMatch, "a pause between rounds holds the next one back") {
    profile.set(Setting::VersusRounds, 2);
    begin();
    own().resign();
    waitFor("the round's end", [this] { return match().isRoundDecided(); });
    controls->pause(now);
    wait(9000);
    CHECK(match().round() == 0);
    controls->resume(now);
    CHECK(visit().beat() == 0);
    wait(2000 + room::countdownLength + 50);
    CHECK(match().round() == 1);
    CHECK(own().phase() == Phase::Running);
}

TEST_CASE_METHOD(LocalMatch, "when both attack at once, each gets the other's garbage") {
    begin();
    for (int piece = 0; own().timeline().tally().attack == 0; ++piece) {
        REQUIRE(piece < 200);
        wait(100);
        for (const std::size_t person : {0, 1}) {
            for (const Action action :
                 testing::planPiece(own(person).game(), testing::Aim::FourRows)) {
                own(person).press(action, now);
                own(person).release(action, now);
            }
        }
    }
    wait(60);
    CHECK(own(0).game().garbageQueue().rows() == own(1).timeline().tally().attack);
    CHECK(own(1).game().garbageQueue().rows() == own(0).timeline().tally().attack);
}

TEST_CASE_METHOD(LocalMatch, "topping out together is a draw, and the round is played again") {
    begin();
    wait(1000);
    own(0).resign();
    own(1).resign();
    wait(3000);
    CHECK(match().round() == 1);
    CHECK(match().totals(0).wins + match().totals(1).wins == 0);
}

TEST_CASE_METHOD(LocalMatch, "two at one keyboard store one replay, which knows them by number") {
    profile.set(Setting::VersusRounds, 1);
    profile.set(Setting::OtherHandicap, 3);
    begin();
    own(0).resign();
    waitFor("the match's end", [this] { return visit().match()->isClosed(); });
    const replay::SharedReplay replay = stored();
    CHECK(replay->match->match.winner() == 1);
    CHECK(replay->match->header.sharesKeyboard());
    CHECK(replay->match->header.participants.at(1).handicap == 3);
    wait(200);
    CHECK(launcher.update(now) == engine::forever);
}

TEST_CASE_METHOD(LocalMatch,
                 "a match is on disk soon after each piece, and one that is left has no result") {
    begin(bot::Contender{1});
    own().tap(Action::HardDrop, now + 100);
    wait(160);
    CHECK(profile::readReplay(profile::replaysIn(profile.home().unfinishedFolder()).at(0))
              ->match->match.totals(0)
              .pieces == 1);
    launcher.leave();
    CHECK_FALSE(stored()->match->match.winner());
}

TEST_CASE_METHOD(LocalMatch,
                 "a result against the bot counts on the ladder unless there was a handicap") {
    const auto [setting, rows] = GENERATE(table<Setting, int>(
        {{Setting::OtherHandicap, 0}, {Setting::OtherHandicap, 5}, {Setting::OwnHandicap, 5}}));
    profile.set(setting, rows);
    profile.set(Setting::VersusRounds, 1);
    begin(bot::Contender{2});
    own().resign();
    waitFor("the match's end", [this] { return visit().match()->isClosed(); });
    profile::History history(profile.home());
    history.readAll();
    CHECK(session::Ladder(history.games()).against(2).losses == (rows == 0 ? 1 : 0));
}

TEST_CASE_METHOD(LocalMatch,
                 "a bot that does not answer holds the clock, and does not lose by that") {
    begin(bot::Contender::in("tbp:sleep 60"));
    wait(20'000);
    CHECK(own().game().time() == 2000);
    CHECK_FALSE(match().isRoundDecided());
}
