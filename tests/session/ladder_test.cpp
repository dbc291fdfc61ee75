#include "session/ladder.hpp"
#include "support/catch.hpp"

namespace {

profile::PastGame matchAgainstBot(int level, rules::State state) {
    const replay::Participant bot{.kind = replay::Participant::Kind::Bot, .level = level};
    profile::PastGame game{};
    game.header = {.spec = {.mode = rules::modes::versus}, .participants = {{}, bot}};
    game.result.state = state;
    return game;
}

} // namespace

TEST_CASE("the ladder suggests the level above the highest that was beaten") {
    using enum rules::State;
    CHECK(session::Ladder().suggestion() == 1);
    CHECK(session::Ladder({matchAgainstBot(3, Won), matchAgainstBot(6, Lost)}).suggestion() == 4);
    CHECK(session::Ladder({matchAgainstBot(8, Won)}).suggestion() == 8);
}
