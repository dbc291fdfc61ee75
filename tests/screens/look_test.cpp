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
    const auto [file, cause] =
        GENERATE(table<std::string, std::string>({{"pictures/icon.png", "not 8, 9 or 12 squares"},
                                                  {"sounds/go.ogg", "using the glass blocks"}}));
    const std::vector<std::uint8_t> glass = blockPixels(*this);
    std::filesystem::copy(SOURCE_FOLDER "/assets/" + file, home / "skin.png");
    profile.set(Setting::BlockStyle, static_cast<int>(view::BlockStyle::Skin));
    wait(100);
    CHECK(hasLogged(*this, "skin.png"));
    CHECK(hasLogged(*this, cause));
    CHECK((blockPixels(*this) == glass));
}

TEST_CASE_METHOD(AppDriver, "a skin's shape tells which of its squares is which block") {
    // In these, "g" is the ghost and "-" is of no use.
    const auto [order, gap] = GENERATE(table<std::string, int>(
        {{"IOTJLSZ#", 0}, {"#gZLOSIJT", 0}, {"ZLOSIJTg#---", 1}, {"ZLOSIJTg#---", 0}}));
    constexpr int side = 30;
    std::vector<std::uint8_t> pixels;
    for (int y = 0; y < side; ++y) {
        for (const char letter : order) {
            const auto shade = static_cast<std::uint8_t>(letter);
            for (int x = 0; x < side + gap; ++x) {
                pixels.insert(pixels.end(), {x < side ? shade : std::uint8_t{0}, 0, 0, 255});
            }
        }
    }
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(order.size() * (side + gap));
    image.height = side;
    image.format = PNG_FORMAT_RGBA;
    REQUIRE(png_image_write_to_file(&image, (home / "skin.png").c_str(), 0, pixels.data(), 0,
                                    nullptr) != 0);
    profile.set(Setting::BlockStyle, static_cast<int>(view::BlockStyle::Skin));
    wait(100);
    CHECK_FALSE(hasLogged(*this, "skin.png"));
    const std::vector<std::uint8_t> drawn = blockPixels(*this);
    std::string letters;
    for (std::size_t red = 0; red < drawn.size() && letters.size() < 8; red += 4) {
        if (!letters.ends_with(static_cast<char>(drawn[red]))) {
            letters += static_cast<char>(drawn[red]);
        }
    }
    CHECK(letters == "IOTJLSZ#");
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

TEST_CASE_METHOD(AppDriver, "the sample in the options shows the ghost that is switched on") {
    click("Options");
    click("Look");
    const std::size_t withGhost = picture().quads().size();
    profile.set(Setting::Ghost, 0);
    // "Off" has one letter more than "On".
    CHECK(picture().quads().size() + 3 < withGhost);
}

TEST_CASE("no shader is new at a clear, where compiling it would stall the game") {
    AppDriver game({.mode = rules::modes::sprint});
    game.profile.set(Setting::Quality, static_cast<int>(profile::Quality::High));
    const auto shadersNow = [&game] {
        std::set<const engine::Shader*> shaders;
        const engine::Canvas canvas = game.picture();
        for (const engine::Canvas::Quad& quad : canvas.quads()) {
            shaders.insert(quad.shader);
        }
        return shaders;
    };
    game.wait(100);
    const std::set<const engine::Shader*> inCountdown = shadersNow();
    game.wait(1500);
    game.playTidily(rules::gameOf(rules::modes::sprint, 1), 12, 60);
    REQUIRE_FALSE(game.shows("LINES LEFT 40"));
    CHECK(std::ranges::includes(inCountdown, shadersNow()));
}
