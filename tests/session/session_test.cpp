#include "session/figures.hpp"
#include "session/session.hpp"
#include "support/catch.hpp"
#include "support/random_input.hpp"

using namespace session;
using rules::Action;

namespace {

int columnOf(const Session& session) {
    return session.game().piece()->box.x;
}

/// Input is handed over only at frames, with its own stamps, as a window does it.
rules::Game playedAt(const rules::Mode* mode, int framesPerSecond, Millis start,
                     const std::vector<rules::Input>& inputs) {
    constexpr Millis length = 12'000;
    Session session({.mode = mode, .start = {.level = 3}}, start, noCountdowns);
    auto input = inputs.begin();
    for (Millis frame = 0, now = 0; now < length;
         now = std::min(++frame * 1000 / framesPerSecond, length)) {
        for (; input != inputs.end() && input->time <= now; ++input) {
            input->change == rules::KeyChange::Press
                ? session.press(input->action, start + input->time)
                : session.release(input->action, start + input->time);
        }
        session.advanceTo(start + now);
    }
    session.advanceTo(start + length);
    return session.game();
}

} // namespace

TEST_CASE("the same input gives the same game at any frame rate, and across the clock's wrap") {
    const std::vector<rules::Input> inputs = testing::randomInputs(GENERATE(1, 2, 3), 150);
    const rules::Mode* const mode = GENERATE(rules::modes::classic, rules::modes::marathon);
    const rules::Game expected = playedAt(mode, 1000, 0, inputs);
    REQUIRE(expected.piecesLocked() > 3);
    CHECK(playedAt(mode, GENERATE(30, 60, 144), GENERATE(0U, engine::forever - 3000), inputs) ==
          expected);
}

TEST_CASE("a release that happened early in a stall counts from then") {
    Session session({}, 0, noCountdowns);
    const int start = columnOf(session);
    session.press(Action::Left, 100);
    session.release(Action::Left, 150);
    session.advanceTo(400);
    CHECK(columnOf(session) == start - 1);
}

TEST_CASE("a stopped process or a sleeping machine pauses the game where it was") {
    Session session({}, 0, noCountdowns);
    session.advanceTo(400);
    session.press(Action::HardDrop, 60'400);
    CHECK(session.phase() == Phase::Paused);
    CHECK(session.game().time() == 400);
    CHECK(session.game().piecesLocked() == 0);
}

TEST_CASE("sleeping until the next change is no stall, and misses no step") {
    Session session({}, 0, {});
    Millis now = 0;
    while (session.game().piecesLocked() == 0) {
        now += session.timeToNextChange();
        session.advanceTo(now);
        REQUIRE(session.phase() != Phase::Paused);
    }
    CHECK(now == 1500 + 19'000);
}

TEST_CASE("a pause stops the clock and lets go of keys, and a countdown follows it") {
    Session session({}, 0, {.atStart = 0, .onResume = 900});
    session.press(Action::Left, 10);
    session.pause(20);
    const int column = columnOf(session);
    CHECK(session.timeToNextChange() == engine::forever);

    session.resume(9000);
    session.advanceTo(9450);
    CHECK(session.clock().beatsLeft() == Approx(1.5));
    CHECK(session.game().time() == 20);
    session.advanceTo(10'400);
    CHECK(session.game().time() == 520);
    CHECK(columnOf(session) == column);
}

TEST_CASE("a direction held through the countdown is charged, and a drop does nothing") {
    Session session({}, 0, {.atStart = 900});
    const int start = columnOf(session);
    session.press(Action::Right, 100);
    session.press(Action::HardDrop, 200);
    session.advanceTo(900);
    CHECK(columnOf(session) == start + 1);
    session.advanceTo(933);
    CHECK(columnOf(session) == start + 2);
    CHECK(session.game().piecesLocked() == 0);
}

TEST_CASE("a tap of soft drop is one row") {
    Session session({}, 0, noCountdowns);
    for (int row = 17; row > 10; --row) {
        session.tap(Action::SoftDrop, 0);
        CHECK(session.game().piece()->lowestRow() == row);
    }
}

TEST_CASE("slow motion and single steps work, and cost the ranking") {
    Session session({}, 0, noCountdowns);
    CHECK(session.kind() == replay::Kind::Game);
    session.cycleSlowMotion();
    session.advanceTo(402);
    CHECK(session.game().time() == 100);
    CHECK(session.clock().fraction() == Approx(0.5));
    CHECK(session.kind() == replay::Kind::Practice);

    session.step(1, 402);
    session.advanceTo(900);
    CHECK(session.game().time() == 101);
    session.step(session.stepsToNextChange(), 900);
    CHECK(session.game().time() == 1000);
}

TEST_CASE("a pause stops the lock timer of a resting piece") {
    Session session(replay::Recorder({{rules::modes::sprint}, {.softDrop = 0}}), 0, noCountdowns);
    session.press(Action::SoftDrop, 0);
    session.pause(400);
    session.resume(9000);
    session.advanceTo(9099);
    CHECK(session.game().piecesLocked() == 0);
    session.advanceTo(9100);
    CHECK(session.game().piecesLocked() == 1);
}

TEST_CASE("a pause with both directions held moves no piece") {
    Session session(replay::Recorder({{rules::modes::sprint}, {.arr = 0}}), 0, noCountdowns);
    session.press(Action::Right, 0);
    session.press(Action::Left, 300);
    const int column = columnOf(session);
    session.pause(310);
    CHECK(columnOf(session) == column);
    CHECK_FALSE(session.game().isPressed(Action::Right));
}

TEST_CASE("an undo after the end of a game does not count the time since") {
    Session session({.flags = {.allowsUndo = true}}, 0, noCountdowns);
    session.tap(Action::HardDrop, 100);
    session.resign();
    session.undo(700);
    session.advanceTo(750);
    CHECK(session.phase() == Phase::Running);
    CHECK(session.timeline().elapsed() == 150);
}

TEST_CASE("Master from level 500 has no split for the sections below") {
    rules::Tally tally;
    const rules::GameSpec spec{rules::modeNamed("master"), {.level = 500}};
    tally.noteSections(spec, 501, 500);
    CHECK(session::sectionTimesOf(tally, spec.rules).empty());
    tally.noteSections(spec, 601, 41'000);
    CHECK(session::sectionTimesOf(tally, spec.rules) == session::Figures{{"To 600", "0:41.00"}});
}
