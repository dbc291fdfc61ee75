#include "learn/board/study_files.hpp"
#include "notation/fumen.hpp"
#include "notation/notation.hpp"
#include "screens/harness/app_driver.hpp"
#include "support/catch.hpp"

using engine::Key;
using testing::AppDriver;

namespace {

struct OnBoard : AppDriver {
    OnBoard() : AppDriver({.subject = learn::emptyBoard()}) {}

    void answer(const std::string& text) {
        send(engine::TextPasted{text});
        tap({Key::Enter});
    }

    notation::Fumen copied() {
        send(engine::KeyDown{.key = Key::C, .shortcut = true});
        return notation::fumenIn(window.clipboard);
    }

    /// At this size the well is in the middle, and this is near its floor.
    static engine::Pointer on(int x) { return {static_cast<int>(370 + 20.5 * x), 540}; }
};

} // namespace

TEST_CASE_METHOD(OnBoard, "nothing falls on the board, and it rests once the engine is done") {
    tap({Key::E, Key::Q});
    answer("TIOSZJL");
    tap({Key::Space, Key::Enter});
    waitForLog("engine ready");
    wait(60'000);
    CHECK(copied().pages.size() == 1);
    profile.flush();
    // The board looks at its engine ten times a second while that works.
    CHECK(wait(10'000) > 100);
}

TEST_CASE_METHOD(OnBoard, "edits are undone and mirrored, and travel in a fumen with a comment") {
    tap({Key::E, Key::L, Key::Space, Key::Right, Key::Space, Key::Right, Key::Space, Key::U, Key::H,
         Key::Q});
    answer("JS");
    tap({Key::M, Key::Enter, Key::N});
    answer("Été; 100%");
    const notation::FumenPage page = copied().pages.front();
    CHECK(notation::rowsOf(page.well, 1).front() == "........JJ");
    CHECK_THAT(notation::lettersOf(page.queue), StartsWith("LZ"));
    CHECK(page.hold == rules::PieceKind::I);
    CHECK(page.comment == "Été; 100%");
}

TEST_CASE_METHOD(OnBoard, "a wrong queue or code is refused with its cause, and changes nothing") {
    tap({Key::Space});
    const std::size_t pages = copied().pages.size();
    send(engine::TextPasted{"no code"});
    CHECK(timesLogged("Expected a fumen code") == 1);
    tap({Key::E, Key::Q});
    answer("TQ");
    CHECK(shows("Type pieces"));
    tap({Key::Escape, Key::Escape});
    CHECK(copied().pages.size() == pages);
}

TEST_CASE_METHOD(OnBoard, "the mouse paints a stroke, and places a piece where it points") {
    tap({Key::E, Key::Q});
    answer("I");
    send(engine::MouseDown{on(0)});
    // A quick hand ends its stroke outside the well.
    send(engine::MouseMoved{on(12)});
    send(engine::MouseUp{on(12)});
    send(engine::MouseDown{on(6), engine::MouseButton::Right});
    send(engine::MouseMoved{on(9)});
    send(engine::MouseUp{on(9)});
    const rules::Well painted = copied().pages.front().well;
    REQUIRE(painted.stackHeight() > 0);
    CHECK(notation::rowsOf(painted, painted.stackHeight()).front() == "######....");
    tap({Key::Enter});
    send(engine::MouseDown{on(8)});
    CHECK(copied().pages.front().piece.value().cells().front() == rules::Cell{6, 0});
}

TEST_CASE_METHOD(OnBoard, "a study is on disk while the board is open, and Learn lists it") {
    tap({Key::Space, Key::PageUp, Key::Left, Key::Space});
    workUntil("the save", [this] {
        const std::vector studies = learn::storedStudies(profile);
        return !studies.empty() && studies.front().cover.moves == 2;
    });
    tap({Key::Escape});
    click("Analysis");
    click("2 moves");
    CHECK(shows("Your try"));
    tap({Key::Tab});
    click("Delete this study");
    tap({Key::Down, Key::Enter});
    CHECK_FALSE(shows("2 moves"));
}

TEST_CASE("a ranked game asks before it is analysed, and then goes on as practice") {
    AppDriver game({.mode = rules::modes::classic, .countsDown = false});
    game.tap({Key::B});
    CHECK(game.screen() == "confirm");
    const bool analyses = GENERATE(false, true);
    if (analyses) {
        game.tap({Key::Down, Key::Enter});
        CHECK(game.screen() == "analysis");
    }
    game.tap({Key::Escape, Key::Escape});
    game.dropUntilGameOver();
    CHECK(game.shows("Practice is not ranked") == analyses);
}

TEST_CASE("every solo mode can be analysed and played on", "[slow]") {
    const rules::Mode* const mode = GENERATE(from_range(rules::mainSoloModes()));
    CAPTURE(mode->name);
    AppDriver game({.mode = mode, .countsDown = false});
    game.tap({Key::B});
    if (game.screen() == "confirm") {
        game.tap({Key::Down, Key::Enter});
    }
    game.tap({Key::Space, Key::Enter});
    REQUIRE(game.screen() == "play");
    game.wait(3000);
    game.tap({Key::Escape});
    CHECK(game.shows("Back to the study"));
}

TEST_CASE("a match goes on against a bot, which is no step of the ladder", "[slow]") {
    AppDriver game({.opponent = bot::Contender{1}});
    game.repeatUntil(
        "the result", [&] { return game.screen() == "match-result"; },
        [&] {
            game.wait(100);
            if (game.screen() == "match") {
                game.tap({Key::Space});
            }
        });
    game.tap({Key::B, Key::PageDown, Key::PageDown, Key::Enter});
    REQUIRE(game.screen() == "match");
    game.repeatUntil(
        "the result", [&] { return game.screen() == "match-result"; },
        [&] {
            game.wait(100);
            if (game.screen() == "match") {
                game.tap({Key::Space});
            }
        });
    game.click("Back to the study");
    game.tap({Key::Escape});
    game.click("Versus");
    game.click("The ladder");
    game.workUntil("the record", [&] { return game.shows("0 won, 1 lost"); });
}
