#include "app_driver.hpp"
#include "support/catch.hpp"

using engine::Key;
using profile::Setting;
using testing::AppDriver;

namespace {

bool hasLogged(const AppDriver& game, std::string_view part) {
    return std::ranges::any_of(
        game.log, [part](const std::string& line) { return line.find(part) != std::string::npos; });
}

} // namespace

TEST_CASE_METHOD(AppDriver, "automatic quality is low on a software renderer only") {
    CHECK_FALSE(art.look().rich);
    window.software = false;
    wait(1);
    CHECK(art.look().rich);
    profile.set(Setting::Quality, static_cast<int>(profile::Quality::Low));
    wait(1);
    CHECK_FALSE(art.look().rich);
}

TEST_CASE_METHOD(AppDriver, "a wrong skin gives a message, and a right one is used") {
    const auto [picture, cause] =
        GENERATE(table<std::string, std::string>({{"pictures/icon.png", "not eight squares"},
                                                  {"sounds/go.ogg", "using the glass blocks"},
                                                  {"pictures/blocks.png", ""}}));
    std::filesystem::copy(SOURCE_FOLDER "/assets/" + picture, home / "skin.png");
    profile.set(Setting::BlockStyle, static_cast<int>(view::BlockStyle::Skin));
    wait(100);
    CHECK(hasLogged(*this, "skin.png") == !cause.empty());
    CHECK(hasLogged(*this, cause));
    CHECK(shows("Classic"));
}

TEST_CASE_METHOD(AppDriver, "a bad file among the player's music is skipped with a notice") {
    home.write("music/a.OGG", "not music");
    home.write("music/notes.txt", "nor this");
    send(engine::FocusChanged{true});
    tap({Key::Enter, Key::Enter});
    wait(100);
    CHECK(hasLogged(*this, "a.OGG"));
    CHECK_FALSE(hasLogged(*this, "notes.txt"));
}

TEST_CASE("danger is said in a word, not by sound and colour alone") {
    AppDriver game({.mode = rules::Mode::Sprint, .countsDown = false});
    CHECK_FALSE(game.shows("DANGER"));
    for (int piece = 0; piece < 10; ++piece) {
        game.tap({Key::Space});
        game.wait(300);
    }
    CHECK(game.shows("DANGER"));
}
