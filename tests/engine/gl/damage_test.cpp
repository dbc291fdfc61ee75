#include "engine/gl/damage.hpp"
#include "rules/random.hpp"
#include "support/catch.hpp"

using namespace engine;

namespace {

constexpr int width = 333;
constexpr int height = 210;

Canvas canvasOf(const std::vector<Rect>& boxes) {
    Canvas canvas({width, height});
    for (const Rect& box : boxes) {
        canvas.fill(box, {box.left / 400, box.top / 400, 0, box.width > 60 ? 1 : 0.5F});
    }
    return canvas;
}

/// A plain renderer, of one channel.
void paint(std::vector<float>& pixels, const std::vector<const Canvas::Quad*>& quads,
           const Area& area) {
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            float& pixel = pixels.at(y * width + x) = 0;
            for (const Canvas::Quad* quad : quads) {
                if (Rect::between(quad->corners[0], quad->corners[2]).contains(Vec2(x, y) + 0.5F)) {
                    pixel = std::lerp(pixel, quad->colours[0].red + quad->colours[0].green,
                                      quad->colours[0].alpha);
                }
            }
        }
    }
}

} // namespace

TEST_CASE("drawing only what changed gives the same picture as drawing it all") {
    rules::Random random(5);
    std::vector<Rect> boxes;
    std::vector<float> patched(static_cast<std::size_t>(width) * height);
    std::vector<float> whole = patched;
    for (int frame = 0; frame < 25; ++frame) {
        const TileHashes before(canvasOf(boxes));
        const auto place = boxes.begin() + random.below(static_cast<int>(boxes.size()) + 1);
        const auto number = [&random](int count) {
            return static_cast<float>(random.below(count));
        };
        place == boxes.end() || boxes.size() < 5
            ? boxes.insert(place,
                           {number(width) - 40, number(height) - 40, number(160), number(160)})
            : boxes.erase(place);

        const Canvas canvas = canvasOf(boxes);
        for (const Area& area : TileHashes(canvas).changesSince(before)) {
            paint(patched, quadsShowingIn(canvas, area), area);
        }
        std::vector<const Canvas::Quad*> all;
        std::ranges::transform(canvas.quads(), std::back_inserter(all),
                               [](const Canvas::Quad& quad) { return &quad; });
        paint(whole, all, {0, 0, width, height});
        REQUIRE((patched == whole));
    }
}

TEST_CASE("a small change gives a small area, and none gives none") {
    const Rect ground{0, 0, width, height};
    const TileHashes before(canvasOf({ground, {20, 20, 10, 10}}));
    CHECK(before.changesSince(before).empty());
    CHECK(TileHashes(canvasOf({ground, {34, 20, 10, 10}})).changesSince(before) ==
          std::vector<Area>{{16, 16, 48, 32}});
}

TEST_CASE("a clipped box changes and hides only what is inside its clip") {
    const Canvas before = canvasOf({{0, 0, 300, 200}});
    Canvas after = before;
    after.setClip(Rect{32, 32, 16, 16});
    after.fill({0, 0, width, height}, white);
    CHECK(TileHashes(after).changesSince(TileHashes(before)) ==
          std::vector<Area>{{32, 32, 48, 48}});
    CHECK(quadsShowingIn(after, {100, 100, 110, 110}) == std::vector{after.quads().data()});
}

TEST_CASE("a layer is one quad, which is drawn again only if it is another layer") {
    const auto showing = [](const Layer& layer) {
        Canvas canvas({width, height});
        canvas.paintBackground(layer);
        return canvas;
    };
    const Layer one = layerOf(canvasOf({{0, 0, 10, 10}, {20, 20, 10, 10}}));
    const Layer other = layerOf(canvasOf({}));
    CHECK(showing(one).quads().size() == 1);
    CHECK(TileHashes(showing(one)).changesSince(TileHashes(showing(one))).empty());
    CHECK(TileHashes(showing(other)).changesSince(TileHashes(showing(one))) ==
          std::vector<Area>{{0, 0, width, height}});
}
