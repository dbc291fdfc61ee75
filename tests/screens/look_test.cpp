#include "screens/harness/app_driver.hpp"
#include "support/catch.hpp"

#include <png.h>

#include <set>

using engine::Key;
using profile::Setting;
using testing::AppDriver;

namespace {

bool hasLogged(const AppDriver& game, std::string_view part) {
    return std::ranges::any_of(
        game.log, [part](const std::string& line) { return line.find(part) != std::string::npos; });
}

/// Of the picture that blocks are drawn from.
std::vector<std::uint8_t> blockPixels(const AppDriver& game) {
    engine::Canvas canvas({100, 100});
    game.art.drawBlock(canvas, rules::Block::T, {0, 0, 16, 16});
    return canvas.quads().front().texture->bytes;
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

TEST_CASE_METHOD(AppDriver, "a wrong skin gives a message, and the glass blocks") {
    const auto [file, cause] = GENERATE(table<std::string, std::string>(
        {{"pictures/icon.png", "not eight squares"}, {"sounds/go.ogg", "using the glass blocks"}}));
    const std::vector<std::uint8_t> glass = blockPixels(*this);
    std::filesystem::copy(SOURCE_FOLDER "/assets/" + file, home / "skin.png");
    profile.set(Setting::BlockStyle, static_cast<int>(view::BlockStyle::Skin));
    wait(100);
    CHECK(hasLogged(*this, "skin.png"));
    CHECK(hasLogged(*this, cause));
    CHECK((blockPixels(*this) == glass));
}

TEST_CASE_METHOD(AppDriver, "a right skin is used") {
    constexpr std::uint8_t shade = 200;
    const std::vector<std::uint8_t> pixels(8 * 4, shade);
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = 8;
    image.height = 1;
    image.format = PNG_FORMAT_RGBA;
    REQUIRE(png_image_write_to_file(&image, (home / "skin.png").c_str(), 0, pixels.data(), 0,
                                    nullptr) != 0);
    profile.set(Setting::BlockStyle, static_cast<int>(view::BlockStyle::Skin));
    wait(100);
    CHECK_FALSE(hasLogged(*this, "skin.png"));
    const std::vector<std::uint8_t> drawn = blockPixels(*this);
    CHECK(std::set(drawn.begin(), drawn.end()) == std::set{shade});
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
    AppDriver game({.mode = rules::modes::sprint, .countsDown = false});
    CHECK_FALSE(game.shows("DANGER"));
    for (int piece = 0; piece < 10; ++piece) {
        game.tap({Key::Space});
        game.wait(300);
    }
    CHECK(game.shows("DANGER"));
}
