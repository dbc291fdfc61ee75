#include "engine/gl/solids.hpp"
#include "support/catch.hpp"

#include <set>

using namespace engine;

TEST_CASE("a view fits its design into the middle of the window") {
    const View view = View::fitting({100, 50}, {400, 400});
    CHECK(view.toPixels({0, 0}) == Vec2(0, 100));
    CHECK(view.toUnits({400, 300}) == Vec2(100, 50));
}

TEST_CASE("boxes land on whole pixels, and a hairline stays") {
    Canvas canvas({100, 100});
    canvas.setView({0.3F, {0, 0}});
    canvas.fill({11, 21, 50, 1}, white);
    CHECK(canvas.quads().at(0).corners == cornersOf({3, 6, 15, 1}));
}

TEST_CASE("what is wholly clear costs no quad") {
    Canvas canvas({100, 100});
    canvas.setOpacity(0);
    canvas.fill({0, 0, 10, 10}, white);
    CHECK(canvas.quads().empty());
}

TEST_CASE("cubes are drawn in perspective, far ones first") {
    Canvas canvas({100, 100});
    drawSolids(canvas,
               {{{0, 0, 45}, Vec3(10), white},
                {{0, 0, -5}, Vec3(10), white},
                {{0, 0, 99}, Vec3(10), white}},
               Camera::overCanvas({0, 0, 100}));
    REQUIRE(canvas.quads().size() == 2);
    CHECK(canvas.quads()[0].source.width == Approx(10));
    CHECK(canvas.quads()[1].source.width == Approx(20));
}

TEST_CASE("a turned cube shows three faces, each lit differently") {
    Canvas canvas({100, 100});
    drawSolids(canvas, {{{0, 0, 0}, Vec3(10), Colour::hex(0x808080), {0.6F, 0.6F, 0}}},
               Camera::overCanvas({0, 0, 100}));
    std::set<float> shades;
    for (const Canvas::Quad& face : canvas.quads()) {
        shades.insert(face.colours[0].red);
    }
    CHECK(canvas.quads().size() == 3);
    CHECK(shades.size() == 3);
}
