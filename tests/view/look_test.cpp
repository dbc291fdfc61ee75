#include "support/catch.hpp"
#include "view/game_view.hpp"

#include <glm/glm.hpp>

using namespace view;

namespace {

/// What an eye that lacks one kind of cone sees, by Machado, Oliveira and Fernandes (2009), in
/// CIELAB.
glm::dvec3 seen(Colour colour, Vision eye) {
    const std::array<glm::dmat3, 3> lacking{{{0.152286, 1.052583, -0.204868, 0.114503, 0.786281,
                                              0.099216, -0.003882, -0.048116, 1.051998},
                                             {0.367322, 0.860646, -0.227968, 0.280085, 0.672501,
                                              0.047413, -0.011820, 0.042940, 0.968881},
                                             {1.255528, -0.076749, -0.178779, -0.078411, 0.930809,
                                              0.147602, 0.004733, 0.691367, 0.303900}}};
    const glm::dmat3 toXyz{0.4124, 0.3576, 0.1805, 0.2126, 0.7152, 0.0722, 0.0193, 0.1192, 0.9505};
    const glm::dvec3 linear = glm::pow(
        (glm::dvec3(colour.red, colour.green, colour.blue) + 0.055) / 1.055, glm::dvec3(2.4));
    const glm::dvec3 xyz =
        glm::clamp(linear * lacking.at(static_cast<int>(eye) - 1), 0.0, 1.0) * toXyz;
    const glm::dvec3 root = glm::pow(xyz / glm::dvec3(0.9505, 1, 1.089), glm::dvec3(1.0 / 3));
    return {116 * root.y - 16, 500 * (root.x - root.y), 200 * (root.y - root.z)};
}

double leastDifference(Vision palette, Vision eye) {
    double least = 100;
    for (int one = 0; one < 8; ++one) {
        for (int other = 0; other < one; ++other) {
            least = std::min(
                least,
                glm::distance(seen(colourOf(static_cast<rules::Block>(one), palette), eye),
                              seen(colourOf(static_cast<rules::Block>(other), palette), eye)));
        }
    }
    return least;
}

rules::Locked fourRows() {
    return {.piece = {}, .hardDropped = true, .rowsDropped = 9, .cleared = {4, {0, 1, 2, 3}}};
}

} // namespace

TEST_CASE("each palette keeps every two colours apart for its kind of colour blindness") {
    const Vision eye = GENERATE(Vision::Protanopia, Vision::Deuteranopia, Vision::Tritanopia);
    CHECK(leastDifference(eye, eye) > 30);
    CHECK(leastDifference(Vision::Standard, eye) < 15);
}

TEST_CASE("every kind of piece has a pattern of its own, in every style") {
    Art art(SOURCE_FOLDER "/assets");
    art.setLook({.blocks = GENERATE(BlockStyle::Glass, BlockStyle::Flat, BlockStyle::Connected),
                 .patterns = true});
    std::vector<std::vector<engine::Corners<Vec2>>> outlines;
    for (int block = 0; block < 8; ++block) {
        Canvas canvas({40, 40});
        art.drawBlock(canvas, static_cast<rules::Block>(block), {0, 0, 30, 30});
        std::ranges::transform(canvas.quads(), std::back_inserter(outlines.emplace_back()),
                               &Canvas::Quad::corners);
        CHECK(std::ranges::count(outlines, outlines.back()) == 1);
    }
}

TEST_CASE("ten clears a second flash three times, and reduced motion has nothing that moves") {
    Art art(SOURCE_FOLDER "/assets");
    art.setLook({.reducedMotion = true});
    const BoardLayout layout(rules::modernRules);
    LockEffects effects(art, 1);
    int flashes = 0;
    for (Millis now = 0; now < 1000; now += 100) {
        effects.clear();
        effects.add(fourRows(), 10, now);
        effects.update(now + 30);
        Canvas canvas({960, 720});
        effects.drawBehindStack(canvas, layout);
        effects.drawOverStack(canvas, layout);
        flashes += canvas.quads().empty() ? 0 : 1;
        CHECK(effects.nudge() == 0);
    }
    CHECK(flashes == 3);
}

TEST_CASE("the flash of a lock rises with its piece when garbage comes") {
    const Art art(SOURCE_FOLDER "/assets");
    const BoardLayout layout(rules::modernRules);
    LockEffects effects(art, 1);
    effects.add(rules::Locked{}, 10, 0);
    const auto topOfFlash = [&] {
        Canvas canvas({960, 720});
        effects.drawOverStack(canvas, layout);
        return canvas.quads().at(0).corners[0].y;
    };
    const float before = topOfFlash();
    effects.lift(3);
    CHECK(std::abs(before - topOfFlash() - 3 * layout.cell) < 0.01F);
}
