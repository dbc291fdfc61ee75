#include "rules/game/timeline.hpp"
#include "support/catch.hpp"

using namespace rules;

namespace {

struct Practice {
    void tap(std::initializer_list<Action> actions) {
        for (const Action action : actions) {
            timeline.letPass(100, events);
            timeline.make(KeyEvent{action, KeyChange::Press}, events);
            timeline.make(KeyEvent{action, KeyChange::Release}, events);
        }
    }

    Timeline timeline{{.mode = rules::modes::zen}};
    Events events{};
};

} // namespace

TEST_CASE_METHOD(Practice,
                 "undo goes back past the first hold to the very start, and redo returns") {
    const Game start = timeline.game();
    tap({Action::Hold, Action::Left, Action::HardDrop, Action::Hold, Action::HardDrop});
    Game end = timeline.game();
    end.letGoAndRespawn();
    for (int step = 0; step < 6; ++step) {
        timeline.make(Undo{}, events);
    }
    CHECK(timeline.game() == start);
    CHECK(timeline.tally() == Tally{});

    for (int step = 0; step < 6; ++step) {
        timeline.make(Redo{}, events);
    }
    CHECK(timeline.game() == end);
}

TEST_CASE_METHOD(Practice, "a new move after an undo ends the redo") {
    tap({Action::HardDrop, Action::HardDrop});
    timeline.make(Undo{}, events);
    timeline.make(Undo{}, events);
    tap({Action::Left, Action::HardDrop});
    const Game moved = timeline.game();
    timeline.make(Redo{}, events);
    CHECK(timeline.game() == moved);
}

TEST_CASE_METHOD(Practice, "a ranked mode has no undo, and no drill") {
    timeline = Timeline({.mode = rules::modes::sprint}, {}, {.drill = true});
    tap({Action::Left, Action::Right, Action::HardDrop});
    timeline.make(Undo{}, events);
    CHECK(timeline.game().piecesLocked() == 1);
    CHECK(timeline.tally().finesseFaults == 2);
}

TEST_CASE_METHOD(Practice, "the drill takes a faulty piece back and gives the shortest keys") {
    timeline = Timeline({.mode = rules::modes::zen}, {}, {.drill = true});
    const std::optional<Piece> first = timeline.game().piece();
    tap({Action::Left, Action::Left, Action::Left, Action::Left, Action::HardDrop});
    CHECK(timeline.game().piecesLocked() == 0);
    CHECK(timeline.game().piece() == first);
    CHECK(timeline.tally().finesseFaults == 3);
    CHECK(timeline.correction().value().keys == std::vector<FinesseKey>{{Action::Left, true}});

    tap({Action::Left, Action::HardDrop});
    CHECK(timeline.game().piecesLocked() == 1);
    CHECK_FALSE(timeline.correction());
}

TEST_CASE("a long chain is copied without effect on the original, and freed without recursion") {
    SharedStack<int> chain;
    for (int value = 1; value <= 300'000; ++value) {
        chain.push(value);
    }
    SharedStack<int> copy = chain;
    copy.pop();
    CHECK(copy.top() == 299'999);
    CHECK(chain.top() == 300'000);
}
