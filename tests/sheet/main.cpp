// Takes a picture of every stop of the tour, in each language and each shape of window.

#include "engine/gl/gl_helper.hpp"
#include "engine/window/run.hpp"
#include "screens/harness/tour.hpp"

#include <epoxy/gl.h>

#include <png.h>

#include <array>
#include <cstdio>
#include <regex>

namespace {

/// The languages are in the order of the setting's choices, which begin with the desktop's own.
constexpr std::array languageCodes{"en", "pt_BR", "es"};

/// Saves what has just been drawn.
void savePicture(const engine::Path& file, engine::Resized size) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = size.width;
    image.height = size.height;
    image.format = PNG_FORMAT_RGB;
    image.flags = PNG_IMAGE_FLAG_FAST;
    std::vector<std::uint8_t> pixels(PNG_IMAGE_SIZE(image));
    glReadPixels(0, 0, size.width, size.height, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
    // OpenGL has the bottom row first, which a negative stride says.
    if (png_image_write_to_file(&image, file.c_str(), 0, pixels.data(), -3 * size.width, nullptr) ==
        0) {
        throw engine::FileError(file, image.message);
    }
}

/// Does all its work in the first frame, as that is where OpenGL can be used.
class Photographer final : public engine::Game {
public:
    Photographer(engine::Window& window, engine::Path folder, const std::string& pattern)
        : m_window(window), m_folder(std::move(folder)), m_pattern(pattern) {}

    void handle(const engine::Event& /*event*/) override {}
    engine::Millis update(engine::Millis /*now*/) override { return engine::nextFrame; }

    std::vector<engine::Area> draw(engine::LastPicture /*last*/) override {
        for (const testing::Stop& stop : m_stops) {
            for (int language = 0; language < std::ssize(languageCodes); ++language) {
                photograph(stop, language);
            }
        }
        m_stops.clear();
        m_window.close();
        return {};
    }

private:
    void photograph(const testing::Stop& stop, int language) {
        const std::string name = fmt::format("{}-{}", languageCodes.at(language), stop.name);
        if (!std::regex_search(name, m_pattern)) {
            return;
        }
        const auto game = testing::driverForTour(language + 1);
        stop.reach(*game);
        game->wait(400);
        for (const engine::Resized shape : testing::windowShapes) {
            game->send(shape);
            m_gl.present(game->picture(), engine::LastPicture::Lost);
            savePicture(m_folder / fmt::format("{}.{}x{}.png", name, shape.width, shape.height),
                        shape);
        }
    }

    engine::Window& m_window;
    engine::Path m_folder;
    std::regex m_pattern;
    std::vector<testing::Stop> m_stops = testing::tourStops();
    engine::GLHelper m_gl;
};

} // namespace

int main(int count, char** arguments) try {
    if (count != 3) {
        throw std::invalid_argument("usage: contact-sheet FOLDER PATTERN");
    }
    engine::runInWindow(
        {.title = "Contact sheet", .programName = "contact-sheet", .width = 1680, .height = 1280},
        [arguments](engine::Window& window) {
            return std::make_unique<Photographer>(window, arguments[1], arguments[2]);
        });
    return 0;
} catch (const std::exception& error) {
    std::fputs(fmt::format("{}\n", error.what()).c_str(), stderr);
    return 1;
}
