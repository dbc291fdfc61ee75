#include "engine/gl/text.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace engine;

namespace {

const Font& font() {
    static const Font regular(SOURCE_FOLDER "/assets/fonts/regular");
    return regular;
}

Vec2 firstCornerOf(const TextStyle& style) {
    Canvas canvas({400, 400});
    drawText(canvas, "Hello", {200, 200}, style);
    return canvas.quads().at(0).corners[0];
}

} // namespace

TEST_CASE("Latin with accents and Cyrillic have glyphs, and the rest has a visible box") {
    const Font::Glyph& box = font().glyphOf(U'漢');
    CHECK(box.box.width > 0);
    for (const char32_t character : std::u32string_view(U"AéÑßŁőșỹЖёЇ×←…")) {
        CHECK(font().glyphOf(character).source != box.source);
    }
}

TEST_CASE("digits are all as wide, and letters are kerned") {
    const TextStyle style{&font(), 20};
    CHECK(widthOf("1111", style) == Approx(widthOf("4087", style)));
    CHECK(widthOf("AV", style) < widthOf("A", style) + widthOf("V", style));
}

TEST_CASE("text is aligned to its anchor both ways") {
    const TextStyle topLeft{&font(), 40, white, Align::Left, VerticalAlign::Top};
    const Vec2 size(widthOf("Hello", topLeft), font().capitalHeight() * 40);
    const auto [align, vertical, share] =
        GENERATE(table<Align, VerticalAlign, float>({{Align::Centre, VerticalAlign::Middle, 0.5F},
                                                     {Align::Right, VerticalAlign::Bottom, 1.0F}}));
    const Vec2 shift =
        firstCornerOf(topLeft) - firstCornerOf({&font(), 40, white, align, vertical});
    CHECK(shift.x == Approx(size.x * share).margin(1));
    CHECK(shift.y == Approx(size.y * share).margin(1));
}

TEST_CASE("text is made to fit") {
    const TextStyle style{&font(), 20};
    const float room = widthOf("one two", style) + 1;
    CHECK(wrappedTo(room, "one two six ten", style) ==
          std::vector<std::string>{"one two", "six ten"});
    CHECK(wrappedTo(1, "ab", style) == std::vector<std::string>{"a", "b"});
    CHECK(shortenedTo(room, "one two", style) == "one two");
    CHECK(shortenedTo(room, "one two six", style) == "one t…");
    CHECK(widthOf("one two six", shrunkTo(room, "one two six", style)) == Approx(room));
}

TEST_CASE("a glyph table that is cut short is refused") {
    testing::ScratchFolder folder;
    std::filesystem::copy(SOURCE_FOLDER "/assets/fonts/regular.png", folder / "font.png");
    const std::string table = readFile(SOURCE_FOLDER "/assets/fonts/regular.txt", 1);
    folder.write("font.txt", table.substr(0, GENERATE(0, 5000, 30000)));
    CHECK_THROWS_WITH(Font(folder / "font"), ContainsSubstring("not a whole table"));
}
