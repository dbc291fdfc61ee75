#include "view/cues.hpp"

#include <catch2/catch.hpp>

using namespace view;

TEST_CASE("a lock is heard from its column") {
    const auto panAt = [](int column) {
        const rules::Piece upright{rules::PieceKind::I, rules::Facing::West, {column - 1, 0}};
        return cuesOf(rules::Locked{upright}, 9).at(0).voicing.pan;
    };
    CHECK(panAt(0) < -0.5F);
    CHECK(panAt(4) == 0);
    CHECK(panAt(8) == -panAt(0));
}

TEST_CASE("the glass is fuller with more rows, and higher with the combo") {
    const auto glassOf = [](int rows, int combo) {
        return cuesOf(rules::Locked{.piece = {}, .cleared = {rows}, .combo = combo}, 9).back();
    };
    CHECK(glassOf(1, 0).effect == Effect::Clear1);
    CHECK(glassOf(4, 0).effect == Effect::Clear4);
    CHECK(glassOf(1, 0).voicing.pitch == 1);
    CHECK(glassOf(1, 2).voicing.pitch > glassOf(1, 1).voicing.pitch);
}
