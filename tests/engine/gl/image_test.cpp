#include "engine/gl/image.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

#include <png.h>

using namespace engine;

namespace {

Path writePng(const testing::ScratchFolder& folder, const Image& image) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = image.width;
    png.height = image.height;
    png.format = PNG_FORMAT_RGBA;
    Path path = folder / "picture.png";
    REQUIRE(png_image_write_to_file(&png, path.c_str(), 0, image.bytes.data(), 0, nullptr) != 0);
    return path;
}

const Image redAndClear{2, 1, PixelFormat::Rgba, {200, 0, 0, 255, 0, 255, 0, 0}};

} // namespace

TEST_CASE("a PNG is read exactly") {
    const testing::ScratchFolder folder;
    const Image image = loadPng(writePng(folder, redAndClear));
    CHECK(image.width == 2);
    CHECK(image.bytes == redAndClear.bytes);
}

TEST_CASE("a damaged or oversized PNG is refused") {
    testing::ScratchFolder folder;
    writePng(folder, redAndClear);
    const std::string whole = folder.read("picture.png");
    const std::string damaged = whole.substr(0, GENERATE(0, 20, 60));
    CHECK_THROWS_WITH(loadPng(folder.write("cut.png", damaged)),
                      ContainsSubstring("cut.png: is not a whole PNG"));

    const Image wide{4097, 1, PixelFormat::Rgba, std::vector<std::uint8_t>(4 * 4097)};
    CHECK_THROWS_WITH(loadPng(writePng(folder, wide)), ContainsSubstring("4097x1"));
}

TEST_CASE("clear pixels do not tint a resized image") {
    CHECK(resized(redAndClear, 1, 1).bytes == std::vector<std::uint8_t>{200, 0, 0, 128});
    CHECK(resized(redAndClear, 3, 1).bytes ==
          std::vector<std::uint8_t>{200, 0, 0, 255, 200, 0, 0, 128, 0, 0, 0, 0});
}
