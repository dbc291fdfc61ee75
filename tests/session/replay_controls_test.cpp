#include "session/replay_controls.hpp"
#include "session/rival.hpp"
#include "support/catch.hpp"
#include "support/recordings.hpp"

#include <fmt/format.h>

using namespace session;
using engine::Key;

TEST_CASE("a replay plays from a quarter to 16 times its speed, and pauses") {
    const auto [key, time] =
        GENERATE(table<Key, rules::Time>({{Key::Down, 100}, {Key::Up, 6400}, {Key::Space, 0}}));
    ReplayControls controls(replay::decode(testing::tidyGame({}, 30).bytes()), 0);
    for (int presses = 0; presses < 7; ++presses) {
        controls.press(key);
    }
    for (engine::Millis now = 1; now <= 400; ++now) {
        controls.advanceTo(now);
    }
    CHECK(controls.now().time() == time);
}

TEST_CASE("however a replay is watched, it ends in the same state") {
    const replay::Recorder live = testing::randomGame(rules::modes::zen, 1, 500);
    ReplayControls controls(replay::decode(live.bytes()), 0);
    constexpr std::array keys{Key::Left,  Key::Right,  Key::Up,       Key::Down,
                              Key::Space, Key::PageUp, Key::PageDown, Key::Home};
    rules::Random random(GENERATE(1, 2));
    engine::Millis now = 0;
    for (int presses = 0; presses < 60; ++presses) {
        controls.press(keys[random.below(keys.size())]);
        controls.advanceTo(now += random.below(300));
    }
    while (!controls.now().isAtEnd()) {
        controls.press(controls.isPlaying() ? Key::Up : Key::Space);
        controls.advanceTo(now += 500);
    }
    CHECK(controls.now().game() == live.timeline().game());
}

TEST_CASE("a race says how much sooner or later than the best its last row was cleared") {
    const rules::GameSpec setup{.mode = GENERATE(rules::modes::sprint, rules::modes::dig)};
    Rival rival(replay::decode(testing::tidyGame(setup, 30, 40).bytes()));
    const auto [gap, label] =
        GENERATE(table<rules::Time, std::string>({{30, "Ahead"}, {50, "Behind"}}));
    replay::Rerun mine(replay::decode(testing::tidyGame(setup, 30, gap).bytes()));
    for (; !rival.figure(); rival.follow(mine.game())) {
        mine.skip(1);
    }
    const rules::Time taps = mine.time() / gap;
    CHECK(rival.figure() == Figure{label, fmt::format("{:.2f} s", taps / 100.0)});
}

TEST_CASE("a game for points shows what the best had at the same moment") {
    const replay::Recorder shorter = testing::tidyGame({}, 2);
    Rival rival(replay::decode(testing::tidyGame({}, 10).bytes()));
    rival.follow(shorter.timeline().game());
    CHECK(rival.figure() == Figure{"Best by now", "30"});
}
