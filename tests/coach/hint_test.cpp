#include "coach/hint.hpp"
#include "notation/notation.hpp"
#include "support/catch.hpp"

using namespace coach;

TEST_CASE("a hint finds the perfect clear, asks for the hold, and lasts until the lock") {
    rules::Game game({.mode = rules::modes::zen});
    game.replaceAll({notation::wellFromRows({"###...####", "####.#####"}, 10),
                     rules::PieceKind::T,
                     {rules::PieceKind::O},
                     1});
    Hint hint(game);
    hint.work();
    CHECK(notation::textOf(hint.piece().value()) == "T south 4,0 3,1 4,1 5,1");
    rules::Events events;
    game.apply({0, rules::Action::Hold}, events);
    CHECK(hint.appliesTo(game));
    game.apply({0, rules::Action::HardDrop}, events);
    CHECK_FALSE(hint.appliesTo(game));
}
