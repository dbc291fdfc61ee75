#include "bot/moves/falling_reach.hpp"
#include "bot/selfplay.hpp"
#include "replay/rerun.hpp"
#include "support/catch.hpp"
#include "support/frames.hpp"

using namespace bot;

namespace {

std::vector<Placement> reachableIn(const rules::Game& game, rules::Time betweenKeys) {
    std::vector<Placement> placements;
    FallingReach(Field(game.well()), game.rules(), descentIn(game, betweenKeys),
                 game.piece().value(), game.data().frames.fall)
        .addPlacements(placements);
    return placements;
}

} // namespace

TEST_CASE("Every place that a falling piece is said to reach is reached by real keys") {
    const auto [name, level] = GENERATE(table<std::string, int>({{"retro", 9},
                                                                 {"retro", 19},
                                                                 {"retro", 29},
                                                                 {"master", 100},
                                                                 {"master", 300},
                                                                 {"master", 500}}));
    CAPTURE(name, level);
    replay::Recorder recorder = botGame({rules::modeNamed(name), {3, level}});
    Pilot pilot(3, 3);
    for (int pieces = 2; pieces <= 12 && !recorder.game().isOver(); pieces += 2) {
        playAlone(recorder, pilot, pieces);
        testing::Table table;
        table.game = recorder.game().withKeysUp();
        while (!table.game.piece() && !table.game.isOver()) {
            testing::passFrames(table, 1);
        }
        for (const Placement& placement :
             table.game.isOver() ? std::vector<Placement>() : reachableIn(table.game, 50)) {
            CHECK(steer(table.game, placement, {.betweenKeys = 50}));
        }
    }
}

TEST_CASE("At Retro's top speed, slow keys no longer reach the walls") {
    testing::Table table({rules::modes::retro, {1, 29}});
    table.game.respawnAs(rules::PieceKind::O);
    CHECK(reachableIn(table.game, 33).size() == 9);
    CHECK(reachableIn(table.game, 167).size() == 5);
}

TEST_CASE("Level 8 plays Retro at level 19 and Master at 20G, in a replay that verifies") {
    const auto [name, level] = GENERATE(table<std::string, int>({{"retro", 19}, {"master", 500}}));
    replay::Recorder recorder = botGame({rules::modeNamed(name), {1, level}});
    Pilot pilot(8, 1);
    playAlone(recorder, pilot, 60);
    CHECK(recorder.game().lines() >= 12);
    CHECK(!recorder.game().isOver());
    CHECK(replay::verified(recorder.replay()).game() == recorder.game());
    CHECK((recorder.timeline().tally().sectionEnds[5] == 0) == (recorder.game().level() < 600));
}
