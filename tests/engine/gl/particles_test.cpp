#include "engine/gl/particles.hpp"
#include "support/catch.hpp"

#include <glm/common.hpp>

using namespace engine;

TEST_CASE("a particle follows its arc while it lives, and again if it repeats") {
    const bool repeats = GENERATE(false, true);
    const std::array particles{Particle{.start = {10, 10},
                                        .velocity = {20, 0},
                                        .acceleration = {0, 40},
                                        .birth = 1,
                                        .life = 2,
                                        .repeats = repeats}};
    const auto placesAt = [&particles](float time) {
        Canvas canvas({100, 100});
        drawParticles(canvas, particles, time);
        std::vector<Vec2> places;
        for (const Canvas::Quad& quad : canvas.quads()) {
            places.push_back(glm::round((quad.corners[0] + quad.corners[2]) / 2.0F));
        }
        return places;
    };
    CHECK(placesAt(0.5F).empty());
    CHECK(placesAt(2) == std::vector<Vec2>{{30, 30}});
    CHECK(placesAt(4) == (repeats ? placesAt(2) : std::vector<Vec2>{}));
}
