#include "play/current_game.hpp"
#include "support/scratch_folder.hpp"

#include <catch2/catch.hpp>

using namespace play;

namespace {

struct Desk {
    testing::ScratchFolder folder;
    profile::Profile profile{{folder.path(), folder.path()}};

    static void dropOnePiece(CurrentGame& current) {
        current.start({}, 0, noCountdowns);
        current.session().tap(rules::Action::HardDrop, 250);
    }

    [[nodiscard]] std::vector<profile::Score> scores() const { return profile.bestScores({}); }
};

} // namespace

TEST_CASE_METHOD(Desk, "a score is stored once, however often the game is finished") {
    {
        CurrentGame current(profile);
        dropOnePiece(current);
        current.setName(" Bo ");
        CHECK(current.finish() == 0);
        CHECK(current.finish() == 0);
    }
    CHECK(scores() == std::vector<profile::Score>{{{}, "Bo", 15, 0, 250, profile::today()}});
}

TEST_CASE_METHOD(Desk, "starting again or just leaving stores the score too") {
    {
        CurrentGame current(profile);
        dropOnePiece(current);
        current.setName("");
        dropOnePiece(current);
    }
    REQUIRE(scores().size() == 2);
    CHECK(scores()[0].name == "Player");
}

TEST_CASE_METHOD(Desk, "a game without points, or with debugging help, is not stored") {
    CurrentGame current(profile);
    current.start({}, 0, noCountdowns);
    dropOnePiece(current);
    current.session().setFrozen(true, 300);
    CHECK_FALSE(current.finish());
    CHECK(scores().empty());
}

TEST_CASE_METHOD(Desk, "the last name is offered again, cut to the longest that can be typed") {
    profile.addScore({.name = "Жжжжжжжжжжжжжжжж and more", .points = 15});
    CHECK(CurrentGame(profile).name() == "Жжжжжжжжжжжжжжжж");
}

TEST_CASE_METHOD(Desk, "Zen and an unfinished race are not ranked") {
    CurrentGame current(profile);
    current.start({.mode = GENERATE(rules::Mode::Zen, rules::Mode::Sprint, rules::Mode::Dig)}, 0,
                  noCountdowns);
    current.session().tap(rules::Action::HardDrop, 250);
    REQUIRE(current.score().points > 0);
    CHECK_FALSE(current.finish());
}
