#include "support/catch.hpp"
#include "view/effects/moments.hpp"

using namespace view;
using Kind = Moment::Kind;

namespace {

constexpr std::array momentKinds{Kind::LongCombo, Kind::NewLevel, Kind::PerfectClear, Kind::Finish,
                                 Kind::TopOut,    Kind::KnockOut, Kind::Victory,      Kind::Record};

std::vector<Canvas::Quad> quadsOf(const Stage& stage, bool isOverStack) {
    Canvas canvas({960, 720});
    const BoardLayout layout(rules::modernRules);
    if (isOverStack) {
        stage.drawOverStack(canvas, layout);
    } else {
        stage.drawBehindStack(canvas, layout);
    }
    return canvas.quads();
}

} // namespace

TEST_CASE("each moment has a picture of its own, and none covers the stack during play") {
    const Art fonts(SOURCE_FOLDER "/assets");
    std::vector<std::vector<Canvas::Quad>> pictures;
    for (const Kind kind : momentKinds) {
        const Moment moment{kind, "WORD"};
        Stage stage(fonts);
        stage.show(moment);
        stage.advance(500);
        pictures.push_back(quadsOf(stage, moment.isFinal()));
        CHECK_FALSE(pictures.back().empty());
        CHECK(std::ranges::count(pictures, pictures.back()) == 1);
        CHECK(quadsOf(stage, !moment.isFinal()).empty());
        stage.advance(2500);
        CHECK_FALSE(stage.isAnimating());
        CHECK(quadsOf(stage, moment.isFinal()).empty() == !moment.isFinal());
    }
}

TEST_CASE("with reduced motion, a moment stands still") {
    Art fonts(SOURCE_FOLDER "/assets");
    fonts.setLook({.reducedMotion = true});
    for (const Kind kind : momentKinds) {
        const Moment moment{kind, "WORD"};
        Stage stage(fonts);
        stage.show(moment);
        const std::vector<Canvas::Quad> first = quadsOf(stage, moment.isFinal());
        stage.advance(GENERATE(100, 700, 1300));
        CHECK((quadsOf(stage, moment.isFinal()) == first));
    }
}

TEST_CASE("a combo that grows ten times a second burns steadily, and does not flash") {
    const Art fonts(SOURCE_FOLDER "/assets");
    Stage stage(fonts);
    float brightness = 0;
    for (int piece = 0; piece < 30; ++piece) {
        stage.show({Kind::LongCombo});
        stage.advance(100);
        const float now = quadsOf(stage, /*isOverStack=*/false).front().colours[2].alpha;
        CHECK(now >= brightness);
        brightness = now;
    }
    CHECK(brightness == 1);
}

TEST_CASE("a perfect clear, a long combo and a new level are moments, and a plain quad is none") {
    const rules::GameSpec marathon{rules::modes::marathon};
    const auto ofLock = [&marathon](const rules::Locked& lock) { return momentOf(lock, marathon); };
    CHECK(ofLock({.piece = {}, .cleared = {4}, .clearPoints = 2800, .perfect = true})
              .value()
              .detail == "+2,800");
    CHECK(ofLock({.piece = {}, .cleared = {1}, .combo = 5}).value().kind == Kind::LongCombo);
    CHECK(momentOf(rules::LevelReached{8}, marathon).value().headline == "LEVEL 8");
    CHECK_FALSE(ofLock({.piece = {}, .cleared = {4}, .combo = 4}));
}
