#include "rules/rule_set/presets.hpp"
#include "support/catch.hpp"
#include "view/sound/cues.hpp"
#include "view/sound/music.hpp"

#include <cstdlib>

using namespace view;

TEST_CASE("a lock is heard from its column") {
    const auto panAt = [](int column) {
        const rules::Piece upright{rules::PieceKind::I, rules::Facing::West, {column - 1, 0}};
        return cuesOf(rules::Locked{upright}, rules::classicRules).at(0).voicing.pan;
    };
    CHECK(panAt(0) < -0.5F);
    CHECK(panAt(4) == 0);
    CHECK(panAt(8) == -panAt(0));
}

TEST_CASE("the glass is fuller with more rows, and higher with the combo") {
    const auto glassOf = [](int rows, int combo) {
        return cuesOf(rules::Locked{.piece = {}, .cleared = {rows}, .combo = combo},
                      rules::classicRules)
            .back();
    };
    CHECK(glassOf(1, 0).effect == Effect::Clear1);
    CHECK(glassOf(4, 0).effect == Effect::Clear4);
    CHECK(glassOf(1, 0).voicing.pitch == 1);
    CHECK(glassOf(1, 2).voicing.pitch > glassOf(1, 1).voicing.pitch);
}

TEST_CASE("each feat has a sound of its own, where the rules count it") {
    const rules::Locked lock{.piece = {},
                             .spin = rules::Spin::Mini,
                             .cleared = {1},
                             .combo = 1,
                             .backToBack = true,
                             .perfect = true};
    const Effect effect =
        GENERATE(Effect::Spin, Effect::BackToBack, Effect::Combo, Effect::Perfect);
    CHECK(std::ranges::count(cuesOf(lock, rules::modernRules), effect, &Cue::effect) == 1);
    CHECK(std::ranges::count(cuesOf(lock, rules::classicRules), effect, &Cue::effect) == 0);
}

TEST_CASE("each track of a game plays with its layer") {
    ::setenv("ALSOFT_DRIVERS", "null", 1);
    engine::ALHelper audio;
    Music music(audio, SOURCE_FOLDER "/assets");
    for (std::size_t track = 0; track < trackNames.size(); ++track) {
        CHECK(music.play(Music::Wish{.track = track}).empty());
    }
}
