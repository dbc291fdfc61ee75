#include "screens/harness/contrast.hpp"
#include "screens/harness/tour.hpp"
#include "support/catch.hpp"

using engine::Key;
using profile::Setting;
using testing::AppDriver;

namespace {

std::string_view sceneIn(const AppDriver& game) {
    return game.app.backdrop().scene().name;
}

/// Returns the text that is too faint against what is behind it.
std::set<std::string> faintTextIn(const AppDriver& game) {
    const engine::Canvas canvas = game.picture();
    std::set<std::string> faint;
    for (const testing::Lettering& line :
         testing::visibleLetteringOn(canvas, game.art.widgetTheme())) {
        if (testing::contrastOf(line, canvas) < 4.5F) {
            faint.insert(fmt::format("\"{}\" in {} at {}", line.text, sceneIn(game), game.size.x));
        }
    }
    return faint;
}

} // namespace

TEST_CASE("a game begins in the scene of its level or its mode, unless one is pinned") {
    AppDriver game;
    game.profile.set(Setting::ClassicStartLevel, 3);
    game.tap({Key::Enter, Key::Enter});
    game.wait(400);
    CHECK(sceneIn(game) == "dunes");
    game.tap({Key::Escape});
    for (const char* const label : {"Save and quit", "Solo", "Dig", "Play"}) {
        game.click(label);
    }
    game.wait(800);
    CHECK(sceneIn(game) == "summit");
    game.profile.set(Setting::Scene, 8);
    game.wait(400);
    CHECK(sceneIn(game) == "aurora");
}

TEST_CASE("the scene setting offers every scene, and Marathon passes through them all") {
    const std::span choices = std::span(profile::infoOf(Setting::Scene).choices).subspan(1);
    REQUIRE(choices.size() == 9);
    for (int level = 1; level <= 9; ++level) {
        const rules::Game game({rules::modes::marathon, {.level = level}});
        CHECK(view::sceneOf(game).name == choices[level - 1]);
    }
}

TEST_CASE("in every scene and shape, text has a contrast of 4.5 to 1 with what is behind it",
          "[slow]") {
    const std::set<std::string> names{"home-new",         "match",      "options-look", "pause",
                                      "results-practice", "play-danger"};
    std::set<std::string> faint;
    for (const testing::Stop& stop : testing::tourStops()) {
        if (!names.contains(stop.name)) {
            continue;
        }
        const auto game = testing::driverForTour();
        stop.reach(*game);
        for (int scene = 1; scene <= 9; ++scene) {
            game->profile.set(Setting::Scene, scene);
            game->wait(400);
            for (const engine::Resized shape : testing::windowShapes) {
                game->send(shape);
                faint.merge(faintTextIn(*game));
            }
        }
    }
    CAPTURE(faint);
    CHECK(faint.empty());
}

TEST_CASE_METHOD(AppDriver, "the check of contrast sees through to the scene") {
    CHECK(testing::contrastBetween(engine::white, engine::black) == Approx(21));
    wait(400);
    engine::Canvas canvas(size);
    app.backdrop().draw(canvas);
    drawText(canvas, "Sun", {750, 180}, art.strong(16));
    drawText(canvas, "Land", {750, 700}, art.strong(16));
    const std::vector<testing::Lettering> lines = testing::letteringOn(canvas, art.widgetTheme());
    CHECK(testing::contrastOf(lines.at(0), canvas) < 1.5F);
    CHECK(testing::contrastOf(lines.at(1), canvas) > 10);
}

TEST_CASE("Retro and Master have scenes and blocks of their own, whose colours follow the level") {
    const auto [name, setting, later, identity] =
        GENERATE(table<std::string, Setting, int, view::Identity>(
            {{"retro", Setting::RetroStartLevel, 1, view::Identity::Retro},
             {"master", Setting::MasterStartLevel, 100, view::Identity::Master}}));
    AppDriver game({.mode = rules::modeNamed(name), .countsDown = false});
    game.wait(400);
    CHECK(sceneIn(game) == name);
    CHECK(game.art.identityOfBlocks() == identity);
    CHECK(game.shows("DAS") == (identity == view::Identity::Retro));
    const engine::Colour first = game.art.theme().accent;
    game.profile.set(setting, later);
    game.tap({Key::R});
    game.wait(400);
    CHECK(game.art.theme().accent != first);
    game.profile.set(Setting::Palette, 1);
    game.wait(1);
    CHECK(game.art.identityOfBlocks() == view::Identity::Plain);
}
